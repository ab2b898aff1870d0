//! The rules of Tidetable's games, and the records that games are kept as.
//!
//! Every game implements [`Game`]. Chance is a step like any other, so a state holds no secret and
//! a [`Record`] of steps is the whole game. There is no I/O, clock or player-facing wording here.

mod chance;
pub mod deep_sea;
mod game;
pub mod notation;
pub mod record;
mod seat;
pub mod spill;

pub use chance::seeded_draw;
pub use game::{Game, GameKind, Next, Sink, Step, Weight};
pub use record::Record;
pub use seat::{Seat, Shares};
