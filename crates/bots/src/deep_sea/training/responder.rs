//! A diver that plays by a network in training, to see what it has learned.

use tidetable_rules::Step;
use tidetable_rules::deep_sea::{Action, DeepSea};

use crate::deep_sea::habits::Company;
use crate::deep_sea::judge::Judge;
use crate::deep_sea::network::Network;
use crate::{Bot, Thinking};

/// It rates each action over its own turn, knowing its rivals' habits.
#[derive(Clone)]
pub struct Responder {
    network: Network,
    seen: Company,
}

impl Responder {
    pub(super) fn new(network: Network) -> Self {
        Self { network, seen: Company::strangers() }
    }
}

impl Bot<DeepSea> for Responder {
    fn observe(&mut self, before: &DeepSea, step: Step<DeepSea>) {
        if let Step::Action(action) = step {
            self.seen.observe(before, action);
        }
    }

    fn choose(&mut self, game: &DeepSea, _: &mut Thinking) -> Option<Action> {
        let company = self.seen.with_expert(game.seat());
        Some(Judge::new(&self.network, &company).options(game, 1).best()?.0)
    }
}
