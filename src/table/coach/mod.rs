//! The coach at the table: odds, hints, and advice in a player's words.

mod hint;
mod odds_switch;
mod opinion;
mod words;

#[cfg(test)]
pub(crate) use hint::standing;
pub(crate) use hint::{Hint, use_hint};
pub(crate) use odds_switch::odds_seats;
pub(super) use odds_switch::odds_switch;
#[cfg(test)]
pub(crate) use opinion::opinions;
pub(crate) use opinion::{Opinion, use_opinions};
pub(crate) use words::{CoachWords, because, option_text};
