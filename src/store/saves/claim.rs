//! Which part of a game is this device's.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Player};

use crate::store::address::Query;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Claim {
    /// A bit for each seat that is played here. Until somebody says which, every person's is.
    pub(crate) seats: Option<u8>,
    /// How many steps the game had when it last came from elsewhere. None of them can be undone.
    pub(crate) received: usize,
    /// Whether a seat changed hands after it had played, which keeps the game out of the record.
    pub(crate) is_reseated: bool,
}

impl Claim {
    pub(crate) fn bit(seat: Seat) -> u8 {
        1 << seat.index()
    }

    /// The seats of the people at this device.
    pub(crate) fn own(self, players: &[Player]) -> Vec<Seat> {
        let is_own = |&(seat, player): &(Seat, &Player)| {
            player.controller == Controller::Person
                && self.seats.is_none_or(|seats| seats & Self::bit(seat) != 0)
        };
        Seat::all(Seat::MAX).zip(players).filter(is_own).map(|(seat, _)| seat).collect()
    }

    /// The seat to call "you". Where people share the device, each goes by name.
    pub(crate) fn you(self, players: &[Player]) -> Option<Seat> {
        if let [only] = self.own(players)[..] { Some(only) } else { None }
    }

    pub(super) fn read(query: &mut Query) -> Self {
        Self {
            seats: query.text("own").and_then(|bits| bits.parse().ok()),
            received: query.text("received").and_then(|steps| steps.parse().ok()).unwrap_or(0),
            is_reseated: query.switch("reseated").unwrap_or(false),
        }
    }

    pub(super) fn write(self, query: &mut Query) {
        query.set("own", self.seats);
        query.set("received", Some(self.received).filter(|&steps| steps > 0));
        query.set("reseated", self.is_reseated.then_some(1));
    }
}
