//! Exact odds: counted over every roll, never estimated.

mod dive;
mod spill;
mod swim;

pub use dive::{carried_worth, home_chance, landings, worth};
pub use spill::{Risk, spill_risk};
pub(crate) use swim::Swim;
