//! Who sits where, and on what terms. The host's start freezes it for the game.

use serde::{Deserialize, Serialize};
use tidetable_rules::record::{Controller, Name, Packed, Player, Strength};
use tidetable_rules::{Game, Record, Seat};

use crate::keys::{Hash, Identity, Key, Signature, hash};
use crate::{Invite, wire};

/// What the host decides for the whole table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The seconds that a turn may take before a bot may stand in.
    pub time_limit: Option<u32>,
    pub hints: bool,
    pub odds: bool,
}

/// What a seat is to this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Here,
    Elsewhere,
    /// It waits for a guest.
    Open,
    Bot(Strength),
}

/// A guest's request for seats. Its signature binds the host to the terms that the guest saw,
/// and so shows that the host committed to its dice first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Ask {
    pub(crate) key: Key,
    /// One for each seat.
    pub(crate) names: Vec<String>,
    pub(crate) commitment: Hash,
    signature: Signature,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    /// Counts the room's games.
    pub(crate) number: u32,
    /// The players and the setup, with no step.
    #[serde(with = "wire::as_text")]
    pub(crate) game: Packed,
    pub(crate) options: Options,
    /// The host's.
    pub(crate) commitment: Hash,
    pub(crate) guests: Vec<Ask>,
    /// For each seat. A person's seat with no owner is open.
    pub(crate) owners: Vec<Option<Key>>,
}

impl Lobby {
    /// The host, then the guests. A device's place here is its number in the game.
    pub(crate) fn keys(&self, room: &Invite) -> impl Iterator<Item = Key> {
        [room.host].into_iter().chain(self.guests.iter().map(|guest| guest.key))
    }

    pub(crate) fn commitments(&self) -> impl Iterator<Item = Hash> {
        [self.commitment].into_iter().chain(self.guests.iter().map(|guest| guest.commitment))
    }

    pub(crate) fn device(&self, room: &Invite, key: Key) -> Option<usize> {
        self.keys(room).position(|known| known == key)
    }

    pub(crate) fn seats_of(&self, key: Key) -> impl Iterator<Item = Seat> {
        Seat::all(self.owners.len()).filter(move |seat| self.owners[seat.index()] == Some(key))
    }

    pub(crate) fn places(&self, me: Key) -> impl Iterator<Item = Place> {
        let place = move |(owner, player): (&Option<Key>, &Player)| match (owner, player.controller)
        {
            (_, Controller::Bot(strength)) => Place::Bot(strength),
            (None, _) => Place::Open,
            (Some(key), _) if *key == me => Place::Here,
            (Some(_), _) => Place::Elsewhere,
        };
        self.owners.iter().zip(&self.game.header.players).map(place)
    }

    pub(crate) fn open_seats(&self, room: &Invite) -> impl Iterator<Item = Seat> {
        let places = Seat::all(Seat::MAX).zip(self.places(room.host));
        places.filter_map(|(seat, place)| (place == Place::Open).then_some(seat))
    }

    pub(crate) fn ask(&self, room: &Invite, by: &Identity, names: Vec<String>) -> Ask {
        let commitment = by.commitment(self.number);
        let unsigned = Ask { key: by.key(), names, commitment, signature: Signature::default() };
        Ask { signature: by.sign(&self.agreement(room, &unsigned)), ..unsigned }
    }

    fn agreement(&self, room: &Invite, ask: &Ask) -> Hash {
        let rules = (self.game.edition, &self.game.setup, self.options);
        let terms = (room.game_id(self.number), rules, self.commitment);
        hash("ask", &(terms, &ask.names, ask.commitment))
    }

    pub(crate) fn is_agreed(&self, room: &Invite, ask: &Ask) -> bool {
        (1..=Seat::MAX).contains(&ask.names.len())
            && ask.names.iter().all(|name| Name::new(name).is_ok_and(|it| it.as_str() == name))
            && ask.key.has_signed(&self.agreement(room, ask), &ask.signature)
    }

    /// Gives a new guest as many open seats as it asks for, its `former` ones first.
    pub(crate) fn admit(&mut self, room: &Invite, ask: &Ask, former: &[Seat]) -> bool {
        let mut open: Vec<_> = self.open_seats(room).collect();
        if open.is_empty() || self.device(room, ask.key).is_some() || !self.is_agreed(room, ask) {
            return false;
        }
        open.sort_by_key(|seat| !former.contains(seat));
        for (seat, name) in open.into_iter().zip(&ask.names) {
            self.owners[seat.index()] = Some(ask.key);
            self.game.header.players[seat.index()].name = Name::new(name).unwrap_or_default();
        }
        self.guests.push(ask.clone());
        true
    }

    /// Takes a seat from its owner, and leaves it open or gives it to a bot.
    pub(crate) fn vacate(&mut self, seat: Seat, controller: Controller) {
        let Some(player) = self.game.header.players.get_mut(seat.index()) else { return };
        *player = Player { name: Name::default(), controller, ..*player };
        self.owners[seat.index()] = None;
        self.guests.retain(|guest| self.owners.contains(&Some(guest.key)));
    }

    /// The game before its first step, if the seating makes sense. No signature is checked.
    pub(crate) fn record<G: Game>(&self, room: &Invite) -> Option<Record<G>> {
        let Packed { header, steps, .. } = &self.game;
        let is_seated = |(owner, player): (&Option<Key>, &Player)| {
            owner.is_none_or(|key| {
                player.controller == Controller::Person && self.device(room, key).is_some()
            })
        };
        let is_sound = steps.is_empty()
            && header.seed.is_none()
            && header.id == crate::invite::short(room.game_id(self.number))
            && self.owners.len() == header.players.len()
            && self.owners.iter().zip(&header.players).all(is_seated)
            && self.guests.iter().all(|guest| self.owners.contains(&Some(guest.key)))
            && self.keys(room).enumerate().all(|(at, key)| self.device(room, key) == Some(at));
        is_sound.then(|| Record::unpack(&self.game).ok()).flatten()
    }
}
