//! Exact odds: counted over every roll, never estimated.

mod dive;
mod spill;
mod swim;

pub(crate) use dive::carried_worth;
pub use dive::{home_chance, landings, worth};
pub use spill::{Risk, spill_risk};
pub(crate) use swim::Swim;
