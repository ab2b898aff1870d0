//! Win chances that look through the next spill, and the turn that answers it.
//!
//! The network cannot see that the next specialist can finish the goals, or cannot save the sick
//! bay. A search can, so spills are sampled and each is searched.

use tidetable_rules::spill::Spill;
use tidetable_rules::{Game, Step};

use crate::Luck;
use crate::review::after;
use crate::spill::{glance, well_played};

/// How many spills are searched in a game that is all but decided. An even game has three times as
/// many.
const FEWEST: u32 = 12;
/// How many are only glanced at. A multiple of 24 lets each die try every sector.
const GLANCES: u32 = 240;

/// One way that a spill could fall.
struct Sample {
    /// The game once the turn after it has been played well.
    end: Spill,
    /// How much better than the mean of all spills it looked at a glance. This averages nothing, so
    /// taking it off keeps the samples' mean and leaves far less noise.
    luck: f32,
}

/// What may come of a spill.
pub(super) struct Ahead(Vec<Sample>);

impl Ahead {
    /// For a game between two turns, or at its end.
    pub(super) fn of(game: &Spill) -> Self {
        let chance = glance(game);
        let count = FEWEST * (1.5 + 8.0 * chance * (1.0 - chance)) as u32;
        Self::sampled(game, count, GLANCES, game.turn().into())
    }

    fn sampled(game: &Spill, count: u32, glances: u32, seed: u64) -> Self {
        let usual = mean(spills(game, glances, !seed).iter().map(glance));
        let sample = |fallen| Sample { end: well_played(fallen), luck: glance(fallen) - usual };
        Self(spills(game, count, seed).iter().map(sample).collect())
    }

    /// The chance before the spill.
    pub(super) fn chance(&self) -> f32 {
        self.unclamped_chance().clamp(0.0, 1.0)
    }

    fn unclamped_chance(&self) -> f32 {
        mean(self.0.iter().map(|it| glance(&it.end) - it.luck))
    }

    /// The mean of what [`Ahead::chance`] will be a turn later. One more spill after each is enough
    /// for a mean.
    pub(super) fn next_chance(&self) -> f32 {
        let further = |(Sample { end, luck }, place): (&Sample, u64)| {
            let seed = place << u16::BITS | u64::from(end.turn());
            Self::sampled(end, 1, GLANCES / 10, seed).unclamped_chance() - luck
        };
        mean(self.0.iter().zip(1..).map(further)).clamp(0.0, 1.0)
    }

    /// The quick estimate after each spill.
    pub(super) fn outcomes(&self) -> impl Iterator<Item = f32> {
        self.0.iter().map(|it| glance(&it.end))
    }
}

fn mean(values: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = values.fold((0.0, 0.0), |(sum, count), value| (sum + value, count + 1.0));
    sum / count
}

/// Ways that the spill could fall. Each die's bits are spread evenly over the samples, in an order
/// of its own, which leaves less noise than plain sampling does.
fn spills(start: &Spill, count: u32, seed: u64) -> Vec<Spill> {
    let mut luck = Luck::new(seed);
    let mut games = vec![start.clone(); count as usize];
    let share = u32::MAX / count;
    while games.iter().any(|game| game.outcomes().next().is_some()) {
        for place in 1..count {
            games.swap(place as usize, luck.below(place + 1) as usize);
        }
        for (game, place) in games.iter_mut().zip(0..) {
            if let Some(die) = game.draw(place * share + luck.below(share)) {
                *game = after(game, Step::Outcome(die));
            }
        }
    }
    games
}
