//! The names of steps, both ways, worked out once for a whole file.

use std::collections::HashMap;

use tidetable_rules::GameKind;
use tidetable_rules::notation::StepNames;

use super::Spelling;

#[derive(Default)]
pub(super) struct Glossaries(HashMap<GameKind, Glossary>);

impl Glossaries {
    pub(super) fn of(&mut self, kind: GameKind, spelling: &Spelling) -> &Glossary {
        self.0.entry(kind).or_insert_with(|| Glossary::new(spelling))
    }
}

pub(super) struct Glossary {
    names: StepNames,
    /// By name in lower case.
    codes: HashMap<String, u8>,
}

impl Glossary {
    fn new(spelling: &Spelling) -> Self {
        let names = (spelling.step_names)();
        let named = |code| Some((names.name(code)?.to_ascii_lowercase(), code));
        let more = (spelling.more_names)().into_iter();
        let more = more.map(|(name, code)| (name.to_ascii_lowercase(), code));
        let codes = (0..=u8::MAX).filter_map(named).chain(more).collect();
        Self { names, codes }
    }

    /// Empty for a code that is no step.
    pub(super) fn name(&self, code: u8) -> &str {
        self.names.name(code).unwrap_or_default()
    }

    /// Accepts any letter case.
    pub(super) fn code(&self, name: &str) -> Option<u8> {
        self.codes.get(&name.to_ascii_lowercase()).copied()
    }
}
