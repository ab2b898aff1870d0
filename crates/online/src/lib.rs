//! Tidetable's games between devices, with Nostr relays as mailboxes.
//!
//! There is no browser, clock or I/O here. A [`Room`] is given the time, a random seed and what
//! the relays say, and answers with what to send, store and show. It trusts nothing that arrives.
//! `docs/protocol.md` gives the formats and the reasons.

mod event;
mod game;
mod invite;
mod keys;
mod lobby;
mod log;
mod post;
mod relays;
mod room;
mod run;
mod table;
#[cfg(test)]
mod tests;
mod wire;

pub use game::Shared;
pub use invite::{BadRelay, Invite, Link, MAX_RELAYS, RelayUrl};
pub use lobby::{Options, Place};
pub use post::Signal;
pub use relays::{Heard, Order, Reach};
pub use room::{Awaited, Crossing, News, Room, Stage};
pub use run::Presence;
pub use wire::Unusable;

/// Milliseconds since 1970, UTC.
pub type Millis = u64;

/// Seconds since 1970, UTC, as events and records count them.
fn seconds(now: Millis) -> u32 {
    u32::try_from(now / 1000).unwrap_or(u32::MAX)
}
