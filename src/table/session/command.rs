//! What a session is waiting for, and what it can be told.

use tidetable_rules::record::Controller;
use tidetable_rules::{Record, Seat};

use crate::table::{Move, TableGame};

/// What moves the game on next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The scene is still catching up.
    Watch,
    /// A summary waits to be dismissed.
    Dismiss,
    Ask(Seat),
    Bot,
    Chance,
    Over,
}

/// Whatever plays a step carries `at`, the record's length when it was offered, so that a double
/// click or a late reply is dropped.
pub(crate) enum Command<G: TableGame> {
    Person {
        at: usize,
        play: Move<G>,
        order: Option<G::Order>,
    },
    Bot {
        at: usize,
        actions: Vec<G::Action>,
    },
    /// `bits` are ignored in a seeded game.
    Chance {
        at: usize,
        bits: u32,
    },
    /// Takes an onlooker to the end of another stretch of the same game.
    Seek {
        to: Box<Record<G>>,
        is_animated: bool,
    },
    Control(Control),
}

/// The commands that are the same in every game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Control {
    /// The beat with this number has had its time.
    EndBeat(u32),
    Skip,
    /// Skips everything up to the next question or summary.
    Hurry,
    Dismiss,
    Undo {
        at: usize,
    },
    Assign(Seat, Controller),
    CancelOrders,
    UseHint,
    /// With a bit for each seat.
    ShowOdds(u8),
}
