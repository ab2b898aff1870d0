//! Tries each action in a few imagined dives, and takes the one that gains most on the others.

use tidetable_rules::deep_sea::{Action, DeepSea};
use tidetable_rules::{Game, Next, Step};

use super::Script;
use crate::{Bot, Thinking};

const PLAYOUTS: u32 = 60;

pub(super) struct Medium;

impl Bot<DeepSea> for Medium {
    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        game.actions().max_by_key(|&action| {
            (0..PLAYOUTS).filter_map(|_| lead_after_dive(game, action, thinking)).sum::<i32>()
        })
    }
}

fn lead_after_dive(start: &DeepSea, action: Action, thinking: &mut Thinking) -> Option<i32> {
    let mut game = start.clone();
    game.play(Step::Action(action), &mut ()).ok()?;
    while game.dive() == start.dive() {
        let step = match game.next() {
            Next::Choice(_) => Step::Action(Script::Thumb.choose(&game, thinking)?),
            Next::Chance => Step::Outcome(game.draw(thinking.luck.bits())?),
            Next::Over(_) => break,
        };
        game.play(step, &mut ()).ok()?;
    }
    let total: i32 = game.seats().map(|seat| i32::from(game.score(seat))).sum();
    Some(i32::from(game.score(start.seat())) * game.seat_count() as i32 - total)
}
