//! Win chances for hints and the review, at a table where everyone plays well.

use tidetable_rules::deep_sea::{Action, DeepSea, Phase};

use super::habits::Company;
use super::judge::Judge;
use crate::analysis::{PlayOut, sample};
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

/// A playout runs to the end of the dive that the next roll is in, or in the last to the game's.
impl PlayOut for DeepSea {
    fn sample(&self, number: u32) -> WinChances {
        let judge = Judge::trained(&Company::EXPERTS);
        let is_surfacing = |game: &Self| matches!(game.phase(), Phase::Reveal(_) | Phase::Sink);
        let dive = self.dive() + u8::from(is_surfacing(self));
        let guess = |game: &Self| judge.outlook(game, 0).wins;
        sample(self, number, sound_action, guess, |game| game.dive() > dive)
    }
}

/// The win chances with no look through a roll.
pub(crate) fn glance(game: &DeepSea) -> WinChances {
    Judge::trained(&Company::EXPERTS).counting(COUNTED_CHIPS).outlook(game, 0).wins
}

/// The action that the estimate puts first.
pub(crate) fn sound_action(game: &DeepSea) -> Option<Action> {
    let rolls = (game.phase() == Phase::Declare).into();
    Some(Judge::trained(&Company::EXPERTS).options(game, rolls).best()?.0)
}
