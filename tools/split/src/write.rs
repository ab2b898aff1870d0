//! Writes the parts.
//!
//! Every part keeps the whole module's function numbers, so no body has to be rewritten. Where a
//! part calls a function that another holds, that number is a stub which jumps through one new
//! table, the *link*. Each part fills its own slots in the link as it is instantiated.

use std::collections::{BTreeSet, HashMap};
use std::ops::Range;

use wasm_encoder::reencode::{Reencode, RoundtripReencoder};
use wasm_encoder::{
    CodeSection, ConstExpr, DataSection, ElementSection, Elements, EntityType, ExportKind,
    ExportSection, Function, FunctionSection, ImportSection, Module, RawSection, RefType,
    SectionId, TableSection, TableType,
};
use wasmparser::{BinaryReader, ElementSectionReader};

use crate::bound::Bound;
use crate::{Owner, Result};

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
        let mut stubs: BTreeSet<(Owner, u32)> =
            module.exposed.iter().map(|&index| (None, index)).collect();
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
        let mut exports = ExportSection::new();
        for export in &self.module.exports {
            exports.export(export.name, export.kind.into(), export.index);
        }
        for (name, kind, index, _) in self.shared()? {
            exports.export(&name, kind, index);
        }
        let mut elements = ElementSection::new();
        if let Some(section) = self.module.sections.get(&SectionId::Element.into()) {
            let section = ElementSectionReader::new(BinaryReader::new(section, 0))?;
            RoundtripReencoder.parse_element_section(&mut elements, section)?;
        }
        let (types, code) = self.functions(None);

        let mut out = Module::new();
        self.copy(&mut out, &[SectionId::Type]);
        out.section(&imports).section(&types).section(&tables);
        self.copy(&mut out, &[SectionId::Memory, SectionId::Global]);
        out.section(&exports);
        self.copy(&mut out, &[SectionId::Start]);
        out.section(&self.filling_link(elements, None)).section(&code).section(&self.data(None));
        Ok(out.finish())
    }

    pub(crate) fn late(&self, part: usize) -> Result<Vec<u8>> {
        let mut imports = ImportSection::new();
        for (name, _, _, ty) in self.shared()? {
            imports.import("first", &name, ty);
        }
        let (types, code) = self.functions(Some(part));

        let mut out = Module::new();
        self.copy(&mut out, &[SectionId::Type]);
        out.section(&imports)
            .section(&types)
            .section(&self.filling_link(ElementSection::new(), Some(part)));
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

    fn functions(&self, part: Owner) -> (FunctionSection, CodeSection) {
        let (mut types, mut code) = (FunctionSection::new(), CodeSection::new());
        for ((function, &owner), index) in self.module.functions.iter().zip(&self.owners).zip(0..) {
            let slot = self
                .link
                .binary_search(&(owner, index))
                .ok()
                .filter(|_| self.stubs.contains(&(part, index)));
            let (ty, _) = match (&function.body, slot) {
                (None, _) if part.is_none() => continue,
                (Some(body), _) if owner == part => (function.ty, code.raw(body.as_bytes())),
                (_, Some(slot)) => (function.ty, code.function(&self.stub(function.ty, slot))),
                // All alike, so that they compress to nothing.
                _ => (0, code.function(&placeholder())),
            };
            types.function(ty);
        }
        (types, code)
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

    fn filling_link(&self, mut elements: ElementSection, part: Owner) -> ElementSection {
        let start = self.link.partition_point(|&(owner, _)| owner < part);
        let own = self.link.iter().filter(|&&(owner, _)| owner == part).map(|&(_, index)| index);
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

fn placeholder() -> Function {
    let mut function = Function::new([]);
    function.instructions().unreachable().end();
    function
}
