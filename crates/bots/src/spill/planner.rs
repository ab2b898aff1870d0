//! A bot that plans a turn once, and then plays it an action at a time.

use tidetable_rules::spill::{Action, Spill};
use tidetable_rules::{Game, Next, Step};

use crate::{Bot, Thinking};

/// A way of planning turns.
pub(super) trait Strategy {
    /// The actions from here to the end of the turn, or to the next card turned up.
    fn plan(&self, game: &Spill, thinking: &Thinking) -> Vec<Action>;
}

pub(super) struct Planner<S> {
    strategy: S,
    /// The state that the rest of the plan is for. In any other, the bot plans afresh.
    expected: Option<Spill>,
    rest: std::vec::IntoIter<Action>,
}

impl<S> Planner<S> {
    pub(super) fn new(strategy: S) -> Self {
        Self { strategy, expected: None, rest: Vec::new().into_iter() }
    }
}

impl<S: Strategy> Bot<Spill> for Planner<S> {
    fn choose(&mut self, game: &Spill, thinking: &mut Thinking) -> Option<Action> {
        let Next::Choice(_) = game.next() else { return None };
        if self.expected.as_ref() != Some(game) || self.rest.len() == 0 {
            self.rest = self.strategy.plan(game, thinking).into_iter();
        }
        let action = self.rest.next()?;
        self.expected.insert(game.clone()).play(Step::Action(action), &mut ()).ok()?;
        Some(action)
    }
}
