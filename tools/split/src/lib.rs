//! Cuts a wasm module into a first part and parts that load later, all sharing one memory.
//!
//! The app calls late code only through a *gate*: a function of its own named `gate_<part>`,
//! which runs only once that part has loaded. The linker's relocations say exactly what each
//! function and constant refers to, so whatever can be reached only through a gate can wait.

mod bound;
mod gates;
mod graph;
mod numbers;
mod order;
mod owners;
mod write;

use std::error::Error;

use bound::Bound;
use graph::{Graph, Node};

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A part's place in [`Split::late`]; `None` is the first part.
type Owner = Option<usize>;

pub struct Split {
    pub first: Vec<u8>,
    /// Each part's name and module, which imports the first part's exports as `first`.
    pub late: Vec<(String, Vec<u8>)>,
    /// Each import's name, and the shorter one by which the first part now asks for it.
    pub renamed: Vec<(String, String)>,
}

/// `linked` is the linker's output with `--emit-relocs`, and `bound` what wasm-bindgen made of it
/// with `--no-demangle`. The gates say which parts there are, and it is an error if one of
/// `expected` or `stacked` has none. The `stacked` parts come last, and each may use what any
/// before it holds, so it must load after those.
pub fn split(linked: &[u8], bound: &[u8], expected: &[String], stacked: &[&str]) -> Result<Split> {
    let graph = Graph::read(linked)?;
    let gates: Vec<Option<String>> = graph.nodes.iter().map(Node::gate_of).collect();
    let parts = gates::parts(gates.iter().flatten(), expected, stacked)?;
    let place = |gate: &Option<String>| parts.iter().position(|part| Some(part) == gate.as_ref());
    let gates: Vec<Owner> = gates.iter().map(place).collect();
    let apart = parts.len() - stacked.len();
    let owners = owners::assign(&graph.edges(), &graph.roots, &gates, parts.len(), apart);

    let module = Bound::read(bound)?;
    let cut = write::Cut::new(&module, &graph.functions(&owners), graph.late_data(&owners))?;
    let names = module.imports.iter().map(|&(_, name)| name.to_owned());
    let late = parts.into_iter().enumerate().map(|(place, part)| Ok((part, cut.late(place)?)));
    let split = Split {
        renamed: names.zip((0..).map(write::short_name)).collect(),
        first: cut.first()?,
        late: late.collect::<Result<_>>()?,
    };
    for module in split.late.iter().map(|(_, module)| module).chain([&split.first]) {
        wasmparser::validate(module)?;
    }
    Ok(split)
}
