//! Fixed ways to play, kept as yardsticks.

use tidetable_rules::Game;
use tidetable_rules::spill::{Action, Phase, Spill};

use super::medium::Medium;
use super::planner::{Planner, Strategy};
use crate::{Bot, Thinking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Keeps the first card dealt, and ends every turn at once.
    Idle,
    /// Searches like `medium`, but only ever returns oil.
    Returner,
    /// Takes every extra action, to empty the bag, and uses `medium`'s search only to survive.
    Drainer,
}

impl Script {
    pub fn bot(self) -> Box<dyn Bot<Spill>> {
        Box::new(Planner::new(self))
    }
}

impl Strategy for Script {
    fn plan(&self, game: &Spill, thinking: &Thinking) -> Vec<Action> {
        let no_goals = Medium { goals: 0.0, ..Medium::GOALS };
        match (self, game.phase()) {
            (Self::Idle, Phase::Act) => vec![Action::EndTurn],
            (Self::Idle, _) => game.actions().take(1).collect(),
            (Self::Returner, _) => {
                let allows = |action| matches!(action, Action::Return(_));
                Medium { allows, ..no_goals }.plan(game, thinking)
            }
            (Self::Drainer, _) if game.check(Action::Extra).is_ok() => {
                vec![Action::Extra]
            }
            (Self::Drainer, _) => Medium { bag: 1.0, ..no_goals }.plan(game, thinking),
        }
    }
}
