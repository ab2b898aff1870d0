//! What each game must spell out for its records to last. A released code never changes.

use crate::{Game, Step};

/// A step's frozen byte. Codes below 14 take half a byte in a record and those below 30 a whole
/// one, so they go to the commonest steps.
pub trait StepCode: Sized {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;

    /// Reads a code that is known to be an action's, or known to be an outcome's. That also finds
    /// the rare steps that share a code with one of the other kind.
    fn from_known_code(code: u8) -> Option<Self> {
        Self::from_code(code)
    }
}

/// A setup's frozen bytes. Reading checks their shape; [`Game::new`] checks their sense.
pub trait SetupCode: Sized {
    fn to_bytes(&self) -> Vec<u8>;
    fn from_bytes(bytes: &[u8]) -> Option<Self>;
}

impl<G: Game> StepCode for Step<G> {
    fn code(self) -> u8 {
        match self {
            Self::Action(action) => action.code(),
            Self::Outcome(outcome) => outcome.code(),
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        G::Action::from_code(code)
            .map(Self::Action)
            .or_else(|| G::Outcome::from_code(code).map(Self::Outcome))
    }
}

/// Looks a value up in a table of frozen codes.
pub(crate) fn code_of<T: PartialEq>(table: &[(T, u8)], value: T) -> Option<u8> {
    table.iter().find(|(known, _)| *known == value).map(|&(_, code)| code)
}

pub(crate) fn value_of<T: Copy>(table: &[(T, u8)], code: u8) -> Option<T> {
    table.iter().find(|&&(_, known)| known == code).map(|&(value, _)| value)
}

/// No step has this code. It stands in for one that is never legal, such as a die that shows 9.
pub(crate) const NO_CODE: u8 = u8::MAX;
