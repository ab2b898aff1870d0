//! Deep Sea Adventure: two to six divers push their luck on one shared tank of air.
//!
//! A question with one answer is never asked: the game moves on to the next real choice or roll.

mod action_set;
mod codes;
mod depths;
mod dice;
mod dive_end;
mod diver;
#[cfg(test)]
mod extremes;
mod foresight;
mod legal;
mod notation;
mod position;
mod position_code;
mod scoring;
mod seats;
mod setup;
mod state;
mod step;
mod streams;
mod treasure;
mod turn;

pub use dice::Roll;
pub use diver::{Diver, Heading, Place};
pub use position::{Impossible, Position, Stance};
pub use scoring::Banked;
pub use setup::{HouseRule, HouseRules, Setup, SetupError, Variants};
pub use state::{DeepSea, Phase};
pub use step::{Action, Effect, Illegal, Outcome};
pub use treasure::{Level, Tile, Treasure, Value};

/// How many chips the game has, wherever they are.
pub const CHIPS: usize = 32;
