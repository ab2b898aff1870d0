//! The one estimate behind the strongest bots, hints and the review.

use tidetable_rules::{Game, Seat};

/// By seat: the share of the win that each can expect. Empty seats have 0.
pub type WinChances = [f32; Seat::MAX];

pub trait Evaluate: Game {
    /// Fast, deterministic, defined for every state, and exact once the game is over.
    fn win_chances(&self) -> WinChances;
}
