//! Games whose luck is fixed: the day's, and challenges. Each has one attempt on this device.

mod attempt;
mod contest;
mod day;
mod invitation;
mod streak;

pub(crate) use attempt::{Attempt, KeptPar, has_any};
pub(crate) use contest::Contest;
pub(crate) use day::Day;
pub(crate) use invitation::{Invitation, Refusal, Rival, Score, Wanted};
pub(crate) use streak::Streak;
use tidetable_rules::seeded_draw;

/// Tells one run of bytes from another, alike in every release.
pub(crate) fn fingerprint(bytes: impl IntoIterator<Item = u8>) -> String {
    let mix = |hash: u32, byte: u8| seeded_draw(hash.into(), byte.into());
    format!("{:08x}", bytes.into_iter().fold(0, mix))
}
