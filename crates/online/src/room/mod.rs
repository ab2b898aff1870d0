//! One device's side of a room.

mod gathering;
mod hearing;
mod playing;
mod sending;

use std::collections::{BTreeMap, VecDeque};

pub use playing::Awaited;
use serde::{Deserialize, Serialize};
use tidetable_rules::Seat;

use crate::event::Event;
use crate::game::is_over;
use crate::invite::Cargo;
use crate::keys::{Hash, Identity, Key, Signature};
use crate::lobby::{Ask, Lobby};
use crate::log::{Farewell, Log, Turn};
use crate::relays::Relays;
use crate::run::Run;
use crate::table::Table;
use crate::{Invite, Link, Millis, Shared, Signal, Unusable, wire};

/// One device's side of a room: the lobby, the game and the relays.
///
/// After telling it anything, and about once a second, call [`Room::poll`], store
/// [`Room::to_text`], and only then carry out the orders: a device that sent a turn and forgot it
/// would play it twice.
///
/// ```
/// use tidetable_online::{Options, Order, Room, Stage};
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::record::Header;
/// use tidetable_rules::{Record, Seat};
///
/// let game = Record::<DeepSea>::new(Header::for_people(2), Setup::new(2))?;
/// let relays = ["ws://127.0.0.1:7777".parse()?];
/// let (seed, now) = ([7; 32], 1_800_000_000_000);
/// let mut host = Room::host(seed, &game, &[Seat::FIRST], Options::default(), &relays, now);
/// assert_eq!(host.poll(now), [Order::Connect(relays[0].clone())]);
///
/// let invite = host.invite_link().to_string();
/// let guest = Room::<DeepSea>::enter([8; 32], &invite.parse()?, now);
/// assert_eq!((host.stage(), guest.stage()), (Stage::Lobby, Stage::Searching));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Room<G: Shared> {
    kept: Kept,
    me: Identity,
    table: Option<Table<G>>,
    /// The turn that this device is playing.
    run: Option<Run<G>>,
    relays: Relays,
    /// The latest events whose signatures were good, since each comes from several relays.
    checked: VecDeque<(Hash, Signature)>,
    signal: Option<(Millis, Signal)>,
    news: Vec<News>,
    /// When the lobby or the game last changed, or the room was opened.
    changed_at: Millis,
    needs_newer_release: bool,
    is_only_listening: bool,
}

/// What outlasts a restart, beside the log and the turn in the making.
#[derive(Clone, Serialize, Deserialize)]
struct Kept {
    invite: Invite,
    seed: Hash,
    claim: Millis,
    /// The later claim of another device with the same key.
    moved: Option<Millis>,
    /// Of a game that has yet to start.
    lobby: Option<Lobby>,
    /// The names to ask seats for, in the next lobby that is heard of.
    wish: Option<Vec<String>>,
    ask: Option<Ask>,
    /// The host's last game, for a player of it who is not in this one.
    earlier: Option<Log>,
    farewells: Vec<Farewell>,
    back_from: Option<usize>,
    /// Since when this device knows the others to have had the latest turn, in seconds.
    waiting_since: u32,
    /// What each author last said for itself.
    voices: BTreeMap<Key, Voice>,
    outbox: sending::Outbox,
}

type Stored<K, L, T> = (K, Option<L>, Option<(T, usize)>);

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Voice {
    created_at: u32,
    signalled_at: Millis,
    back_from: Option<usize>,
    /// After the game with this number.
    wants_rematch: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// Nothing has been heard of the room yet.
    Searching,
    Lobby,
    Playing,
    Over,
}

/// What is worth a word on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Signal(Seat, Signal),
    /// Turns that this device had shown were replaced, from one of this seat's on.
    Crossed(Seat, Crossing),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Crossing {
    /// The player's own turn came in time, and replaces the stand-in's.
    PlayerStands,
    /// The game had gone on with a stand-in, so the player's own turn is dropped.
    StandInStands,
    /// The turn was played twice, and the other one stands.
    PlayedTwice,
}

impl<G: Shared> Room<G> {
    fn new(kept: Kept, now: Millis) -> Self {
        let me = Identity::new(kept.seed);
        let mut relays = Relays::new(&kept.invite, me.key().0[0].into());
        relays.publish(kept.outbox.event.as_ref().map(|event| event.to_json(&kept.invite)));
        Self {
            kept,
            me,
            table: None,
            run: None,
            relays,
            checked: VecDeque::new(),
            signal: None,
            news: Vec::new(),
            changed_at: now,
            needs_newer_release: false,
            is_only_listening: false,
        }
    }

