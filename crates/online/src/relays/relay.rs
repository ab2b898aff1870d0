//! One relay: its socket, its subscription, and whether it holds this device's event.

use super::message::{self, Message, Refusal, Subscription};
use super::{Order, Reach};
use crate::event::Json;
use crate::keys::Hash;
use crate::{Millis, RelayUrl};

/// How long a relay has to connect or answer. A socket that died in silence shows up this way.
const ANSWER_WITHIN: Millis = 8_000;
/// How often the room's events are asked for again, in case one was lost.
const LIST_EVERY: Millis = 60_000;
const FIRST_BACKOFF: Millis = 1_000;
const LONGEST_RECONNECT: Millis = 30_000;
const LONGEST_REST: Millis = 90_000;
const BARRED_FOR: Millis = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Socket {
    Down {
        until: Millis,
    },
    Opening {
        since: Millis,
    },
    /// It has been asked for the room's events.
    Listing {
        since: Millis,
        is_first: bool,
    },
    Live {
        since: Millis,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Holding {
    Nothing,
    Sent {
        at: Millis,
    },
    /// It said that it took the event, which is being read back.
    Claimed {
        at: Millis,
    },
    Event,
    /// It had the event, and a listing is to show whether it still does.
    Doubted,
}

pub(super) struct Relay {
    pub(super) url: RelayUrl,
    pub(super) holding: Holding,
    pub(super) written_at: Option<Millis>,
    /// The state of the game that it has been seen to hold, in anybody's event.
    pub(super) shows: Option<Hash>,
    /// Why it last refused a write, until it has taken one.
    pub(super) refusal: Option<Refusal>,
    socket: Socket,
    /// In a row.
    lost_sockets: u32,
    failed_writes: u32,
    rests_until: Millis,
    pub(super) orders: Vec<Order>,
}

fn backoff(failures: u32, longest: Millis) -> Millis {
    (FIRST_BACKOFF << failures.min(10)).min(longest)
}

impl Relay {
    pub(super) fn new(url: RelayUrl) -> Self {
        Self {
            url,
            holding: Holding::Nothing,
            written_at: None,
            shows: None,
            refusal: None,
            socket: Socket::Down { until: 0 },
            lost_sockets: 0,
            failed_writes: 0,
            rests_until: 0,
            orders: Vec::new(),
        }
    }

    pub(super) fn reach(&self) -> Reach {
        match self.socket {
            Socket::Live { .. } | Socket::Listing { is_first: false, .. } => Reach::Connected,
            _ if self.lost_sockets == 0 => Reach::Connecting,
            _ => Reach::Unreachable,
        }
    }

    pub(super) fn is_listing(&self) -> bool {
        matches!(self.socket, Socket::Listing { .. })
    }

    pub(super) fn can_take(&self, now: Millis) -> bool {
        self.reach() == Reach::Connected
            && self.holding == Holding::Nothing
            && now >= self.rests_until
    }

    /// Does what the passing of time calls for.
    pub(super) fn tick(&mut self, tag: &str, now: Millis) {
        // A clock that was set back counts as time gone by.
        let is_older = |since: Millis, than| now.abs_diff(since) >= than;
        match self.socket {
            Socket::Down { until } if now >= until || is_older(until, 2 * BARRED_FOR) => {
                self.socket = Socket::Opening { since: now };
                self.orders.push(Order::Connect(self.url.clone()));
            }
            Socket::Opening { since } | Socket::Listing { since, .. }
                if is_older(since, ANSWER_WITHIN) =>
            {
                self.lose(now);
            }
            Socket::Live { since } if is_older(since, LIST_EVERY) => self.list(tag, now),
            _ => {}
        }
        if let Holding::Sent { at } | Holding::Claimed { at } = self.holding
            && is_older(at, ANSWER_WITHIN)
        {
            self.fail(Refusal::Passing, now);
            self.catch_up(tag, now);
        }
    }

    pub(super) fn catch_up(&mut self, tag: &str, now: Millis) {
        match self.socket {
            Socket::Down { .. } => self.socket = Socket::Down { until: now },
            Socket::Live { .. } => self.list(tag, now),
            Socket::Opening { .. } | Socket::Listing { .. } => {}
        }
    }

    /// After a clock was put right, or on another network, a relay may think otherwise.
    pub(super) fn forgive(&mut self) {
        self.rests_until = 0;
    }

    pub(super) fn list(&mut self, tag: &str, now: Millis) {
        self.socket = Socket::Listing { since: now, is_first: self.reach() != Reach::Connected };
        self.shows = None;
        if self.holding == Holding::Event {
            self.holding = Holding::Doubted;
        }
        self.send(message::listen(tag));
    }

    pub(super) fn lose(&mut self, now: Millis) {
        if !matches!(self.socket, Socket::Down { .. }) {
            let until = now + backoff(self.lost_sockets, LONGEST_RECONNECT);
            self.socket = Socket::Down { until };
            self.lost_sockets += 1;
            (self.holding, self.shows) = (Holding::Nothing, None);
            self.orders.push(Order::Disconnect(self.url.clone()));
        }
    }

    pub(super) fn write(&mut self, event: &Json, now: Millis) {
        (self.holding, self.written_at) = (Holding::Sent { at: now }, Some(now));
        self.send(message::publish(event));
    }

    /// Gives any event of the room's that the message brought. `own` is the id of this device's.
    pub(super) fn read(&mut self, text: &str, own: Option<&str>, now: Millis) -> Option<Json> {
        let is_claimed = matches!(self.holding, Holding::Claimed { .. });
        match Message::read(text)? {
            Message::Event(subscription, event) => {
                // An echo is no proof, since a relay may pass on what it does not store.
                let is_stored = subscription == Subscription::Check
                    || (self.is_listing() && !matches!(self.holding, Holding::Sent { .. }));
                if is_stored && own == Some(&event.id) {
                    (self.holding, self.refusal, self.failed_writes) = (Holding::Event, None, 0);
                }
                return Some(event);
            }
            Message::Listed(Subscription::Room) if self.is_listing() => {
                (self.socket, self.lost_sockets) = (Socket::Live { since: now }, 0);
                if self.holding == Holding::Doubted {
                    self.holding = Holding::Nothing;
                }
            }
            Message::Listed(Subscription::Check) | Message::Closed(Subscription::Check, _)
                if is_claimed =>
            {
                self.fail(Refusal::Passing, now);
            }
            Message::Listed(Subscription::Check) => self.send(message::end_read_back()),
            Message::Closed(Subscription::Room, refusal) => {
                self.lose(now);
                if refusal == Refusal::Barred {
                    self.socket = Socket::Down { until: now + BARRED_FOR };
                }
            }
            Message::Answer { id, refusal } if own == Some(&id) => match (refusal, self.holding) {
                (None, Holding::Sent { .. }) => {
                    self.holding = Holding::Claimed { at: now };
                    self.send(message::read_back(&id));
                }
                (Some(refusal), Holding::Sent { .. }) => self.fail(refusal, now),
                _ => {}
            },
            _ => {}
        }
        None
    }

    fn fail(&mut self, refusal: Refusal, now: Millis) {
        let rest = match refusal {
            Refusal::Barred => BARRED_FOR,
            _ => backoff(self.failed_writes, LONGEST_REST),
        };
        (self.holding, self.refusal) = (Holding::Nothing, Some(refusal));
        self.rests_until = now + rest;
        self.failed_writes += 1;
    }

    fn send(&mut self, text: String) {
        self.orders.push(Order::Send(self.url.clone(), text));
    }
}
