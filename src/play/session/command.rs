//! What a session is waiting for, and what it can be told.

use tidetable_rules::record::{Controller, Name, Strength};
use tidetable_rules::{Record, Seat, Step};

use crate::play::{Move, Order, Playable};

/// What moves the game on next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cue {
    /// The scene is still catching up.
    Watch,
    /// A summary waits to be dismissed.
    Dismiss,
    Ask(Seat),
    /// The people here are to say what chance has brought at their real table.
    Enter,
    Bot(Strength),
    /// The session's own sources have the next step.
    Draw,
    /// The next step is to be handed in.
    Elsewhere,
    Over,
}

impl Cue {
    /// Whether the game goes on with no word from anybody at this device.
    pub(crate) fn is_busy(self) -> bool {
        !matches!(self, Self::Dismiss | Self::Ask(_) | Self::Enter | Self::Over)
    }

    /// Whether the latest effect is still the news.
    pub(crate) fn is_showing(self) -> bool {
        matches!(self, Self::Watch | Self::Elsewhere)
    }
}

/// Whatever plays a step carries `at`, the record's length when it was offered, so that a double
/// click or a late reply is dropped.
pub(crate) enum Command<G: Playable> {
    Person {
        at: usize,
        play: Move<G>,
        order: Option<Order>,
    },
    Bot {
        at: usize,
        actions: Vec<G::Action>,
    },
    Draw {
        at: usize,
    },
    /// It cuts short whatever is still being shown.
    Enter {
        at: usize,
        outcome: G::Outcome,
    },
    /// Steps that were decided elsewhere. They stop at the first that is not elsewhere's to play.
    HandIn {
        at: usize,
        steps: Vec<Step<G>>,
    },
    /// Takes an onlooker to the end of another stretch of the same game, with nothing acted out.
    Jump(Box<Record<G>>),
    Rename(Seat, Name),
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
    /// The same past summaries too, until the game is no longer under way.
    Settle,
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
