//! The screens, each for any game. None knows another: the app passes from one to the next.

pub(crate) mod analysis;
pub(crate) mod daily;
mod descriptor;
mod editor;
pub(crate) mod figure;
pub(crate) mod home;
pub(crate) mod online;
pub(crate) mod puzzle;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod rulebook;
pub(crate) mod saved_games;
pub(crate) mod share;
pub(crate) mod shelf;
pub(crate) mod stats;
pub(crate) mod tutorial;

pub(crate) use descriptor::{Descriptor, Games};
