//! Win chances for hints and the review, at a table where everyone plays well.

use tidetable_rules::deep_sea::{DeepSea, Phase};

use super::habits::Company;
use super::judge::Judge;
use crate::{Evaluate, WinChances};

/// At most 256 ways for a game's last chips to fall.
const COUNTED_CHIPS: usize = 4;

/// It looks through the rest of the turn under way. So within a turn a choice is worth exactly its
/// best action, and a roll the mean of its outcomes.
impl Evaluate for DeepSea {
    fn win_chances(&self) -> WinChances {
        let rolls = matches!(self.phase(), Phase::Declare | Phase::Roll { .. }).into();
        Judge::trained(&Company::EXPERTS).counting(COUNTED_CHIPS).outlook(self, rolls).wins
    }
}
