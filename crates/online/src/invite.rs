//! The links that lead into a room.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use thiserror::Error;
use tidetable_rules::GameKind;
use tidetable_rules::record::GameId;

use crate::Millis;
use crate::event::Event;
use crate::keys::{Hash, Key, hash};
use crate::wire::{self, Unusable};

/// The most relays that a room has.
pub const MAX_RELAYS: usize = 8;
const MAX_URL_BYTES: usize = 100;

/// A relay's address.
///
/// ```
/// use tidetable_online::RelayUrl;
///
/// assert_eq!("WSS://Relay.example/".parse::<RelayUrl>()?.as_str(), "wss://relay.example");
/// assert!("https://relay.example".parse::<RelayUrl>().is_err());
/// # Ok::<(), tidetable_online::BadRelay>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct RelayUrl(String);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("a relay's address begins with wss:// or ws://, and has at most 100 plain characters")]
pub struct BadRelay;

impl RelayUrl {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The host, with any port.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl FromStr for RelayUrl {
    type Err = BadRelay;

    fn from_str(text: &str) -> Result<Self, BadRelay> {
        let (scheme, rest) = text.trim().split_once("://").ok_or(BadRelay)?;
        let (host, path) = rest.split_at(rest.find('/').unwrap_or(rest.len()));
        let is_plain = |text: &str, others: &str| {
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || others.contains(letter))
        };
        let scheme = scheme.to_ascii_lowercase();
        let url = format!("{scheme}://{}{}", host.to_ascii_lowercase(), path.trim_end_matches('/'));
        let is_sound = matches!(&*scheme, "ws" | "wss")
            && !host.is_empty()
            && is_plain(host, ".-:[]")
            && is_plain(path, ".-_~/")
            && url.len() <= MAX_URL_BYTES;
        is_sound.then_some(Self(url)).ok_or(BadRelay)
    }
}

impl TryFrom<String> for RelayUrl {
    type Error = BadRelay;

    fn try_from(text: String) -> Result<Self, BadRelay> {
        text.parse()
    }
}

/// All that it takes to find a room and read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invite {
    game: String,
    secret: [u8; 16],
    pub(crate) host: Key,
    relays: Vec<RelayUrl>,
}

impl Invite {
    pub(crate) fn new(game: GameKind, secret: Hash, host: Key) -> Self {
        let secret = std::array::from_fn(|index| secret[index]);
        Self { game: game.key().to_owned(), secret, host, relays: Vec::new() }
    }

    /// `None` if this release has no such game.
    pub fn game(&self) -> Option<GameKind> {
        GameKind::ALL.into_iter().find(|kind| kind.key() == self.game)
    }

    pub fn relays(&self) -> &[RelayUrl] {
        &self.relays
    }

    /// Tells rooms apart, and gives nothing away.
    pub fn room(&self) -> GameId {
        short(self.derive("room", 0))
    }

    /// Whether it was new, and there was room for it.
    pub(crate) fn add_relay(&mut self, relay: &RelayUrl) -> bool {
        let is_added = self.relays.len() < MAX_RELAYS && !self.relays.contains(relay);
        self.relays.extend(is_added.then(|| relay.clone()));
        is_added
    }

    /// What the room's events are found by.
    pub(crate) fn tag(&self) -> String {
        hex::encode(self.derive("tag", 0))
    }

    pub(crate) fn cipher_key(&self) -> Hash {
        self.derive("cipher key", 0)
    }

    /// It is fixed before any guest commits, so the host cannot pick it for its dice.
    pub(crate) fn game_id(&self, number: u32) -> Hash {
        self.derive("game", number)
    }

    fn derive(&self, purpose: &str, number: u32) -> Hash {
        hash(purpose, &(&self.game, self.secret, self.host, number))
    }
}

pub(crate) fn short(hash: Hash) -> GameId {
    GameId(u64::from_be_bytes(std::array::from_fn(|index| hash[index])))
}

/// An invite, alone or with a turn or a seat. `Display` and `FromStr` are its URL-safe text.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Link {
    pub(crate) invite: Invite,
    pub(crate) cargo: Cargo,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Cargo {
    Nothing,
    Turn(Event),
    Seat { seed: Hash, claim: Millis },
}

impl Link {
    pub fn invite(&self) -> &Invite {
        &self.invite
    }

    /// Whether it moves a seat to the device that opens it.
    pub fn has_seat(&self) -> bool {
        matches!(self.cargo, Cargo::Seat { .. })
    }
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&wire::to_text(self))
    }
}

impl FromStr for Link {
    type Err = Unusable;

    fn from_str(text: &str) -> Result<Self, Unusable> {
        let link: Self = wire::from_text(text)?;
        if link.invite.relays.len() > MAX_RELAYS {
            return Err(Unusable::Damaged);
        }
        link.invite.game().map(|_| link).ok_or(Unusable::Newer)
    }
}
