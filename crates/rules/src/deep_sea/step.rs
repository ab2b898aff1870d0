//! The game's vocabulary: choices, chance, what they cause, and why they may be refused.

use thiserror::Error;

use super::{Heading, Level, Roll, Treasure, Value};
use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Everything that is declared before the roll. Facing down, `Heading::Up` turns back.
    Swim {
        heading: Heading,
        boost: bool,
    },
    /// Which two Boost dice to add, by their sum.
    Keep(u8),
    Take,
    /// Drops the treasure at this place in the hand. Of several alike, only the first is offered.
    Drop(u8),
    /// Ends the search by doing nothing.
    Pass,
    /// Which of the lost chips sinks next.
    Sink(Level),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Starter(Seat),
    Roll(Roll),
    Reveal(Value),
}

/// Depths are counted from 1, with 0 for the submarine. Dives are counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    DiveBegan {
        dive: u8,
        starter: Seat,
    },
    /// Opens every turn, also with a load of 0. `air` is what is left.
    Breathed {
        seat: Seat,
        load: u8,
        air: u8,
    },
    /// The air has run out, and this turn ends the dive.
    LastTurn {
        seat: Seat,
    },
    TurnedBack {
        seat: Seat,
        forced: bool,
    },
    Boosted {
        seat: Seat,
        air: u8,
    },
    Rolled {
        seat: Seat,
        roll: Roll,
    },
    /// `sum` is the dice that count. `from` and `to` are the same for a diver who stays put.
    Swam {
        seat: Seat,
        sum: u8,
        load: u8,
        from: u8,
        to: u8,
    },
    Boarded {
        seat: Seat,
    },
    Took {
        seat: Seat,
        depth: u8,
        treasure: Treasure,
    },
    Dropped {
        seat: Seat,
        depth: u8,
        treasure: Treasure,
    },
    Passed {
        seat: Seat,
        treasure: Option<Treasure>,
    },
    DiveEnded {
        dive: u8,
        out_of_air: bool,
    },
    Banked {
        seat: Seat,
        value: Value,
    },
    /// The diver was still in the water, and loses this many chips.
    Stranded {
        seat: Seat,
        chips: u8,
    },
    Sank {
        seat: Seat,
        level: Level,
        depth: u8,
    },
    /// The blanks are gone and everyone is back in the submarine.
    PathClosed {
        dive: u8,
    },
    GameOver,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("the game is not waiting for this kind of step")]
    NotNow,
    #[error("there is no such diver")]
    NoSuchDiver,
    #[error("a diver turns back only once in a dive")]
    AlreadyTurned,
    #[error("an empty-handed diver may not turn back")]
    EmptyHanded,
    #[error("this game is played without Boost")]
    NoBoost,
    #[error("there is no air left to boost with")]
    NoAir,
    #[error("these are not the dice of this game")]
    WrongDice,
    #[error("no two of the dice have that sum")]
    NoSuchPair,
    #[error("there is no treasure on this tile")]
    NothingToTake,
    #[error("a treasure can be dropped only on a blank")]
    TileNotBlank,
    #[error("the diver carries no such treasure, or an earlier one just like it")]
    NotCarried,
    #[error("the chip being turned over cannot have that value")]
    ImpossibleValue,
}
