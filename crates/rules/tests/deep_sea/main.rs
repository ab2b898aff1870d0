//! The rules of Deep Sea Adventure, through the public API.

#![cfg(test)]

#[path = "../conformance/mod.rs"]
mod conformance;
mod random_play;
