//! The coach at the table: odds, hints, and advice in a player's words.

mod dive_words;
mod hint;
mod odds_switch;
mod opinion;
pub(crate) mod spill_marks;
mod spill_words;
#[cfg(test)]
mod tests;
mod words;

pub(crate) use hint::{Hint, use_hint};
pub(crate) use odds_switch::{odds_seats, odds_switch};
pub(crate) use opinion::{Opinion, Request, use_opinions};
pub(crate) use words::{Coached, because, decimal, option_text, percent, sentences, side_by_side};
