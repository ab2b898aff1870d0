//! Whether each diver plays by rules of thumb or thinks ahead, by Bayes' rule.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::habits::Company;
use super::judge::Judge;
use super::reading::rivals;
use super::style::is_yes;

/// A thinker takes the better answer about six times in seven when it leads by this much.
const BLUR: f32 = 0.02;
/// Either kind of player makes any move this often.
const SLIP: f32 = 0.02;
/// The longest odds either way, so that a verdict can still turn.
const SURE: f32 = 1e4;
/// A smaller share of either kind counts as none, which saves the work of rating against it.
const NEGLIGIBLE: f32 = 0.15;

/// By seat, how much better thinking explains the moves so far than any rule of thumb does.
pub(super) struct Thinkers([f32; Seat::MAX]);

impl Thinkers {
    pub(super) fn new() -> Self {
        Self([1.0; Seat::MAX])
    }

    /// `by_rule` is the chance that the diver's likely rules gave this answer.
    pub(super) fn observe(&mut self, before: &DeepSea, action: Action, by_rule: f32) {
        let options = Judge::trained(&Company::EXPERTS).options(before, 0);
        let best = |yes: bool| {
            let alike = options.appeals().filter(|&(option, _)| is_yes(option) == yes);
            alike.map(|(_, appeal)| appeal).fold(0.0, f32::max)
        };
        let lead = best(is_yes(action)) - best(!is_yes(action));
        let by_thought = 0.5 + 0.5 * lead / (lead * lead + BLUR * BLUR).sqrt();
        let evidence = &mut self.0[before.seat().index()];
        *evidence = (*evidence * (by_thought + SLIP) / (by_rule + SLIP)).clamp(1.0 / SURE, SURE);
    }

    /// The share of thinkers to expect among the rivals of the diver who is to choose. Before any
    /// move it is an even bet for each, and as likely as not that they are all of one kind.
    pub(super) fn share(&self, game: &DeepSea) -> f32 {
        let each = || rivals(game).map(|seat| self.0[seat.index()]);
        let chance = |odds: f32| odds / (odds + 1.0);
        let likelihood = |odds: f32| (odds + 1.0) / 2.0;
        let together: f32 = each().product();
        let (alike, apart) = (likelihood(together), each().map(likelihood).product::<f32>());
        let mean = each().map(chance).sum::<f32>() / each().count() as f32;
        let share = (alike * chance(together) + apart * mean) / (alike + apart);
        ((share - NEGLIGIBLE) / (1.0 - 2.0 * NEGLIGIBLE)).clamp(0.0, 1.0)
    }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::Setup;
    use tidetable_rules::record::Strength;
    use tidetable_rules::{Game, Step};

    use super::super::reading::Readings;
    use super::super::{Challenger, Script};
    use super::*;
    use crate::{Bot, HasBots, play_out};

    /// What the first seat makes of its rival by its last choice, as a mean over some games.
    fn verdict(rival: fn() -> Box<dyn Bot<DeepSea>>) -> f32 {
        let of_game = |seed| {
            let (mut readings, mut thinkers, mut share) = (Readings::new(), Thinkers::new(), 0.5);
            let mut game = DeepSea::new(&Setup::new(2)).unwrap();
            let mut bots = [DeepSea::bot(Strength::Medium), rival()];
            play_out(&mut game, &mut bots, seed, |before, step| {
                let Step::Action(action) = step else { return };
                if before.seat() == Seat::FIRST {
                    share = thinkers.share(before);
                } else if let Some(by_rule) = readings.observe(before, action) {
                    thinkers.observe(before, action, by_rule);
                }
            });
            share
        };
        (0..10).map(of_game).sum::<f32>() / 10.0
    }

    #[test]
    fn a_rival_who_looks_ahead_is_told_from_a_script() {
        assert!(verdict(|| Box::new(Script::Grabber)) < 0.2);
        assert!(verdict(|| Box::new(Challenger { playouts: 200 })) > 0.6);
    }
}
