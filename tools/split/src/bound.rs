//! The module that wasm-bindgen wrote, taken apart.

use std::collections::HashMap;

use wasmparser::{
    Element, ElementItems, ElementKind, Export, FunctionBody, GlobalType, Import, KnownCustom,
    MemoryType, Name, Operator, Parser, Payload, TableType, TypeRef,
};

use crate::Result;
use crate::graph::{address_of, constant};

pub(crate) struct Function<'a> {
    pub(crate) ty: u32,
    /// `None` for an import.
    pub(crate) body: Option<FunctionBody<'a>>,
}

impl Function<'_> {
    pub(crate) fn callees(&self) -> Result<Vec<u32>> {
        let mut callees = Vec::new();
        let Some(body) = &self.body else { return Ok(callees) };
        for operator in body.get_operators_reader()? {
            if let Operator::Call { function_index } | Operator::ReturnCall { function_index } =
                operator?
            {
                callees.push(function_index);
            }
        }
        Ok(callees)
    }
}

#[derive(Default)]
pub(crate) struct Bound<'a> {
    /// Each section's content, by its id.
    pub(crate) sections: HashMap<u8, &'a [u8]>,
    /// By type, how many parameters it has.
    pub(crate) parameters: Vec<u32>,
    pub(crate) functions: Vec<Function<'a>>,
    /// The module and name of each of the first functions.
    pub(crate) imports: Vec<(&'a str, &'a str)>,
    pub(crate) names: HashMap<u32, &'a str>,
    pub(crate) tables: Vec<TableType>,
    pub(crate) memories: Vec<MemoryType>,
    pub(crate) globals: Vec<GlobalType>,
    pub(crate) exports: Vec<Export<'a>>,
    pub(crate) start: Option<u32>,
    /// The functions in the module's one table of them, each with its slot.
    pub(crate) slots: Vec<(u32, u32)>,
    /// Each data segment, with its address.
    pub(crate) data: Vec<(usize, &'a [u8])>,
}

impl<'a> Bound<'a> {
    pub(crate) fn read(wasm: &'a [u8]) -> Result<Self> {
        let mut module = Self::default();
        let mut bodies = Vec::new();
        for payload in Parser::new(0).parse_all(wasm) {
            let payload = payload?;
            module.sections.extend(payload.as_section().map(|(id, range)| (id, &wasm[range])));
            match payload {
                Payload::CodeSectionEntry(body) => bodies.push(body),
                other => module.take(other)?,
            }
        }
        for (function, body) in module.functions.iter_mut().rev().zip(bodies.into_iter().rev()) {
            function.body = Some(body);
        }
        Ok(module)
    }

    fn take(&mut self, payload: Payload<'a>) -> Result<()> {
        match payload {
            Payload::TypeSection(types) => {
                for ty in types.into_iter_err_on_gc_types() {
                    self.parameters.push(ty?.params().len() as u32);
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let Import { module, name, ty: TypeRef::Func(ty) } = import? else {
                        return Err("only functions may be imported".into());
                    };
                    self.imports.push((module, name));
                    self.functions.push(Function { ty, body: None });
                }
            }
            Payload::FunctionSection(types) => {
                for ty in types {
                    self.functions.push(Function { ty: ty?, body: None });
                }
            }
            Payload::TableSection(tables) => self.tables = all(tables, |table| table.ty)?,
            Payload::MemorySection(memories) => self.memories = all(memories, |memory| memory)?,
            Payload::GlobalSection(globals) => self.globals = all(globals, |global| global.ty)?,
            Payload::ExportSection(exports) => self.exports = all(exports, |export| export)?,
            Payload::StartSection { func, .. } => self.start = Some(func),
            Payload::ElementSection(elements) => {
                for element in elements {
                    let Element {
                        kind: ElementKind::Active { table_index: None | Some(0), offset_expr },
                        items: ElementItems::Functions(functions),
                        ..
                    } = element?
                    else {
                        return Err("a table is filled in a way that cannot be cut".into());
                    };
                    let start = u32::try_from(constant(&offset_expr)?)?;
                    self.slots.extend((start..).zip(all(functions, |index| index)?));
                }
            }
            Payload::DataSection(segments) => {
                for segment in all(segments, |segment| segment)? {
                    self.data.push((address_of(&segment.kind)?, segment.data));
                }
            }
            Payload::CustomSection(custom) => {
                let KnownCustom::Name(names) = custom.as_known() else { return Ok(()) };
                for subsection in names {
                    if let Name::Function(functions) = subsection? {
                        self.names.extend(all(functions, |naming| (naming.index, naming.name))?);
                    }
                }
            }
            _ => {}
        }
        Ok(())
    }
}

fn all<T, U>(
    items: impl IntoIterator<Item = wasmparser::Result<T>>,
    pick: impl Fn(T) -> U,
) -> Result<Vec<U>> {
    items.into_iter().map(|item| Ok(pick(item?))).collect()
}
