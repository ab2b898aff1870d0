//! The Spill is judged in whole turns and whole spills: one action or one die says little.

mod crew;
mod lesson;

pub use crew::{CloseCall, Threat, Work, closest_call, crew_work};
pub use lesson::SpillLesson;
use tidetable_rules::spill::{Action, Outcome, Phase, Quadrant, Spill};
use tidetable_rules::{Game, Record, Seat, Step, Weight};

use super::passage::{difference, every_outcome};
use super::{Detail, Dice, Lesson, Passage, Reviewed, Rolls, after, better};
use crate::{Effort, Evaluate, Luck, WinChances};

/// How many other spills one is weighed against. A multiple of 24 lets each die try every sector.
const SAMPLES: u32 = 48;

impl Reviewed for Spill {
    const NOISE: f32 = 0.08;

    fn chapter(&self) -> u16 {
        self.turn()
    }

    fn rate(&self, steps: &[Step<Self>], detail: Detail, passage: &mut Passage) -> Self {
        passage.seat = self.seat();
        match (self.phase(), steps) {
            (Phase::Keep(_), &[Step::Action(keep), ..]) => passage.choose(self, keep),
            (phase, _) if phase == Phase::Spill || self.turn() == 0 => {
                let game = follow_chance(self, steps, passage);
                match (detail, phase) {
                    (Detail::ChoicesOnly, _) => {}
                    (Detail::Full, Phase::Spill) => weigh_spill(self, passage),
                    // The estimate beforehand stands in for the mean. In a set-up it is one.
                    _ => passage.luck = difference(passage.after, passage.before),
                }
                game
            }
            _ => follow_turn(self, steps, detail, passage),
        }
    }

    fn thrown(record: &Record<Self>) -> Vec<Rolls> {
        let even = |dice, last| Rolls::new(dice, &mut (1..=last).map(|value| (value, 1)));
        let mut quadrants = even(Dice::Quadrants, Quadrant::ALL.len() as u8);
        let mut faces = even(Dice::Faces, 6);
        for (game, step) in record.history() {
            // The set-up's dice are left out, since it drops some of them again.
            if let (Phase::Spill, Step::Outcome(Outcome::Oil(sector))) = (game.phase(), step) {
                quadrants.add(sector.quadrant().index() as u8 + 1);
                faces.add(sector.face());
            }
        }
        vec![quadrants, faces]
    }

    fn lesson(&self, played: &[Action], better: &[Action]) -> Lesson {
        SpillLesson::of(self, played, better).map_or(Lesson::Other, Lesson::Spill)
    }
}

/// Takes every step up to the next choice.
fn follow_chance(start: &Spill, steps: &[Step<Spill>], passage: &mut Passage) -> Spill {
    let mut game = start.clone();
    for &step in steps.iter().take_while(|step| matches!(step, Step::Outcome(_))) {
        game = after(&game, step);
        passage.to += 1;
    }
    passage.after = game.win_chances();
    game
}

/// Within a turn the estimate is that of the best way to finish it, so whatever it loses between
/// one card turned up and the next was given up.
fn follow_turn(
    start: &Spill,
    steps: &[Step<Spill>],
    detail: Detail,
    passage: &mut Passage,
) -> Spill {
    let mut game = start.clone();
    let mut from_cards = 0.0;
    for &step in steps {
        if let Step::Outcome(_) = step {
            let unseen = game.win_chances();
            let next = passage.follow(&game, step);
            from_cards += team(passage.after) - team(unseen);
            if detail == Detail::Full {
                passage.weigh(&every_outcome(&game));
            }
            game = next;
        } else {
            game = after(&game, step);
            passage.to += 1;
        }
        if step == Step::Action(Action::EndTurn) {
            break;
        }
    }
    passage.after = game.win_chances();
    // A turn that beats the estimate's best shows the estimate wrong, which is remainder.
    let mut cost = (team(difference(passage.before, passage.after)) + from_cards).max(0.0);
    // Nor is a turn a mistake unless a better one can be shown.
    let turn = &steps[..passage.to - passage.from];
    if cost > Spill::NOISE && better(start, turn, start.seat(), Effort::Low).is_none() {
        cost = Spill::NOISE;
    }
    passage.choice[..game.seat_count()].fill(-cost);
    let mut idle = start.clone();
    let idled = idle.play(Step::Action(Action::EndTurn), &mut ());
    let idle_cost = idled.map_or(0.0, |()| team(passage.before) - team(idle.win_chances()));
    passage.stake = cost.max(idle_cost);
    game
}

fn team(chances: WinChances) -> f32 {
    chances[Seat::FIRST.index()]
}

fn weigh_spill(start: &Spill, passage: &mut Passage) {
    passage.weigh(&other_spills(start));
    // The real spill is one more sample of how far a spill can go.
    passage.odds = (passage.odds * SAMPLES as f32 + 1.0) / (SAMPLES + 1) as f32;
}

/// Ways that the spill could have fallen. Each die's bits are spread evenly over the samples, in an
/// order of its own, which leaves less noise than plain sampling does.
fn other_spills(start: &Spill) -> Vec<(WinChances, Weight)> {
    let mut luck = Luck::new(start.turn().into());
    let mut games = vec![start.clone(); SAMPLES as usize];
    let share = u32::MAX / SAMPLES;
    for _ in 0..start.falling() {
        for place in 1..SAMPLES {
            games.swap(place as usize, luck.below(place + 1) as usize);
        }
        for (game, place) in games.iter_mut().zip(0..) {
            if let Some(die) = game.draw(place * share + luck.below(share)) {
                *game = after(game, Step::Outcome(die));
            }
        }
    }
    games.iter().map(|game| (game.win_chances(), 1)).collect()
}
