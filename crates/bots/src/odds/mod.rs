//! Odds. All are exact, counted over every roll, except a [`Prospect`], which is played out.

mod bounds;
mod dive;
mod likely;
mod spill;
mod swim;

pub(crate) use dive::carried_worth;
pub use dive::{home_chance, landings, worth};
pub use likely::{Prospect, prospect, prospects};
pub use spill::{Risk, spill_risk};
pub(crate) use swim::Swim;
