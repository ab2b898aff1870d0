//! Why a record cannot be read or extended.

use thiserror::Error;

/// Why some text or bytes are not a record that this release can open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Unreadable {
    #[error("the record is cut short")]
    CutShort,
    #[error("the record is garbled")]
    Garbled,
    /// With the record's format version: a later one, or this one with a flag or code added since.
    #[error("the record was made by a newer release, in format version {0}")]
    NewerFormat(u8),
    #[error("the record needs edition {0} of the rules, which this release does not have")]
    Edition(u8),
    #[error("the record is of another game")]
    OtherGame,
    #[error("the setup is not one that the rules allow")]
    Setup,
    #[error("the players do not match the setup")]
    Players,
    #[error("a name has more than {} characters", super::Name::MAX_CHARS)]
    NameTooLong,
    #[error("the record has more than {} steps", super::MAX_STEPS)]
    TooLong,
    /// Counted from 1.
    #[error("step {0} is illegal")]
    IllegalStep(usize),
}

/// Why a step was not added to a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refused<I> {
    #[error(transparent)]
    Illegal(I),
    #[error("the record already has {} steps", super::MAX_STEPS)]
    TooLong,
}
