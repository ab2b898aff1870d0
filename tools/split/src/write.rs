//! Writes the parts.
//!
//! Where a part calls a function that another holds, it has a stub which jumps through one new
//! table, the *link*. Each part fills its own slots as it is instantiated, in the link and in the
//! module's own table.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, Function, FunctionSection, ImportSection, Module, RawSection, RefType,
    SectionId, StartSection, TableSection, TableType,
};
use wasmparser::ExternalKind;

use crate::bound::Bound;
use crate::numbers::Numbers;
use crate::{Owner, Result, order};

pub(crate) struct Cut<'a> {
    module: &'a Bound<'a>,
    /// By function.
    owners: Vec<Owner>,
    /// Which part needs a stub of which function.
    stubs: BTreeSet<(Owner, u32)>,
    /// The functions in the link, by slot. Each part's are together.
    link: Vec<(Owner, u32)>,
    late_data: Vec<(Range<usize>, usize)>,
}

impl<'a> Cut<'a> {
    pub(crate) fn new(
        module: &'a Bound<'a>,
        by_name: &HashMap<&str, Owner>,
        late_data: Vec<(Range<usize>, usize)>,
    ) -> Result<Self> {
        let owner = |index| *by_name.get(module.names.get(&index)?)?;
        let functions = module.functions.iter().zip(0..);
        let owners: Vec<Owner> = functions
            .map(|(function, index)| function.body.as_ref().and_then(|_| owner(index)))
            .collect();
        let exported = module.exports.iter().filter(|export| export.kind == ExternalKind::Func);
        let mut stubs: BTreeSet<(Owner, u32)> = exported.map(|it| (None, it.index)).collect();
        for (function, &caller) in module.functions.iter().zip(&owners) {
            stubs.extend(function.callees()?.into_iter().map(|callee| (caller, callee)));
        }
        stubs.retain(|&(user, index)| owners[index as usize] != user);
        let link: BTreeSet<_> =
            stubs.iter().map(|&(_, index)| (owners[index as usize], index)).collect();
        Ok(Self { module, owners, stubs, link: link.into_iter().collect(), late_data })
    }

    pub(crate) fn first(&self) -> Result<Vec<u8>> {
        let mut imports = ImportSection::new();
        for (index, ((module, _), function)) in
            self.module.imports.iter().zip(&self.module.functions).enumerate()
        {
            imports.import(module, &short_name(index), EntityType::Function(function.ty));
        }
        let mut tables = TableSection::new();
        for table in self.tables()? {
            tables.table(table);
        }
        let held = self.held(None);
        let mut numbers = Numbers::new(&held);
        let mut exports = ExportSection::new();
        for &export in &self.module.exports {
            numbers.parse_export(&mut exports, export)?;
        }
        for (name, kind, index, _) in self.shared()? {
            exports.export(&name, kind, index);
        }
        let (types, code) = self.functions(None, &held, &mut numbers)?;

        let mut out = Module::new();
        self.copy(&mut out, &[SectionId::Type]);
        out.section(&imports).section(&types).section(&tables);
        self.copy(&mut out, &[SectionId::Memory, SectionId::Global]);
        out.section(&exports);
        if let Some(start) = self.module.start {
            out.section(&StartSection { function_index: numbers.of(start) });
        }
        out.section(&self.elements(None, &numbers)).section(&code).section(&self.data(None));
        Ok(out.finish())
    }

    pub(crate) fn late(&self, part: usize) -> Result<Vec<u8>> {
        let mut imports = ImportSection::new();
        for (name, _, _, ty) in self.shared()? {
            imports.import("first", &name, ty);
        }
        let held = self.held(Some(part));
        let mut numbers = Numbers::new(&held);
        let (types, code) = self.functions(Some(part), &held, &mut numbers)?;

        let mut out = Module::new();
        self.copy(&mut out, &[SectionId::Type]);
        out.section(&imports).section(&types).section(&self.elements(Some(part), &numbers));
        out.section(&code).section(&self.data(Some(part)));
        Ok(out.finish())
    }

    fn copy(&self, out: &mut Module, ids: &[SectionId]) {
        for id in ids.iter().map(|&id| u8::from(id)) {
            if let Some(data) = self.module.sections.get(&id) {
                out.section(&RawSection { id, data });
            }
        }
    }

    /// The module's own tables, and then the link.
    fn tables(&self) -> Result<Vec<TableType>> {
        let minimum = self.link.len() as u64;
        let link = TableType {
            element_type: RefType::FUNCREF,
            table64: false,
            minimum,
            maximum: None,
            shared: false,
        };
        let own = self.module.tables.iter().map(|&table| Ok(RoundtripReencoder.table_type(table)?));
        own.chain([Ok(link)]).collect()
    }

