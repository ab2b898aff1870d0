//! What the protocol must know of a game beyond its rules. Released answers never change.

use tidetable_rules::deep_sea::{DeepSea, Phase};
use tidetable_rules::spill::Spill;
use tidetable_rules::{Game, Next, Seat};

/// A game that can be played between devices.
pub trait Shared: Game {
    /// Who throws the dice that the game waits for. Other chance falls to whoever played last.
    fn thrower(&self) -> Option<Seat> {
        None
    }

    /// Whether a turn is yet to be thrown for, so that a seat's turns in a row are sent one by one.
    fn is_before_throw(&self) -> bool {
        false
    }
}

impl Shared for DeepSea {
    fn thrower(&self) -> Option<Seat> {
        matches!(self.phase(), Phase::Roll { .. }).then(|| self.seat())
    }

    fn is_before_throw(&self) -> bool {
        matches!(self.phase(), Phase::Declare | Phase::Roll { .. })
    }
}

impl Shared for Spill {}

/// Who is to choose or to throw.
pub(crate) fn seat_due<G: Shared>(game: &G) -> Option<Seat> {
    match game.next() {
        Next::Choice(seat) => Some(seat),
        Next::Chance => game.thrower(),
        Next::Over(_) => None,
    }
}

pub(crate) fn is_over<G: Game>(game: &G) -> bool {
    matches!(game.next(), Next::Over(_))
}
