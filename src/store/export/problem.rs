//! Why a file cannot be imported.

use tidetable_rules::record::{MAX_STEPS, Name, Unreadable};

use super::{MAX_GAMES, MAX_MEGABYTES};
use crate::store::saves;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Problem {
    TooBig,
    Unopened,
    Empty,
    NotText,
    CutShort,
    /// With the line where the parser stopped, counted from 1.
    NotJson(usize),
    /// The same, where the JSON is sound.
    WrongValue(usize),
    NotOurs,
    Newer,
    TooMany,
    NoRoom,
    /// Games are counted from 1, as steps are.
    InGame(usize, Fault),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Field(&'static str),
    /// A field's value that a newer release may well have.
    Unfamiliar(&'static str, String),
    UnknownStep(usize, String),
    IllegalStep(usize, String),
    SeededRealDice,
    Record(Unreadable),
}

impl From<Unreadable> for Fault {
    fn from(problem: Unreadable) -> Self {
        Self::Record(problem)
    }
}

impl Problem {
    pub(crate) fn explain(&self) -> String {
        match self {
            Self::TooBig => t!("import-too-big", most = MAX_MEGABYTES),
            Self::Unopened => t!("import-unopened"),
            Self::WrongValue(line) => t!("import-wrong-value", line = *line),
            Self::Empty => t!("import-empty"),
            Self::NotText => t!("import-not-text"),
            Self::CutShort => t!("import-cut-short"),
            Self::NotJson(line) => t!("import-not-json", line = *line),
            Self::NotOurs => t!("import-not-ours"),
            Self::Newer => t!("import-newer"),
            Self::TooMany => t!("import-too-many", most = MAX_GAMES),
            Self::NoRoom => t!("import-no-room"),
            Self::InGame(game, fault) => fault.explain(*game),
        }
    }
}

impl Fault {
    fn explain(&self, game: usize) -> String {
        match self {
            Self::Field(field) => t!("import-field", game = game, field = *field),
            Self::Unfamiliar(field, value) => {
                t!("import-unfamiliar", game = game, field = *field, value = value)
            }
            Self::UnknownStep(step, name) => {
                t!("import-unknown-step", game = game, step = *step, name = name)
            }
            Self::IllegalStep(step, name) => {
                t!("import-illegal-step", game = game, step = *step, name = name)
            }
            Self::SeededRealDice => {
                t!("import-game", game = game, cause = &t!("import-seeded-real-dice"))
            }
            Self::Record(Unreadable::TooLong) => {
                t!("import-too-long", game = game, most = MAX_STEPS)
            }
            Self::Record(Unreadable::NameTooLong) => {
                t!("import-long-name", game = game, most = Name::MAX_CHARS)
            }
            Self::Record(Unreadable::Setup) => t!("import-setup", game = game),
            Self::Record(Unreadable::Players) => t!("import-players", game = game),
            Self::Record(problem) => {
                t!("import-game", game = game, cause = &saves::explain(*problem))
            }
        }
    }
}