    fn link_table(&self) -> u32 {
        self.module.tables.len() as u32
    }

    /// What the first part exports for the others to import, under the same numbers.
    fn shared(&self) -> Result<Vec<(String, ExportKind, u32, EntityType)>> {
        let mut shared = Vec::new();
        for (table, index) in self.tables()?.into_iter().zip(0..) {
            shared.push((format!("shared_table_{index}"), ExportKind::Table, index, table.into()));
        }
        for (&memory, index) in self.module.memories.iter().zip(0..) {
            let ty = RoundtripReencoder.memory_type(memory)?;
            shared.push((format!("shared_memory_{index}"), ExportKind::Memory, index, ty.into()));
        }
        for (&global, index) in self.module.globals.iter().zip(0..) {
            let ty = RoundtripReencoder.global_type(global)?;
            shared.push((format!("shared_global_{index}"), ExportKind::Global, index, ty.into()));
        }
        Ok(shared)
    }

    /// A part's imports and stubs, and then its own functions, in an order that compresses well.
    fn held(&self, part: Owner) -> Vec<u32> {
        let (mut held, mut own) = (Vec::new(), Vec::new());
        for ((function, &owner), index) in self.module.functions.iter().zip(&self.owners).zip(0..) {
            match &function.body {
                Some(body) if owner == part => own.push((body.as_bytes(), index)),
                _ if owner == part || self.stubs.contains(&(part, index)) => held.push(index),
                _ => {}
            }
        }
        own.sort_unstable();
        let bodies: Vec<_> = own.iter().map(|&(body, _)| body).collect();
        held.extend(order::alike_together(&bodies).into_iter().map(|at| own[at].1));
        held
    }

    fn functions(
        &self,
        part: Owner,
        held: &[u32],
        numbers: &mut Numbers,
    ) -> Result<(FunctionSection, CodeSection)> {
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        for &index in held {
            let (function, owner) =
                (&self.module.functions[index as usize], self.owners[index as usize]);
            match &function.body {
                _ if owner != part => {
                    let slot = self.link.partition_point(|&linked| linked < (owner, index));
                    code.function(&self.stub(function.ty, slot));
                }
                Some(body) => numbers.parse_function_body(&mut code, body.clone())?,
                None => continue,
            }
            types.function(function.ty);
        }
        Ok((types, code))
    }

    fn stub(&self, ty: u32, slot: usize) -> Function {
        let mut stub = Function::new([]);
        let mut code = stub.instructions();
        for parameter in 0..self.module.parameters[ty as usize] {
            code.local_get(parameter);
        }
        code.i32_const(slot as i32).call_indirect(self.link_table(), ty).end();
        stub
    }

    /// Only a part's own code and constants point at its functions, so their slots can wait for it.
    fn elements(&self, part: Owner, numbers: &Numbers) -> ElementSection {
        let mut elements = ElementSection::new();
        let slots = self.module.slots.iter();
        let slots: Vec<_> = slots.filter(|&&(_, it)| self.owners[it as usize] == part).collect();
        for run in slots.chunk_by(|one, next| one.0 + 1 == next.0) {
            let functions = run.iter().map(|&&(_, index)| numbers.of(index)).collect();
            let offset = ConstExpr::i32_const(run[0].0 as i32);
            elements.active(None, &offset, Elements::Functions(functions));
        }
        let start = self.link.partition_point(|&(owner, _)| owner < part);
        let own = self
            .link
            .iter()
            .filter(|&&(owner, _)| owner == part)
            .map(|&(_, index)| numbers.of(index));
        let offset = ConstExpr::i32_const(start as i32);
        elements.active(Some(self.link_table()), &offset, Elements::Functions(own.collect()));
        elements
    }

    /// The first part has zeros wherever a late part will put its constants.
    fn data(&self, part: Owner) -> DataSection {
        let mut section = DataSection::new();
        let mut add = |address: usize, bytes: &[u8]| {
            section.active(0, &ConstExpr::i32_const(address as i32), bytes.iter().copied());
        };
        for &(address, bytes) in &self.module.data {
            let mut early = bytes.to_vec();
            for (run, owner) in &self.late_data {
                let within = |place: usize| place.saturating_sub(address).min(bytes.len());
                let span = within(run.start)..within(run.end);
                if part == Some(*owner) && !span.is_empty() {
                    add(address + span.start, &bytes[span.clone()]);
                }
                early[span].fill(0);
            }
            if part.is_none() {
                add(address, &early);
            }
        }
        section
    }
}

/// wasm-bindgen's names for imports end in hashes, which do not compress.
pub(crate) fn short_name(import: usize) -> String {
    format!("i{import}")
}
