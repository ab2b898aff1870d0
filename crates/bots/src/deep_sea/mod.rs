//! Divers for Deep Sea Adventure.

#[cfg(not(target_family = "wasm"))]
mod challenger;
mod duel;
mod easy;
mod evaluate;
mod features;
mod habits;
mod handicap;
mod hard;
mod judge;
mod medium;
mod mimic;
mod network;
mod outlook;
mod playout;
mod reading;
mod script;
mod search;
mod style;
mod thinkers;
#[cfg(not(target_family = "wasm"))]
mod training;

#[cfg(not(target_family = "wasm"))]
pub use challenger::Challenger;
pub(crate) use evaluate::{glance, sound_action};
pub(crate) use mimic::{Banked, mimic};
pub use script::Script;
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::Strength;
#[cfg(not(target_family = "wasm"))]
pub use training::{Responder, Training, train_likenesses};

use crate::{Bot, HasBots};

impl HasBots for DeepSea {
    fn bot(strength: Strength) -> Box<dyn Bot<Self>> {
        match strength {
            Strength::Easy => Box::new(easy::Easy),
            Strength::Medium => Box::new(medium::Medium::new()),
            Strength::Hard => Box::new(hard::Hard::new()),
        }
    }
}
