//! Rating a game whose set-up is not finished.

use tidetable_rules::spill::{Phase, Spill};
use tidetable_rules::{Game, Step};

use crate::Luck;

/// How many ways of finishing the set-up its rating is the mean of.
const SET_UPS: u64 = 12;

/// The same dice finish every set-up, so that two ratings differ only by what is known.
pub(super) fn mean_over_set_ups(game: &Spill, rate: &dyn Fn(&Spill) -> f32) -> f32 {
    (0..SET_UPS).map(|seed| rate(&finished(game, seed))).sum::<f32>() / SET_UPS as f32
}

/// The game at its first turn, if it has not got there.
pub(super) fn finished(game: &Spill, seed: u64) -> Spill {
    let mut game = game.clone();
    let mut streams = [0, 1, 2].map(|stream| Luck::new(seed * 3 + stream));
    while game.turn() == 0 {
        let dice = match game.phase() {
            Phase::FirstOil => &mut streams[0],
            Phase::Deal(_) => &mut streams[1],
            _ => &mut streams[2],
        };
        let chance = game.draw(dice.bits()).map(Step::Outcome);
        let step = chance.or_else(|| game.actions().next().map(Step::Action));
        if step.is_none_or(|step| game.play(step, &mut ()).is_err()) {
            break;
        }
    }
    game
}
