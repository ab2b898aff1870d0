//! A table and its luck, which several people can each play once.

use tidetable_rules::record::Packed;
use tidetable_rules::{GameKind, Seat};

use super::{Day, fingerprint};
use crate::store::address;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Contest {
    Day(GameKind, Day),
    /// A finished game, to be played again from one of its seats.
    Challenge(Packed, Seat),
}

impl Contest {
    pub(crate) fn day(&self) -> Option<Day> {
        if let &Self::Day(_, day) = self { Some(day) } else { None }
    }

    /// The seat whose score counts.
    pub(crate) fn seat(&self) -> Seat {
        if let &Self::Challenge(_, seat) = self { seat } else { Seat::FIRST }
    }

    pub(crate) fn title(&self) -> String {
        self.day().map_or_else(
            || t!("challenge"),
            |day| t!("daily-title", day = &day.in_words(&[("day", "numeric"), ("month", "short")])),
        )
    }

    pub(crate) fn address(&self) -> String {
        match self {
            Self::Day(kind, day) => format!("{}?date={day}", address::of_daily(*kind)),
            Self::Challenge(game, seat) => format!("#/challenge/{game}/?seat={}", seat.index() + 1),
        }
    }

    /// In storage. It is the same however the players have been renamed.
    pub(super) fn name(&self) -> String {
        match self {
            Self::Day(kind, day) => format!("{}:{day}", kind.key()),
            Self::Challenge(Packed { kind, setup, steps, .. }, seat) => {
                let game = fingerprint(setup.iter().chain(steps).copied());
                format!("{}:{game}.{}", kind.key(), seat.index() + 1)
            }
        }
    }
}
