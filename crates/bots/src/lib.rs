//! Players for Tidetable's games. They see what a person at the table sees, and nothing more.

pub mod advice;
pub mod analysis;
mod bot;
pub mod deep_sea;
mod evaluate;
pub mod handicap;
mod interval;
mod luck;
pub mod odds;
pub mod par;
mod random;
pub mod review;
pub mod spill;
mod table;

pub use bot::{Bot, Effort, HasBots, Thinking, plan};
pub use evaluate::{Evaluate, WinChances};
pub use interval::{Z_95, share_interval};
pub use luck::Luck;
pub use random::Random;
pub use table::play_out;
