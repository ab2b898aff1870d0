//! What refers to what in the linker's output, read from its relocations.

use std::collections::HashMap;
use std::ops::Range;

use wasmparser::{
    ConstExpr, DataKind, ExternalKind, KnownCustom, Linking, Operator, Parser, Payload,
    RelocationEntry, RelocationType, SymbolInfo, TypeRef,
};

use crate::{Owner, Result, gates};

/// A shorter run of constants costs more to move than it saves.
const SHORTEST_RUN: usize = 12;

/// A function or a constant.
#[derive(Default)]
pub(crate) struct Node<'a> {
    /// A function's; it may have several.
    names: Vec<&'a str>,
    /// Where it is in the file.
    bytes: Range<usize>,
    /// Where a constant is in memory.
    addresses: Range<usize>,
    refers_to: Vec<usize>,
}

impl Node<'_> {
    /// The part whose gate this is, if any.
    pub(crate) fn gate_of(&self) -> Option<String> {
        self.names.iter().find_map(|name| gates::part_behind(name))
    }
}

/// The first nodes are the functions, by index.
#[derive(Default)]
pub(crate) struct Graph<'a> {
    pub(crate) nodes: Vec<Node<'a>>,
    /// What the outside can use.
    pub(crate) roots: Vec<usize>,
}

/// What is gathered on the way through the file.
#[derive(Default)]
struct Sections {
    /// Where the code and the data begin, which relocations count from.
    starts: HashMap<&'static str, usize>,
    /// Each data segment's place in the file, and in memory.
    segments: Vec<(usize, usize)>,
    /// By symbol.
    nodes: Vec<Option<usize>>,
    /// A place in the file, and the node that it refers to.
    references: Vec<(usize, usize)>,
}

impl<'a> Graph<'a> {
    pub(crate) fn read(wasm: &'a [u8]) -> Result<Self> {
        let (mut graph, mut sections) = (Self::default(), Sections::default());
        for payload in Parser::new(0).parse_all(wasm) {
            graph.take(payload?, &mut sections)?;
        }
        if sections.references.is_empty() {
            return Err("the wasm was linked without --emit-relocs".into());
        }
        graph.connect(sections.references);
        Ok(graph)
    }

    fn take(&mut self, payload: Payload<'a>, sections: &mut Sections) -> Result<()> {
        match payload {
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    if let TypeRef::Func(_) = import?.ty {
                        self.nodes.push(Node::default());
                    }
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.kind == ExternalKind::Func {
                        self.roots.push(export.index as usize);
                    }
                }
            }
            Payload::CodeSectionStart { range, .. } => {
                _ = sections.starts.insert("reloc.CODE", range.start)
            }
            Payload::CodeSectionEntry(body) => {
                self.nodes.push(Node { bytes: body.range(), ..Node::default() })
            }
            Payload::DataSection(segments) => {
                sections.starts.insert("reloc.DATA", segments.range().start);
                for segment in segments {
                    let segment = segment?;
                    sections
                        .segments
                        .push((segment.range.end - segment.data.len(), address_of(&segment.kind)?));
                }
            }
            Payload::CustomSection(custom) => {
                match (custom.as_known(), sections.starts.get(custom.name())) {
                    (KnownCustom::Linking(linking), _) => {
                        for subsection in linking {
                            let Linking::SymbolTable(symbols) = subsection? else { continue };
                            for symbol in symbols {
                                sections.nodes.push(self.node_of(symbol?, &sections.segments));
                            }
                        }
                    }
                    (KnownCustom::Reloc(relocations), Some(&start)) => {
                        for relocation in relocations.entries() {
                            let RelocationEntry { ty, offset, index, .. } = relocation?;
                            let target = sections.nodes.get(index as usize).copied().flatten();
                            // This one kind counts types, not symbols.
                            let target = target.filter(|_| ty != RelocationType::TypeIndexLeb);
                            sections
                                .references
                                .extend(target.map(|node| (start + offset as usize, node)));
                        }
                    }
                    _ => {}
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn node_of(&mut self, symbol: SymbolInfo<'a>, segments: &[(usize, usize)]) -> Option<usize> {
        match symbol {
            SymbolInfo::Func { index, name, .. } => {
                self.nodes.get_mut(index as usize)?.names.extend(name);
                Some(index as usize)
            }
            SymbolInfo::Data { symbol: Some(place), .. } => {
                let (in_file, in_memory) = segments.get(place.index as usize)?;
                let span = |start| {
                    start + place.offset as usize..start + (place.offset + place.size) as usize
                };
                self.nodes.push(Node {
                    bytes: span(in_file),
                    addresses: span(in_memory),
                    ..Node::default()
                });
                Some(self.nodes.len() - 1)
            }
            _ => None,
        }
    }

    fn connect(&mut self, mut references: Vec<(usize, usize)>) {
        references.sort_unstable();
        let mut is_claimed = vec![false; references.len()];
        for node in &mut self.nodes {
            let before = |place| references.partition_point(|&(at, _)| at < place);
            let within = before(node.bytes.start)..before(node.bytes.end);
            node.refers_to = references[within.clone()].iter().map(|&(_, target)| target).collect();
            is_claimed[within].fill(true);
        }
        // Nothing says who uses a reference that lies in no symbol, so it must be there at once.
        let unclaimed = references.iter().zip(is_claimed).filter(|&(_, is_claimed)| !is_claimed);
        self.roots.extend(unclaimed.map(|(&(_, target), _)| target));
    }

    pub(crate) fn edges(&self) -> Vec<&[usize]> {
        self.nodes.iter().map(|node| node.refers_to.as_slice()).collect()
    }

    /// By name, which is all that wasm-bindgen keeps. One that two parts share stays in the first.
    pub(crate) fn functions(&self, owners: &[Owner]) -> HashMap<&'a str, Owner> {
        let mut functions = HashMap::new();
        for (node, &owner) in self.nodes.iter().zip(owners) {
            for &name in &node.names {
                let known = functions.entry(name).or_insert(owner);
                *known = known.filter(|_| *known == owner);
            }
        }
        functions
    }

    /// The stretches of memory that hold only one late part's constants. Constants may overlap.
    pub(crate) fn late_data(&self, owners: &[Owner]) -> Vec<(Range<usize>, usize)> {
        let end = self.nodes.iter().map(|node| node.addresses.end).max().unwrap_or(0);
        let mut claims: Vec<Option<Owner>> = vec![None; end];
        for (node, &owner) in self.nodes.iter().zip(owners) {
            for claim in &mut claims[node.addresses.clone()] {
                *claim = Some(owner.filter(|_| claim.is_none_or(|other| other == owner)));
            }
        }
        let mut start = 0;
        let runs = claims.chunk_by(|a, b| a == b).filter_map(|run| {
            start += run.len();
            Some((start - run.len()..start, run[0]??))
        });
        runs.filter(|(run, _)| run.len() >= SHORTEST_RUN).collect()
    }
}

/// Where in memory a data segment goes.
pub(crate) fn address_of(kind: &DataKind) -> Result<usize> {
    match kind {
        DataKind::Active { offset_expr, .. } => constant(offset_expr),
        DataKind::Passive => Err("a data segment has no fixed address".into()),
    }
}

pub(crate) fn constant(offset: &ConstExpr) -> Result<usize> {
    match offset.get_operators_reader().read()? {
        Operator::I32Const { value } => Ok(usize::try_from(value)?),
        _ => Err("an offset is not a constant".into()),
    }
}
