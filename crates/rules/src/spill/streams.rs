//! Where the luck comes from. The bag says whether a die is oil or weather, and nothing more.

use super::{Outcome, Phase, Spill};
use crate::streams::{Stream, Streams};

impl Streams for Spill {
    fn stream(&self, outcome: Outcome) -> Stream {
        match outcome {
            Outcome::Oil(_) if self.phase == Phase::Spill => Stream::Tower,
            Outcome::Weather(_) => Stream::Weather,
            Outcome::Card(_) => Stream::Deck,
            _ => Stream::SetUp,
        }
    }
}
