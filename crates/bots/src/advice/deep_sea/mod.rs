//! Advice for a diver.

mod case;
mod deciding;
mod facts;
mod reason;

pub use deciding::{DiveCase, dive_case};
use facts::Facts;
pub use reason::DiveReason;
use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea};
use tidetable_rules::record::Strength;

use super::{Advise, after};
use crate::{HasBots, Thinking};

impl Advise for DeepSea {
    type Reason = DiveReason;

    const CLOSE: f32 = 0.01;

    fn options(&self, thinking: &mut Thinking) -> Vec<Vec<Action>> {
        let favourite = Self::bot(Strength::Hard).choose(self, thinking);
        // Of the pairs of dice that lead to one tile, the table offers the highest.
        let mut actions: Vec<Action> = self.actions().collect();
        actions.reverse();
        let end = after(self, favourite.as_slice());
        let favourite = actions.iter().find(|&&action| after(self, &[action]) == end);
        favourite.into_iter().chain(&actions).map(|&action| vec![action]).collect()
    }

    fn reasons(&self, option: &[Action], over: Option<&[Action]>) -> Vec<DiveReason> {
        let Some(&action) = option.first() else { return Vec::new() };
        let facts = Facts::new(self);
        match over {
            Some(&[other, ..]) => case::case_for(&facts, action, other),
            _ => facts.plain(action).into_iter().collect(),
        }
    }
}
