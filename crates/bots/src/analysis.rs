//! Win chances that sharpen with work, for the analysis board.
//!
//! A playout has every seat play well for a stretch, and rates where that ends. The luck of its
//! dice, as the estimate sees it, is then taken off. Luck averages nothing, so the mean stays the
//! same and needs far fewer playouts.

use tidetable_rules::{Game, Next, Seat, Step, Weight};

use crate::{Evaluate, Luck, WinChances};

/// A mean lies within this many standard errors of the truth 19 times in 20.
const STANDARD_ERRORS: f64 = 1.96;

/// ```
/// use tidetable_bots::analysis::{Estimate, PlayOut};
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::{Game, Seat};
///
/// let game = DeepSea::new(&Setup::new(2))?;
/// let estimate: Estimate = (0..8).map(|number| game.sample(number)).collect();
/// assert!((estimate.chance(Seat::FIRST) - 0.5).abs() < 0.1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait PlayOut: Evaluate {
    /// What the playout with this number makes of the position: always the same, and with the same
    /// dice for every position. One alone may lie outside 0 to 1.
    fn sample(&self, number: u32) -> WinChances;
}

/// The mean of some playouts, and how sure it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Estimate {
    count: u32,
    sums: [f64; Seat::MAX],
    squares: [f64; Seat::MAX],
}

impl Estimate {
    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn chance(&self, seat: Seat) -> f32 {
        (self.sums[seat.index()] / f64::from(self.count.max(1))).clamp(0.0, 1.0) as f32
    }

    /// How far endless playouts would move the chance, at most, 19 times in 20.
    pub fn margin(&self, seat: Seat) -> f32 {
        if self.count < 2 {
            return 1.0;
        }
        let (count, sum) = (f64::from(self.count), self.sums[seat.index()]);
        let variance = (self.squares[seat.index()] - sum * sum / count).max(0.0) / (count - 1.0);
        (STANDARD_ERRORS * (variance / count).sqrt()) as f32
    }

    /// Whether it leads another by more than chance explains.
    pub fn is_surely_above(&self, other: &Self, seat: Seat) -> bool {
        let (one, two) = (self.margin(seat), other.margin(seat));
        self.chance(seat) - other.chance(seat) > (one * one + two * two).sqrt()
    }
}

impl Extend<WinChances> for Estimate {
    fn extend<I: IntoIterator<Item = WinChances>>(&mut self, samples: I) {
        for sample in samples {
            self.count += 1;
            for (seat, chance) in sample.map(f64::from).into_iter().enumerate() {
                self.sums[seat] += chance;
                self.squares[seat] += chance * chance;
            }
        }
    }
}

impl FromIterator<WinChances> for Estimate {
    fn from_iter<I: IntoIterator<Item = WinChances>>(samples: I) -> Self {
        let mut estimate = Self::default();
        estimate.extend(samples);
        estimate
    }
}

/// Plays on until `is_far_enough`. `guess` is a quick rating, by which luck is measured.
pub(crate) fn sample<G: Evaluate>(
    start: &G,
    number: u32,
    mut choose: impl FnMut(&G) -> Option<G::Action>,
    guess: impl Fn(&G) -> WinChances,
    mut is_far_enough: impl FnMut(&G) -> bool,
) -> WinChances {
    let (mut game, mut dice) = (start.clone(), Luck::new(number.into()));
    let mut luck = WinChances::default();
    while !is_far_enough(&game) {
        let step = match game.next() {
            Next::Choice(_) => choose(&game).map(Step::Action),
            Next::Chance => {
                let drawn = game.draw(dice.bits());
                drawn.inspect(|&it| add_luck(&mut luck, &game, it, &guess)).map(Step::Outcome)
            }
            Next::Over(_) => None,
        };
        if step.is_none_or(|step| game.play(step, &mut ()).is_err()) {
            break;
        }
    }
    let reached = game.win_chances();
    std::array::from_fn(|seat| reached[seat] - luck[seat])
}

/// Adds how much better `drawn` is than the mean of all that chance could have brought.
fn add_luck<G: Game>(
    luck: &mut WinChances,
    game: &G,
    drawn: G::Outcome,
    guess: impl Fn(&G) -> WinChances,
) {
    let total: Weight = game.outcomes().map(|(_, weight)| weight).sum();
    for (outcome, weight) in game.outcomes() {
        let mut next = game.clone();
        _ = next.play(Step::Outcome(outcome), &mut ());
        let share = f32::from(outcome == drawn) - weight as f32 / total as f32;
        luck.iter_mut().zip(guess(&next)).for_each(|(luck, chance)| *luck += share * chance);
    }
}
