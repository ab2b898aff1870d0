//! What a bot does next.

use serde::{Deserialize, Serialize};
use tidetable_bots::{Effort, Luck, Thinking, par};
use tidetable_rules::Record;
use tidetable_rules::record::Strength;

use super::{Actions, Job, record};
use crate::platform::late::Bots;
use crate::platform::{self, time};
use crate::play::Playable;

/// When an unseeded bot stops thinking, so that a slow device thinks less rather than longer.
const DEADLINE_MILLIS: f64 = 900.0;

#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Plan<G: Playable> {
    #[serde(with = "record")]
    record: Record<G>,
    #[serde(with = "StrengthFields")]
    strength: Strength,
    luck: u32,
    has_deadline: bool,
    is_steady: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Strength")]
enum StrengthFields {
    Easy,
    Medium,
    Hard,
}

impl<G: Playable> Plan<G> {
    pub(crate) fn new(record: &Record<G>, strength: Strength) -> Self {
        // Real dice count as a seed: once a slip is mended, a bot must do what it did before.
        let is_seeded = record.header().seed.is_some();
        // Bots in a seeded game must repeat themselves too, but may not know the dice's seed.
        let luck = if is_seeded { record.steps().len() as u32 } else { platform::random() };
        let mut record = record.clone();
        record.edit_header(|header| header.seed = None);
        Self { record, strength, luck, has_deadline: !is_seeded, is_steady: false }
    }

    /// A steady plan is the same on every device, even one that has no worker.
    pub(crate) fn steady_if(self, is_steady: bool) -> Self {
        Self { is_steady, ..self }
    }
}

impl<G: Playable> Job for Plan<G> {
    const NAME: &str = "plan";

    type Game = G;
    type Part = Bots;
    type Reply = Actions<G>;

    fn run(self, effort: Effort) -> Actions<G> {
        if self.is_steady {
            return Actions(par::steady_plan(&self.record, self.strength));
        }
        let deadline = time::millis() + DEADLINE_MILLIS;
        let out_of_time = &|| self.has_deadline && time::millis() > deadline;
        let mut thinking = Thinking { luck: Luck::new(self.luck.into()), effort, out_of_time };
        Actions(tidetable_bots::plan(&self.record, self.strength, &mut thinking))
    }
}
