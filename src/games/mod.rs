//! A folder for each game, with everything that knows it, behind one descriptor.

pub(crate) mod deep_sea;
pub(crate) mod spill;
