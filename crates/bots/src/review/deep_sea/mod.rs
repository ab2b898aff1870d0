//! Deep Sea is judged step by step, except that a diver's chips are turned over as one.

mod ahead;
mod lesson;

pub use lesson::DiveLesson;
use tidetable_rules::deep_sea::{Action, DeepSea, Outcome, Phase};
use tidetable_rules::{Record, Step};

use super::passage::{difference, every_outcome};
use super::{Detail, Dice, Lesson, Passage, Reviewed, Rolls, after};
use crate::{Evaluate, WinChances};

impl Reviewed for DeepSea {
    const NOISE: f32 = 0.03;

    fn chapter(&self) -> u16 {
        if self.phase() == Phase::DrawStarter { 0 } else { self.dive().into() }
    }

    fn estimate(&self, detail: Detail) -> WinChances {
        if detail == Detail::Full { ahead::chances(self) } else { self.win_chances() }
    }

    fn rate(&self, steps: &[Step<Self>], detail: Detail, passage: &mut Passage) -> Self {
        passage.seat = self.seat();
        let is_revealing =
            |game: &Self| matches!(game.phase(), Phase::Reveal(_)) && game.seat() == self.seat();
        let mut game = self.clone();
        for &step in steps {
            if let Step::Action(action) = step {
                let next = passage.choose(&game, action);
                if detail == Detail::Full {
                    judge_ahead(&game, &next, passage);
                }
                return next;
            }
            let next = after(&game, step);
            let real = next.estimate(detail);
            (passage.to, passage.after) = (passage.to + 1, real);
            if detail != Detail::ChoicesOnly {
                let estimate = |it: &Self| if *it == next { real } else { it.estimate(detail) };
                passage.weigh(&every_outcome(&game, &estimate));
            }
            game = next;
            if !is_revealing(self) || !is_revealing(&game) {
                break;
            }
        }
        game
    }

    fn thrown(record: &Record<Self>) -> Vec<Rolls> {
        let start = record.start();
        let fair = || start.rolls().iter().map(|&(roll, weight)| (roll.total(), weight));
        let mut rolls: Vec<_> =
            start.seats().map(|seat| Rolls::new(Dice::Of(seat), &mut fair())).collect();
        for (game, step) in record.history() {
            if let Step::Outcome(Outcome::Roll(roll)) = step {
                rolls[game.seat().index()].add(roll.total());
            }
        }
        rolls
    }

    fn lesson(&self, played: &[Action], better: &[Action]) -> Lesson {
        match (played, better) {
            (&[played, ..], &[better, ..]) => Lesson::Dive(DiveLesson::of(self, played, better)),
            _ => Lesson::Other,
        }
    }
}

/// The quick estimate has said whether a choice fell short, so that the coach's own never does. The
/// look ahead says by how much, and what it did to the others.
fn judge_ahead(game: &DeepSea, next: &DeepSea, passage: &mut Passage) {
    let is_sound = ahead::well_played(game) == ahead::well_played(next);
    passage.after = if is_sound { passage.before } else { ahead::chances(next) };
    let (chooser, change) = (passage.seat.index(), difference(passage.after, passage.before));
    let cost = if passage.cost() > 0.0 { (-change[chooser]).max(0.0) } else { 0.0 };
    // What else the chooser's chance moved by shows the estimate wrong. That is remainder, for the
    // chooser and for the rivals whom it came from.
    let unexplained = change[chooser] + cost;
    let rivals = if unexplained > 0.0 { passage.before } else { passage.after };
    let their_sum = (1.0 - rivals[chooser]).max(f32::EPSILON);
    passage.choice = std::array::from_fn(|at| change[at] + unexplained * rivals[at] / their_sum);
    passage.choice[chooser] = -cost;
    passage.stake = passage.stake.max(cost);
}
