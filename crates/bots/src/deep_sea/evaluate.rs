//! Win chances for hints and the review, at a table where everyone plays well.

use tidetable_rules::deep_sea::{DeepSea, Phase};

use super::habits::Company;
use super::judge::Judge;
use super::network::Network;
use crate::{Evaluate, WinChances};

/// It looks through the rest of the turn under way. So within a turn a choice is worth exactly its
/// best action, and a roll the mean of its outcomes.
impl Evaluate for DeepSea {
    fn win_chances(&self) -> WinChances {
        let rolls = matches!(self.phase(), Phase::Declare | Phase::Roll { .. }).into();
        Judge { network: Network::trained(), company: &Company::EXPERTS }.outlook(self, rolls).wins
    }
}
