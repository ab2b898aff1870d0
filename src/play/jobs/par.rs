//! What `hard` does in a person's seat, with the same luck.

use serde::{Deserialize, Serialize};
use tidetable_bots::{Effort, HasBots, par};
use tidetable_rules::Record;
use tidetable_rules::streams::{Fortune, Streams};

use super::{Job, piece_deadline, record};
use crate::platform::late::Extras;
use crate::platform::time;

/// Where a fixed luck comes from.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) enum Deal<G: Streams> {
    Seed(u32),
    Game(#[serde(with = "record")] Record<G>),
}

impl<G: Streams> Deal<G> {
    pub(crate) fn fortune(&self, start: &G) -> Fortune<G> {
        match self {
            &Self::Seed(seed) => Fortune::new(start, seed.into()),
            Self::Game(record) => Fortune::of(record),
        }
    }
}

/// The next piece of par's game. The reply asks for the piece after that.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Par<G: Streams> {
    #[serde(with = "record")]
    pub(crate) so_far: Record<G>,
    pub(crate) deal: Deal<G>,
}

impl<G: Streams + HasBots> Job for Par<G> {
    const NAME: &str = "par";

    type Game = G;
    type Part = Extras;
    type Reply = Self;

    /// Less effort makes a shorter piece, and never another move.
    fn run(mut self, effort: Effort) -> Self {
        let (deadline, fortune) = (piece_deadline(effort), self.deal.fortune(self.so_far.start()));
        while par::advance(&mut self.so_far, &fortune) && time::millis() < deadline {}
        self
    }
}
