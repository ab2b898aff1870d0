//! Team-mates for The Spill. All plan a whole turn with one search, but judge it differently.

mod courteous;
mod evaluate;
mod features;
mod handicap;
mod hard;
mod jobs;
mod medium;
mod network;
mod outlook;
mod planner;
mod script;
mod search;
mod set_ups;
#[cfg(not(target_family = "wasm"))]
mod train;
mod trial;
#[cfg(not(target_family = "wasm"))]
mod varied;

use courteous::{Courteous, is_not_a_card};
pub(crate) use evaluate::{for_the_team, glance, well_played};
use hard::Hard;
use medium::Medium;
pub(crate) use medium::short_of_sets;
use planner::Planner;
pub use script::Script;
use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::Spill;
#[cfg(not(target_family = "wasm"))]
pub use train::{train, train_further};
pub use trial::{Trial, draw_team};
#[cfg(not(target_family = "wasm"))]
pub use varied::varied_pack;

use crate::{Bot, HasBots};

impl HasBots for Spill {
    /// A team-mate that blunders is no fun, so `Easy` plays as `Medium` does.
    fn bot(strength: Strength) -> Box<dyn Bot<Self>> {
        match strength {
            Strength::Easy | Strength::Medium => Box::new(Planner::new(Medium::GOALS)),
            Strength::Hard => Box::new(Planner::new(Hard::trained())),
        }
    }

    fn bot_among(strength: Strength, seat: Seat, seats: &[Controller]) -> Box<dyn Bot<Self>> {
        let mut in_turn = seats.iter().cycle().skip(seat.index()).take(seats.len());
        let wait = match in_turn.position(|&it| it == Controller::Person) {
            Some(wait @ 1..) => wait as u8,
            _ => return Self::bot(strength),
        };
        if strength == Strength::Hard {
            let (free, holding) = (Hard::trained(), Hard::holding_cards());
            Box::new(Planner::new(Courteous { free, holding, wait }))
        } else {
            let holding = Medium { allows: is_not_a_card, ..Medium::GOALS };
            Box::new(Planner::new(Courteous { free: Medium::GOALS, holding, wait }))
        }
    }
}
