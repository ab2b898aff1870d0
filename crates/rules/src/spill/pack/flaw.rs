//! Why a pack is refused: the field, and the reason.

use thiserror::Error;

use crate::spill::Species;

#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("{}{}{reason}", self.place(), if path.is_empty() { "" } else { ": " })]
pub struct Flaw {
    /// From the outside in. A list has the place of the entry, counted from 0.
    pub path: Vec<(Field, Option<usize>)>,
    pub reason: Reason,
}

impl Flaw {
    /// Such as `resourceCards[3].lines[1].cubes`, counted from 1. Empty for the pack as a whole.
    pub fn place(&self) -> String {
        let part = |&(field, entry): &(Field, Option<usize>)| match entry {
            Some(entry) => format!("{}[{}]", field.key(), entry + 1),
            None => field.key(),
        };
        self.path.iter().map(part).collect::<Vec<_>>().join(".")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[rustfmt::skip]
pub enum Field {
    Format, Version, Name, Note, Ours, Animals, Sector, Middle, Outer, Bag, Oil, Weather,
    FirstOil, FirstOilPerSector, Faces, Current, Fog, FairWind, Difficulties, WinLevel, Track,
    Start, Specialists, Reach, RemoveCost, ContaminatedCost, RescueRange, ReturnRange,
    Weatherproof, Stem, RiskyExtras, Dispatch, ResourceCards, Lines, Cubes, Power, Amount,
    WinCards, Level, Goals, Goal,
}

impl Field {
    /// Its name in a file, which is the variant's with a small first letter. None may be renamed.
    pub fn key(self) -> String {
        let mut key = format!("{self:?}");
        key[..1].make_ascii_lowercase();
        key
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum Reason {
    #[error("must be from {least} to {most}")]
    Range { least: u8, most: u8 },
    /// Of a list's entries.
    #[error("must have {} entries", span(*least, *most))]
    Count { least: u8, most: u8 },
    /// The board has `count` of them, which is not within [`super::limits::EACH_SPECIES`].
    #[error("each species needs 1 to 8 animals, and {} has {count}", species.key())]
    Species { species: Species, count: u8 },
    #[error("may have at most {most} characters")]
    TooLong { most: usize },
    #[error("must be one line, with no control characters")]
    ControlCharacter,
    #[error("the names and notes may take at most {most} bytes in all")]
    TooMuchText { most: usize },
    #[error("is given twice")]
    Repeated,
    #[error("no win card has level {level}")]
    NoWinCard { level: u8 },
    #[error("must be one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),

    // The rest are found only in files.
    #[error("the file has more than {most} bytes")]
    TooLarge { most: usize },
    #[error("the file is not JSON, at line {line}, column {column}")]
    Syntax { line: usize, column: usize },
    #[error("the file is not a pack")]
    NotAPack,
    #[error("the pack was made by a newer release")]
    Newer,
    #[error("is missing")]
    Missing,
    /// The path leads to the object that holds it.
    #[error("there is no field called {name:?}")]
    Unknown { name: String },
    #[error("must be {0}")]
    Expected(Shape),
}

fn span(least: u8, most: u8) -> String {
    if least == most { most.to_string() } else { format!("{least} to {most}") }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Shape {
    #[error("a whole number")]
    Number,
    #[error("text in quotes")]
    Text,
    #[error("true or false")]
    Truth,
    #[error("a list")]
    List,
    #[error("an object")]
    Object,
}
