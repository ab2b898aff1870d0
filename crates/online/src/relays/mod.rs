//! The relay client: it listens on all of a room's relays, and writes to them sparingly.

mod message;
mod relay;

#[cfg(test)]
pub(crate) use message::MAX_BYTES;
use message::Refusal;
use relay::{Holding, Relay};

use crate::event::Json;
use crate::keys::Hash;
use crate::{Invite, Millis, RelayUrl};

/// How many relays get an event while the game is moving.
const COPIES: usize = 2;
/// Only the first copy is urgent. The others keep to six writes a minute on a relay.
const SPACING: Millis = 10_000;

/// What to do with a socket.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Connect(RelayUrl),
    Send(RelayUrl, String),
    /// Nothing more from that socket is to be reported.
    Disconnect(RelayUrl),
}

/// What a socket did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heard<'a> {
    Opened,
    Text(&'a str),
    Closed,
}

/// From the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Unreachable,
    Connecting,
    /// And caught up.
    Connected,
}

pub(crate) struct Relays {
    tag: String,
    relays: Vec<Relay>,
    /// This device's latest. It replaces any that is still waiting.
    event: Option<Json>,
    /// Where the rotation starts, so that devices do not all favour the same relays.
    offset: usize,
}

impl Relays {
    pub(crate) fn new(room: &Invite, offset: usize) -> Self {
        let mut relays = Self { tag: room.tag(), relays: Vec::new(), event: None, offset };
        relays.follow(room);
        relays
    }

    /// Takes on the relays that the room has gained.
    pub(crate) fn follow(&mut self, room: &Invite) {
        self.relays.extend(room.relays().iter().skip(self.relays.len()).cloned().map(Relay::new));
    }

    pub(crate) fn publish(&mut self, event: Option<Json>) {
        self.event = event;
        self.relays.iter_mut().for_each(|relay| relay.holding = Holding::Nothing);
    }

    /// Gives any event that came, and whether it is news rather than part of a listing.
    pub(crate) fn hear(
        &mut self,
        url: &RelayUrl,
        heard: Heard,
        now: Millis,
    ) -> Option<(Json, bool)> {
        let relay = self.relays.iter_mut().find(|relay| relay.url == *url)?;
        match heard {
            Heard::Opened => relay.list(&self.tag, now),
            Heard::Closed => relay.lose(now),
            Heard::Text(text) => {
                let own = self.event.as_ref().map(|event| event.id.as_str());
                return Some((relay.read(text, own, now)?, relay.reach() == Reach::Connected));
            }
        }
        None
    }

    pub(crate) fn catch_up(&mut self, now: Millis) {
        for relay in &mut self.relays {
            relay.forgive();
            relay.catch_up(&self.tag, now);
        }
    }

    /// `everywhere` sends the event to the rest of the relays too.
    pub(crate) fn poll(&mut self, everywhere: bool, now: Millis) -> Vec<Order> {
        self.relays.iter_mut().for_each(|relay| relay.tick(&self.tag, now));
        if let Some(event) = &self.event {
            let count = self.relays.len();
            let wanted = if everywhere { count } else { COPIES };
            let copies = self.relays.iter().filter(|it| it.holding != Holding::Nothing).count();
            for copy in copies..wanted {
                let is_spaced = |at: Millis| copy == 0 || now.abs_diff(at) >= SPACING;
                let next = (self.relays.iter_mut().zip(self.offset..))
                    .filter(|(it, _)| it.can_take(now) && it.written_at.is_none_or(is_spaced))
                    .min_by_key(|(it, place)| (it.written_at, place % count));
                let Some((relay, _)) = next else { break };
                relay.write(event, now);
            }
        }
        self.relays.iter_mut().flat_map(|relay| relay.orders.drain(..)).collect()
    }

    /// Whether the latest event has been read back.
    pub(crate) fn is_stored(&self) -> bool {
        self.relays.iter().any(|relay| relay.holding == Holding::Event)
    }

    pub(crate) fn is_clock_refused(&self) -> bool {
        !self.is_stored() && self.relays.iter().any(|it| it.refusal == Some(Refusal::Clock))
    }

    pub(crate) fn reaches(&self) -> impl Iterator<Item = (&RelayUrl, Reach)> {
        self.relays.iter().map(|relay| (&relay.url, relay.reach()))
    }

    pub(crate) fn note_shown(&mut self, url: &RelayUrl, game: Hash) {
        let from = self.relays.iter_mut().filter(|relay| relay.url == *url);
        from.for_each(|relay| relay.shows = Some(game));
    }

    /// For each connected relay, whether it holds this state of the game. Nothing is known while
    /// one of them is listing.
    pub(crate) fn showing(&self, game: Hash) -> Vec<bool> {
        let is_settled = !self.relays.iter().any(Relay::is_listing);
        let known = self.relays.iter().filter(|it| is_settled && it.reach() == Reach::Connected);
        known.map(|relay| relay.shows == Some(game)).collect()
    }
}
