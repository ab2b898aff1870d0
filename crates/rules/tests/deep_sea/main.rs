//! The rules of Deep Sea Adventure, through the public API.

#![cfg(test)]

mod boost;
#[path = "../conformance/mod.rs"]
mod conformance;
mod dive_end;
mod figures;
mod positions;
mod random_play;
mod records;
mod table;
mod turn;
mod winning;
