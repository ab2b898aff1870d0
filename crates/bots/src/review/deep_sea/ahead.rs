//! Win chances that look some turns ahead, over every roll, with everyone playing soundly.

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::{Game, Next, Step, Weight};

use crate::WinChances;
use crate::deep_sea::{glance, sound_action};
use crate::review::after;
use crate::review::passage::successors;

/// A line is followed while its likelihood, times the [`doubt`] where it stands, is above this.
const WORTH_FOLLOWING: f32 = 0.004;
/// No step counts as likelier than this, so that every line comes to an end.
const LIKELIEST: f32 = 0.8;

pub(super) fn chances(game: &DeepSea) -> WinChances {
    follow(&well_played(game), 1.0)
}

/// The game after sound choices, up to the next roll or chip.
pub(super) fn well_played(game: &DeepSea) -> DeepSea {
    let mut game = game.clone();
    while let Some(action) = sound_action(&game) {
        game = after(&game, Step::Action(action));
    }
    game
}

fn follow(game: &DeepSea, likelihood: f32) -> WinChances {
    let at_a_glance = glance(game);
    if likelihood * doubt(game, at_a_glance) <= WORTH_FOLLOWING {
        return at_a_glance;
    }
    let game = well_played(game);
    if game.next() != Next::Chance {
        return glance(&game);
    }
    let total: Weight = game.outcomes().map(|(_, weight)| weight).sum();
    successors(&game).iter().fold(WinChances::default(), |sum, (next, weight)| {
        let share = *weight as f32 / total as f32;
        let chances = follow(next, likelihood * share.min(LIKELIEST));
        std::array::from_fn(|seat| sum[seat] + share * chances[seat])
    })
}

/// How far wrong a glance may be, from 0 to 1: most in an open game, and in its last dive.
fn doubt(game: &DeepSea, chances: WinChances) -> f32 {
    let openness = 1.0 - chances.iter().map(|chance| chance * chance).sum::<f32>();
    openness / (1.0 + 2.0 * f32::from(game.variants().dives() - game.dive()))
}
