//! What outlives the page: saves, settings, exports, and the addresses that lead to them.

pub(crate) mod address;
pub(crate) mod book;
pub(crate) mod daily;
pub(crate) mod export;
pub(crate) mod figure;
mod format;
pub(crate) mod player;
pub(crate) mod rooms;
pub(crate) mod saves;
pub(crate) mod settings;
mod shelf;

pub(crate) use format::{Format, Formats};
pub(crate) use shelf::Shelf;
