//! The Spill: four specialists sail round a leaking rig, hold back the oil and rescue sea life.
//!
//! A cube with one free slot is placed unasked, and a card's power stops when its targets run out.
//! A turn ends only with [`Action::EndTurn`], so that all of it can still be undone.

mod animal;
mod cards;
mod codes;
mod edition;
mod ending;
mod goals;
mod legal;
mod notation;
mod pack;
mod payment;
mod picture;
mod place;
mod places;
mod position;
mod position_check;
mod position_code;
mod position_game;
mod prepare;
mod resources;
mod sea;
mod setup;
mod setup_code;
mod specialist;
mod spilling;
mod state;
mod step;
mod streams;
#[cfg(test)]
mod tests;
mod turn;
mod view;
mod weather;

pub use animal::{Animal, Species, Tally};
pub use cards::{FaceUp, Offer, Power, PowerKind};
pub use edition::Edition;
pub use ending::{Danger, Ending};
pub use goals::{Goal, Progress};
pub use pack::{Bag, Climate, Content, Grade, Label, Level, Mission, Pack, Resource, Role};
pub use pack::{Field, Flaw, Listed, Reason, Shape, limits};
pub use payment::Payment;
pub use picture::Picture;
pub use place::{Depth, Quadrant, Sector, Sectors, Space};
pub use places::{Card, Specialist, WinCard};
pub use position::{Laid, Pile, Position};
pub use position_check::Impossible;
pub use sea::Sea;
pub use setup::{Difficulty, Setup, SetupError, WinCardChoice};
pub use specialist::{Ability, Member, Sailor};
pub use spilling::Forecast;
pub use state::{Phase, Spill};
pub use step::{Action, CubeSource, Effect, Illegal, Outcome};
pub use weather::{Sky, Weather};

/// The specialists in every game, and the places for face-up resource cards.
pub const TEAM: usize = 4;
/// In edition 1, as are the next two. A game has its own, in [`Spill::pack`].
pub const OIL_DICE: u8 = 60;
pub const WEATHER_DICE: u8 = 4;
/// The dice drawn in a turn, by the track's step.
pub const TRACK: [u8; 11] = [3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5];
/// The action points of a turn without fair wind.
pub const TURN_POINTS: u8 = 4;
pub const EXTRAS_A_TURN: u8 = 2;
/// How many removed dice earn a cube.
pub const DICE_A_CUBE: u8 = 3;
