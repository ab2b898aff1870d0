//! All that there is to show of a room, for any game.

use tidetable_online::{Awaited, Options, Place, Presence, Reach, RelayUrl, Room, Shared, Stage};
use tidetable_rules::record::{GameId, Player};
use tidetable_rules::{GameKind, Seat};

use super::now;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    pub(crate) room: GameId,
    pub(crate) game: Option<GameId>,
    pub(crate) kind: GameKind,
    pub(crate) stage: Stage,
    pub(crate) options: Options,
    pub(crate) players: Vec<Player>,
    pub(crate) places: Vec<Place>,
    pub(crate) presence: Vec<Option<Presence>>,
    pub(crate) awaited: Awaited,
    pub(crate) calls_for_rematch: Vec<Seat>,
    pub(crate) relays: Vec<(RelayUrl, Reach)>,
    pub(crate) reach: Reach,
    pub(crate) is_host: bool,
    pub(crate) is_asking: bool,
    pub(crate) is_delivered: bool,
    pub(crate) is_moved: bool,
    pub(crate) has_played: bool,
    pub(crate) has_left: bool,
    pub(crate) is_clock_wrong: bool,
    pub(crate) needs_newer_release: bool,
    pub(crate) may_stand_in: bool,
}

impl Standing {
    pub(super) fn of<G: Shared>(room: &Room<G>) -> Self {
        let players = room.setting().map(|game| game.header.players.clone()).unwrap_or_default();
        Self {
            room: room.invite().room(),
            game: room.record().map(|record| record.header().id),
            kind: G::KIND,
            stage: room.stage(),
            options: room.options(),
            places: room.places(),
            presence: Seat::all(players.len()).map(|seat| room.presence(seat)).collect(),
            players,
            awaited: room.awaited(),
            calls_for_rematch: room.calls_for_rematch(),
            relays: room.relays().map(|(url, reach)| (url.clone(), reach)).collect(),
            reach: room.reach(),
            is_host: room.is_host(),
            is_asking: room.is_asking(),
            is_delivered: room.is_delivered(),
            is_moved: room.is_moved(),
            has_played: room.has_played(),
            has_left: room.has_left(),
            is_clock_wrong: room.is_clock_wrong(),
            needs_newer_release: room.needs_newer_release(),
            may_stand_in: room.may_stand_in(now()),
        }
    }

    /// Those that are this device's, even while a bot stands in.
    pub(crate) fn own_seats(&self) -> Vec<Seat> {
        let places = Seat::all(Seat::MAX).zip(&self.places);
        let is_kept = !self.is_moved && !self.has_left;
        places.filter(|&(_, &it)| it == Place::Here && is_kept).map(|(seat, _)| seat).collect()
    }

    /// Whether a bot plays this person's seat.
    pub(crate) fn is_absent(&self, seat: Seat) -> bool {
        matches!(self.presence.get(seat.index()), Some(Some(Presence::Away(_) | Presence::Left)))
    }

    /// Whether the game waits for this device.
    pub(crate) fn is_due(&self) -> bool {
        !matches!(self.awaited, Awaited::Elsewhere(_) | Awaited::Nothing)
    }
}
