//! The coach at the table: odds, hints, and advice in a player's words.

mod dive_words;
mod spill_words;
mod words;

pub(crate) use words::{Coached, because, decimal, option_text, percent, sentences};
