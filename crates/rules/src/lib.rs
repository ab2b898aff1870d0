//! The rules of Tidetable's games, and the records that games are kept as.
//!
//! Every game implements [`Game`]. Chance is a step like any other, so a state holds no secret and
//! a [`Record`] of steps is the whole game. There is no I/O, clock or player-facing wording here.

mod chance;
mod game;
#[cfg(test)]
mod golden;
mod kind;
pub mod notation;
pub mod record;
mod seat;
pub mod streams;

pub use chance::seeded_draw;
pub use game::{Game, Next, Sink, Step, Weight};
pub use record::Record;
pub use seat::{Seat, Shares};

// The games. A new one is its module and a line here. A released code or key never changes.
pub mod deep_sea;
pub mod spill;

kind::game_kinds! {
    DeepSea { code: 1, key: "deep-sea" },
    Spill { code: 2, key: "spill" },
}
