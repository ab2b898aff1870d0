//! Team-mates for The Spill. All plan a whole turn with one search, but judge it differently.

mod features;
mod hard;
mod jobs;
mod medium;
mod network;
mod outlook;
mod planner;
mod script;
mod search;
#[cfg(not(target_family = "wasm"))]
mod train;

use planner::Planner;
pub use script::Script;
use tidetable_rules::record::Strength;
use tidetable_rules::spill::Spill;
#[cfg(not(target_family = "wasm"))]
pub use train::train;

use crate::{Bot, HasBots};

impl HasBots for Spill {
    /// A team-mate that blunders is no fun, so `Easy` plays as `Medium` does.
    fn bot(strength: Strength) -> Box<dyn Bot<Self>> {
        match strength {
            Strength::Easy | Strength::Medium => Box::new(Planner::new(medium::Medium::GOALS)),
            Strength::Hard => Box::new(Planner::new(hard::Hard::trained())),
        }
    }
}
