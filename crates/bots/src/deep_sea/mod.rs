//! Divers for Deep Sea Adventure.

mod easy;
mod medium;
mod script;

pub use script::Script;
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::Strength;

use crate::{Bot, HasBots};

impl HasBots for DeepSea {
    fn bot(strength: Strength) -> Box<dyn Bot<Self>> {
        match strength {
            Strength::Easy => Box::new(easy::Easy),
            Strength::Medium | Strength::Hard => Box::new(medium::Medium),
        }
    }
}
