//! A beginner: grabs early, always wants a second treasure, and watches the gauge but not the other
//! divers.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading};

use super::script::follow;
use crate::{Bot, Thinking};

pub(super) struct Easy;

impl Bot<DeepSea> for Easy {
    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        let diver = game.diver(game.seat());
        let (air, depth, load) = (game.air(), diver.depth(), diver.load());
        // From one choice to the next, it is a little more or less bold.
        let daring = thinking.luck.below(5) as u8;
        let turns = load >= 2 || (load == 1 && air + daring < depth + 14);
        let takes = match diver.heading() {
            Heading::Down => depth + daring >= 6,
            Heading::Up => load == 0 || (load == 1 && depth <= 4 + daring),
        };
        follow(game, turns, takes, load > 2 && air < 2 * depth)
    }
}
