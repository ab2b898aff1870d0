//! Deep Sea Adventure: where a roll leads, what a chip is worth, and who gets home.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Level, Treasure};
use tidetable_rules::{Seat, Weight};

use super::Swim;

/// Each depth that the next roll can reach, nearest first, with its chance. Where the diver picks
/// two of three dice, that is the chance of having the depth on offer, so they add up to over 1.
///
/// ```
/// use tidetable_bots::odds::landings;
/// use tidetable_rules::Game;
/// use tidetable_rules::deep_sea::{DeepSea, Heading, Setup};
///
/// let game = DeepSea::new(&Setup::new(2))?;
/// assert_eq!(landings(&game, Heading::Down, false)[2], (4, 1.0 / 3.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn landings(game: &DeepSea, heading: Heading, boosted: bool) -> Vec<(u8, f32)> {
    let total: Weight = game.rolls().iter().map(|&(_, weight)| weight).sum();
    let chance_of = |depth| {
        let leads_there = |sum| game.destination(game.seat(), heading, sum) == depth;
        let rolls =
            game.rolls().iter().filter(|&&(roll, _)| game.sums(roll, boosted).any(leads_there));
        rolls.map(|&(_, weight)| weight).sum::<Weight>() as f32 / total as f32
    };
    game.reach(heading, boosted).into_iter().map(|depth| (depth, chance_of(depth))).collect()
}

/// The mean points of a face-down treasure, given the chips that have been turned over.
pub fn worth(game: &DeepSea, treasure: Treasure) -> f32 {
    treasure.chips().map(|level| chip_worth(game, level)).sum()
}

/// The mean points of all that a diver carries.
pub(crate) fn carried_worth(game: &DeepSea, seat: Seat) -> f32 {
    game.diver(seat).chips().fold(0.0, |sum, level| sum + chip_worth(game, level))
}

fn chip_worth(game: &DeepSea, level: Level) -> f32 {
    let (points, chips) = level.values().fold((0, 0), |(points, chips), value| {
        (points + value.points() * game.unseen(value), chips + game.unseen(value))
    });
    f32::from(points) / f32::from(chips.max(1))
}

/// The chance that the diver whose turn it is gets home after an action, or after the roll that is
/// due if there is none. `None` where the question makes no sense, as when chips are sinking.
///
/// It is exact if the other divers stay where they are with the loads that they have, and this one
/// turns back at the first chance, takes and drops nothing more, and picks the dice and boosts that
/// are best for getting home. A diver going down empty-handed takes the first treasure landed on.
pub fn home_chance(game: &DeepSea, action: Option<Action>) -> Option<f32> {
    Swim::new(game, game.seat()).after(action)
}
