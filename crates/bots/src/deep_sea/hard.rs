//! The strongest diver: it notes everyone's habits, and plays for the best chance to win.

use tidetable_rules::Step;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::habits::Company;
use super::judge::Judge;
use super::network::Network;
use crate::{Bot, Thinking};

pub(super) struct Hard {
    seen: Company,
}

impl Hard {
    pub(super) fn new() -> Self {
        Self { seen: Company::strangers() }
    }
}

impl Bot<DeepSea> for Hard {
    fn observe(&mut self, before: &DeepSea, step: Step<DeepSea>) {
        if let Step::Action(action) = step {
            self.seen.observe(before, action);
        }
    }

    fn choose(&mut self, game: &DeepSea, _: &mut Thinking) -> Option<Action> {
        let company = self.seen.with_expert(game.seat());
        let judge = Judge { network: Network::trained(), company: &company };
        judge.options(game, 1).best().map(|(action, _)| action)
    }
}
