//! A practised player who goes for points, and never minds who is ahead.

use tidetable_rules::Step;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::habits::Company;
use super::judge::Judge;
use crate::{Bot, Thinking};

/// By how many points it may misjudge a choice, either way.
const BLUR: f32 = 2.0;

pub(super) struct Medium {
    seen: Company,
}

impl Medium {
    pub(super) fn new() -> Self {
        Self { seen: Company::strangers() }
    }
}

impl Bot<DeepSea> for Medium {
    fn observe(&mut self, before: &DeepSea, step: Step<DeepSea>) {
        if let Step::Action(action) = step {
            self.seen.observe(before, action);
        }
    }

    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        let company = self.seen.with_expert(game.seat());
        let options = Judge::trained(&company).options(game, 0);
        let best = options.best_by(&mut |_, outlook| {
            outlook.points[game.seat().index()] + BLUR * thinking.luck.spread()
        });
        best.map(|(action, _)| action)
    }
}
