//! The weakest yardstick, for any game.

use tidetable_rules::Game;

use crate::{Bot, Thinking};

/// Picks evenly among the legal actions.
#[derive(Clone, Copy, Debug)]
pub struct Random;

impl<G: Game> Bot<G> for Random {
    #[inline]
    fn choose(&mut self, game: &G, thinking: &mut Thinking) -> Option<G::Action> {
        let pick = thinking.luck.below(game.actions().count() as u32);
        game.actions().nth(pick as usize)
    }
}
