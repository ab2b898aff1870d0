//! Steps and setups spelled out, for files that people read. A released name never changes, and
//! `docs/formats.md` lists them.

use crate::record::{Packed, StepCode};
use crate::{Game, Step};

/// The value that a file gives for a field of the setup, in lower case.
pub type Fields<'a> = &'a dyn Fn(&str) -> Option<String>;

/// The name of a field that is missing, or whose value is not allowed.
pub type BadField = &'static str;

pub trait Notation: Game {
    fn step_name(step: Step<Self>) -> String;

    /// The names of a record's steps, if their codes alone would not tell them.
    fn names_in_play(_: &Packed) -> Option<Vec<String>> {
        None
    }

    /// Every name that [`Notation::names_in_play`] may give, with its code.
    fn more_names() -> Vec<(String, u8)> {
        Vec::new()
    }

    fn setup_fields(setup: &Self::Setup) -> Vec<(&'static str, String)>;

    fn setup_from(fields: Fields) -> Result<Self::Setup, BadField>;
}

/// Every step of one game, by code and by name.
///
/// ```
/// use tidetable_rules::deep_sea::DeepSea;
/// use tidetable_rules::notation::StepNames;
///
/// let names = StepNames::of::<DeepSea>();
/// assert_eq!(names.code("Roll 1 2").and_then(|code| names.name(code)), Some("roll 1 2"));
/// ```
pub struct StepNames(Vec<Option<String>>);

impl StepNames {
    pub fn of<G: Notation>() -> Self {
        Self((0..=u8::MAX).map(|code| Step::from_code(code).map(G::step_name)).collect())
    }

    pub fn name(&self, code: u8) -> Option<&str> {
        self.0.get(usize::from(code))?.as_deref()
    }

    /// Accepts any letter case.
    pub fn code(&self, name: &str) -> Option<u8> {
        (0..=u8::MAX)
            .find(|&code| self.name(code).is_some_and(|known| known.eq_ignore_ascii_case(name)))
    }
}

pub(crate) fn field<T>(
    fields: Fields,
    name: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, BadField> {
    fields(name).and_then(|text| read(&text)).ok_or(name)
}

pub(crate) fn list<T>(text: &str, read: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
    text.split(',').map(str::trim).filter(|item| !item.is_empty()).map(read).collect()
}

/// For each game's tests to call.
#[cfg(test)]
pub(crate) fn every_name_leads_back_to_its_code<G: Notation>() {
    let names = StepNames::of::<G>();
    for code in (0..=u8::MAX).filter(|&code| Step::<G>::from_code(code).is_some()) {
        assert_eq!(names.code(names.name(code).unwrap()), Some(code));
    }
}
