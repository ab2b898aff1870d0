//! A game in play, in plain Rust. Nothing here draws, and only the runner and jobs need a browser.

mod game;
pub(crate) mod jobs;
pub(crate) mod new_game;
pub(crate) mod online;
mod playback;
mod runner;
mod session;
mod sources;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use game::{
    Beat, Move, Order, Playable, Seating, chooser, format, latest_choice, steps_to_last_move,
    summary,
};
pub(crate) use runner::{Runner, Snapshot, Surroundings, Tie};
pub(crate) use session::{Command, Control, Cue, Session};
pub(crate) use sources::{Dealer, Sources};
