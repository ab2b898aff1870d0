//! A slice of a trial, as a job for the worker.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidetable_bots::Effort;
use tidetable_bots::spill::Trial;
use tidetable_rules::record::{SetupCode, Strength};
use tidetable_rules::spill::{Setup, Spill};

use crate::platform::late::Extras;
use crate::play::jobs::Job;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Try {
    setup: Vec<u8>,
    is_hard: bool,
    seeds: Range<u32>,
}

impl Try {
    /// For the first few of the games that are `left`: few enough that stopping is prompt.
    pub(super) fn next(setup: &Setup, crew: Strength, left: Range<u32>) -> Self {
        let is_hard = crew == Strength::Hard;
        let end = left.end.min(left.start + if is_hard { 2 } else { 10 });
        Self { setup: setup.to_bytes(), is_hard, seeds: left.start..end }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Tried(#[serde(with = "Counts")] pub(super) Trial);

#[derive(Serialize, Deserialize)]
#[serde(remote = "Trial")]
struct Counts {
    games: u32,
    turns: u32,
    endings: [u32; 4],
    dealt: Vec<u32>,
    face_up: Vec<u32>,
    used: Vec<u32>,
}

impl Job for Try {
    const NAME: &str = "try";

    type Game = Spill;
    type Part = Extras;
    type Reply = Tried;

    /// The same at any effort, since the figures must be the same everywhere.
    fn run(self, _: Effort) -> Tried {
        let crew = if self.is_hard { Strength::Hard } else { Strength::Medium };
        let seeds = self.seeds.start.into()..self.seeds.end.into();
        let setup = Setup::from_bytes(&self.setup);
        Tried(setup.map(|setup| Trial::play(&setup, crew, seeds)).unwrap_or_default())
    }
}
