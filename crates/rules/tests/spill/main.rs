//! The rules of The Spill, through the public API.

#![cfg(test)]

#[path = "../conformance/mod.rs"]
mod conformance;
mod packs;
mod positions;
mod random_play;
mod records;
mod wild;
