//! Deep Sea is judged step by step, except that a diver's chips are turned over as one.

mod lesson;

pub use lesson::DiveLesson;
use tidetable_rules::deep_sea::{Action, DeepSea, Outcome, Phase};
use tidetable_rules::{Record, Step};

use super::passage::every_outcome;
use super::{Detail, Dice, Lesson, Passage, Reviewed, Rolls};

impl Reviewed for DeepSea {
    const NOISE: f32 = 0.03;

    fn chapter(&self) -> u16 {
        if self.phase() == Phase::DrawStarter { 0 } else { self.dive().into() }
    }

    fn rate(&self, steps: &[Step<Self>], detail: Detail, passage: &mut Passage) -> Self {
        passage.seat = self.seat();
        let is_revealing =
            |game: &Self| matches!(game.phase(), Phase::Reveal(_)) && game.seat() == self.seat();
        let mut game = self.clone();
        for &step in steps {
            if let Step::Action(action) = step {
                return passage.choose(&game, action);
            }
            let next = passage.follow(&game, step);
            if detail != Detail::ChoicesOnly {
                passage.weigh(&every_outcome(&game));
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
