//! Online rooms in storage, apart from the saves since they hold keys, and the settings for them.

use tidetable_rules::GameKind;
use tidetable_rules::record::GameId;

use super::saves::Slot;
use crate::platform::{storage, time};

const PREFIX: &str = "room:";
const RELAYS: &str = "relays";
const NOTIFY: &str = "notify";

/// What a build uses unless `TIDETABLE_RELAYS` names others.
const PUBLIC_RELAYS: &str = "wss://relay.damus.io, wss://nos.lol, wss://relay.primal.net, \
    wss://nostr.mom, wss://offchain.pub";

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StoredRoom {
    pub(crate) kind: GameKind,
    /// When a tab last opened it, in milliseconds. Of several tabs, that one plays.
    pub(crate) opened: u64,
    /// The player has left, and it is kept only until the others have been told.
    pub(crate) is_closed: bool,
    /// As the protocol writes it.
    pub(crate) text: String,
}

fn key(slot: &Slot) -> String {
    match slot {
        Slot::Own(id) => format!("{PREFIX}{id}"),
        Slot::Embed(name) | Slot::Attempt(name) => format!("embed-{PREFIX}{name}"),
    }
}

impl StoredRoom {
    /// For the tab that is opening it now.
    pub(crate) fn taken(kind: GameKind, slot: &Slot) -> Self {
        let before = read(slot).map_or(0, |stored| stored.opened);
        let opened = before.saturating_add(1).max(time::millis() as u64);
        Self { kind, opened, is_closed: false, text: String::new() }
    }

    /// False if it is only in memory.
    pub(crate) fn write(&self, slot: &Slot) -> bool {
        let Self { kind, opened, is_closed, text } = self;
        storage::set(&key(slot), &format!("{};{opened};{is_closed};{text}", kind.key()))
    }
}

pub(crate) fn read(slot: &Slot) -> Option<StoredRoom> {
    let stored = storage::get(&key(slot))?;
    let mut fields = stored.split(';');
    Some(StoredRoom {
        kind: GameKind::from_key(fields.next()?)?,
        opened: fields.next()?.parse().ok()?,
        is_closed: fields.next()?.parse().ok()?,
        text: fields.next()?.to_owned(),
    })
}

pub(crate) fn remove(slot: &Slot) {
    storage::remove(&key(slot));
}

/// Whether leaving the page would lose a seat.
pub(crate) fn would_be_lost() -> bool {
    storage::has_unstored(PREFIX)
}

/// The player's own.
pub(crate) fn ids() -> Vec<GameId> {
    storage::keys(PREFIX).iter().filter_map(|key| key[PREFIX.len()..].parse().ok()).collect()
}

fn default_relays() -> &'static str {
    option_env!("TIDETABLE_RELAYS").filter(|given| !given.is_empty()).unwrap_or(PUBLIC_RELAYS)
}

/// Those that the player opens rooms on, with commas between them.
pub(crate) fn relays() -> String {
    storage::get(RELAYS).unwrap_or_else(|| default_relays().to_owned())
}

/// With no text, the build's are used again.
pub(crate) fn set_relays(text: &str) {
    if text.trim().is_empty() {
        storage::remove(RELAYS);
    } else {
        storage::set(RELAYS, text);
    }
}

pub(crate) fn wants_notifications() -> bool {
    storage::get(NOTIFY).is_some_and(|it| it == "true")
}

pub(crate) fn set_wants_notifications(wants: bool) {
    storage::set(NOTIFY, &wants.to_string());
}
