//! Expectimax over the turns to come, at a table where everyone plays as the network would.

use tidetable_rules::deep_sea::{Action, DeepSea, Phase};
use tidetable_rules::{Game, Step, Weight};

use super::judge::Judge;
use super::outlook::Outlook;

/// Follows each line of the dive under way for as long as it is likely enough to matter. So it goes
/// as many turns deep as it can afford, whether a roll has five outcomes or the ten of Boost.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub(super) judge: Judge<'a>,
    /// A line that is less likely than this is left to the judge.
    pub(super) least_chance: f32,
}

impl Search<'_> {
    pub(super) fn appeal(self, game: &DeepSea, action: Action) -> f32 {
        self.after(game, Step::Action(action), 1.0).appeal(game.seat())
    }

    /// `chance` is that of coming to `game` at all.
    fn outlook(self, game: &DeepSea, chance: f32) -> Outlook {
        match game.phase() {
            _ if chance < self.least_chance => self.judge.outlook(game, 0),
            Phase::Roll { .. } => self.over_rolls(game, chance),
            Phase::Declare | Phase::Keep(_) | Phase::Search => {
                let step = self.judge.choice(game).map(Step::Action);
                step.map(|step| self.after(game, step, chance)).unwrap_or_default()
            }
            _ => self.judge.outlook(game, 0),
        }
    }

    fn over_rolls(self, game: &DeepSea, chance: f32) -> Outlook {
        let total: Weight = game.outcomes().map(|(_, weight)| weight).sum();
        game.outcomes().fold(Outlook::default(), |sum, (roll, weight)| {
            let share = weight as f32 / total as f32;
            sum.plus(share, &self.after(game, Step::Outcome(roll), chance * share))
        })
    }

    #[inline(never)]
    fn after(self, game: &DeepSea, step: Step<DeepSea>, chance: f32) -> Outlook {
        let mut next = game.clone();
        next.play(step, &mut ()).map(|()| self.outlook(&next, chance)).unwrap_or_default()
    }
}