    fn empty(invite: Invite, seed: Hash, now: Millis) -> Self {
        let kept = Kept {
            invite,
            seed,
            claim: 0,
            moved: None,
            lobby: None,
            wish: None,
            ask: None,
            earlier: None,
            farewells: Vec::new(),
            back_from: None,
            waiting_since: 0,
            voices: BTreeMap::new(),
            outbox: sending::Outbox::default(),
        };
        Self::new(kept, now)
    }

    /// Enters a room that is new to this device, to watch until it asks for seats.
    /// `seed` must be random, secret and used for nothing else.
    pub fn enter(seed: [u8; 32], link: &Link, now: Millis) -> Self {
        let mut room = Self::empty(link.invite.clone(), seed, now);
        room.open_link(link, now);
        room
    }

    /// Takes the turn or the seat that a link to this room brings. False if it is to another
    /// room, or if its seat would replace one that this device is playing.
    pub fn open_link(&mut self, link: &Link, now: Millis) -> bool {
        match &link.cargo {
            _ if link.invite.room() != self.kept.invite.room() => return false,
            Cargo::Seat { seed, .. } if *seed != self.kept.seed && self.player().is_some() => {
                return false;
            }
            Cargo::Nothing => {}
            Cargo::Turn(event) => _ = self.receive(event, false, now),
            &Cargo::Seat { seed, claim } => {
                if seed != self.kept.seed {
                    let table = self.table.take();
                    *self = Self { table, ..Self::empty(link.invite.clone(), seed, now) };
                }
                self.kept.claim = self.kept.claim.max(claim);
                self.claim_seat(now);
            }
        }
        true
    }

    /// All that is to be stored. It holds this device's keys.
    pub fn to_text(&self) -> String {
        let run = self.run.as_ref().map(|run| (&run.turn, run.position.record.steps().len()));
        let stored: Stored<_, _, _> = (&self.kept, self.log(), run);
        wire::to_text(&stored)
    }

    pub fn from_text(text: &str, now: Millis) -> Result<Self, Unusable> {
        let (kept, log, run): Stored<Kept, Log, Turn> = wire::from_text(text)?;
        let mut room = Self::new(kept, now);
        if let Some(log) = &log {
            // Its signatures were checked before it was stored.
            let table = Table::check(&room.kept.invite, log, Some(log));
            room.table = Some(table.ok_or(Unusable::Damaged)?);
        }
        room.run = run.and_then(|(turn, steps)| room.replay(&turn, steps));
        Ok(room)
    }

    pub fn invite(&self) -> &Invite {
        &self.kept.invite
    }

    pub fn invite_link(&self) -> Link {
        self.link(Cargo::Nothing)
    }

    /// Carries this device's latest event by hand, to be checked like any other.
    pub fn turn_link(&self) -> Option<Link> {
        self.kept.outbox.event.clone().map(|event: Event| self.link(Cargo::Turn(event)))
    }

    /// Gives this device's seats, and its keys, to whoever opens it.
    pub fn seat_link(&self) -> Option<Link> {
        let Kept { seed, claim, .. } = self.kept;
        self.device().map(|_| self.link(Cargo::Seat { seed, claim }))
    }

    fn link(&self, cargo: Cargo) -> Link {
        Link { invite: self.kept.invite.clone(), cargo }
    }

    /// Whether another device has taken over this one's seats.
    pub fn is_moved(&self) -> bool {
        self.kept.moved.is_some()
    }

    /// Takes this key's seats from whichever device has them.
    pub fn claim_seat(&mut self, now: Millis) {
        let latest = self.kept.moved.take().unwrap_or(self.kept.claim);
        self.kept.claim = now.max(latest.saturating_add(1));
        self.announce(now);
        self.begin_turn(now);
    }

    pub fn stage(&self) -> Stage {
        match (&self.table, &self.kept.lobby) {
            (None, None) => Stage::Searching,
            (None, Some(_)) => Stage::Lobby,
            (Some(table), _) if !is_over(table.position.record.state()) => Stage::Playing,
            (_, Some(_)) if self.is_host() || self.kept.ask.is_some() => Stage::Lobby,
            _ => Stage::Over,
        }
    }

    pub fn is_host(&self) -> bool {
        self.me.key() == self.kept.invite.host
    }

    /// Whether a player has sent what only a later version of the protocol can read.
    pub fn needs_newer_release(&self) -> bool {
        self.needs_newer_release
    }

    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.news)
    }

    fn log(&self) -> Option<&Log> {
        self.table.as_ref().map(|table| &table.log)
    }

    /// This device's number in the game, unless it only watches.
    fn device(&self) -> Option<usize> {
        self.log()?.lobby.device(&self.kept.invite, self.me.key())
    }
}

#[cfg(test)]
impl<G: Shared> Room<G> {
    /// What a cheat has to work with.
    pub(crate) fn laid_open(&self) -> (&Identity, Option<&Table<G>>) {
        (&self.me, self.table.as_ref())
    }
}
