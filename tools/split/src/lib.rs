//! Cuts a wasm module into a first part and parts that load later, all sharing one memory.
//!
//! The app calls late code only through a *gate*: a function whose name holds `gate_<part>`, and
//! which runs only once that part has loaded. The linker's relocations say exactly what each
//! function and constant refers to, so whatever can be reached only through a gate can wait.

mod bound;
mod graph;
mod owners;
mod write;

use std::error::Error;

use bound::Bound;
use graph::Graph;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// A part's place in the list given to [`split`]; `None` is the first part.
type Owner = Option<usize>;

pub struct Split {
    pub first: Vec<u8>,
    /// In the order they were named. Each imports the first part's exports as `first`.
    pub late: Vec<Vec<u8>>,
    /// Each import's name, and the shorter one by which the first part now asks for it.
    pub renamed: Vec<(String, String)>,
}

/// `linked` is the linker's output with `--emit-relocs`, and `bound` what wasm-bindgen made of it
/// with `--no-demangle`. The last of `parts` may use what any other holds, so it must load last.
pub fn split(linked: &[u8], bound: &[u8], parts: &[&str]) -> Result<Split> {
    let graph = Graph::read(linked)?;
    let gates: Vec<Owner> = graph.nodes.iter().map(|node| node.gate_of(parts)).collect();
    let owners = owners::assign(&graph.edges(), &graph.roots, &gates, parts.len());
    let module = Bound::read(bound)?;
    let cut = write::Cut::new(&module, &graph.functions(&owners), graph.late_data(&owners))?;
    let names = module.imports.iter().map(|&(_, name)| name.to_owned());
    let split = Split {
        renamed: names.zip((0..).map(write::short_name)).collect(),
        first: cut.first()?,
        late: (0..parts.len()).map(|part| cut.late(part)).collect::<Result<_>>()?,
    };
    for part in split.late.iter().chain([&split.first]) {
        wasmparser::validate(part)?;
    }
    Ok(split)
}
