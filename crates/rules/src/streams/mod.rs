//! Luck that stays the same when choices differ, as the cards do in duplicate bridge.
//!
//! Each source of chance draws from a [`Stream`] of its own, so that using one more often leaves
//! the others as they were. `docs/formats.md` gives the details, which are frozen.

mod fortune;
mod odds;

pub use fortune::Fortune;

use crate::{Game, Record, Seat};

/// A source of chance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stream {
    SetUp,
    /// Which of several other streams a step draws from.
    Bag,
    Tower,
    Weather,
    Deck,
    /// What lies face down from the start, and keeps its face wherever it is carried.
    Pieces,
    Rolls(Seat),
}

impl Stream {
    const COUNT: usize = 6 + Seat::MAX;

    fn number(self) -> usize {
        match self {
            Self::SetUp => 0,
            Self::Bag => 1,
            Self::Tower => 2,
            Self::Weather => 3,
            Self::Deck => 4,
            Self::Pieces => 5,
            Self::Rolls(seat) => 6 + seat.index(),
        }
    }
}

/// One face-down piece, by where it lay at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// A place in [`Streams::faces`].
    pub kind: usize,
    /// Among the pieces of its kind.
    pub place: usize,
}

/// A game that says where each of its outcomes comes from.
pub trait Streams: Game {
    /// The stream of an outcome that is on offer.
    fn stream(&self, outcome: Self::Outcome) -> Stream;

    /// For each kind of face-down piece, the faces that nobody has seen, one to a piece.
    fn faces(&self) -> Vec<Vec<Self::Outcome>> {
        Vec::new()
    }

    /// The pieces that have been turned over, in order, and then the one that is about to be.
    fn turned(_record: &Record<Self>) -> Vec<Piece> {
        Vec::new()
    }
}
