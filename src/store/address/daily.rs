//! The addresses of the calendar, a daily game and a challenge.

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;

use super::Query;

pub(crate) const CALENDAR: &str = "#/daily";

/// Today's game, whichever day that is.
pub(crate) fn of_daily(game: GameKind) -> String {
    format!("{CALENDAR}/{}", game.key())
}

/// Only the path has been read, since the rest is for code that loads late.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Duplicate {
    /// `None` for the calendar.
    pub(crate) kind: Option<GameKind>,
    /// A challenge's game.
    pub(crate) original: Option<Packed>,
    pub(crate) query: Query,
}

impl Duplicate {
    pub(super) fn of(kind: GameKind, original: Option<Packed>) -> Self {
        Self { kind: Some(kind), original, query: Query::default() }
    }
}
