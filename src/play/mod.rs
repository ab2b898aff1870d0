//! A game in play.

pub(crate) mod jobs;
