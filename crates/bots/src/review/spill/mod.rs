//! The Spill is judged in whole turns and whole spills: one action or one die says little.

mod ahead;
mod crew;
mod lesson;

use ahead::Ahead;
pub use crew::{CloseCall, Threat, Work, closest_call, crew_work};
pub use lesson::SpillLesson;
use tidetable_rules::spill::{Action, Outcome, Phase, Quadrant, Spill};
use tidetable_rules::{Game, Record, Seat, Step};

use super::passage::{difference, every_outcome};
use super::{Detail, Dice, Lesson, Passage, Reviewed, Rolls, after, better};
use crate::spill::{for_the_team, glance, well_played};
use crate::{Effort, Evaluate, WinChances};

/// The advised turn was picked for looking best, so it looks better than it is. This share of its
/// lead over a turn that was played comes back in the next few turns.
const FLATTERY: f32 = 0.25;

impl Reviewed for Spill {
    const NOISE: f32 = 0.08;

    fn chapter(&self) -> u16 {
        self.turn()
    }

    fn estimate(&self, detail: Detail) -> WinChances {
        if detail == Detail::Full && self.turn() > 0 {
            for_the_team(Ahead::of(&well_played(self)).chance())
        } else {
            self.win_chances()
        }
    }

    fn rate(&self, steps: &[Step<Self>], detail: Detail, passage: &mut Passage) -> Self {
        passage.seat = self.seat();
        match (self.phase(), steps) {
            (Phase::Keep(_), &[Step::Action(keep), ..]) => passage.choose(self, keep),
            (phase, _) if phase == Phase::Spill || self.turn() == 0 => {
                let game = follow_chance(self, steps, passage);
                passage.after = game.estimate(detail);
                match (detail, phase) {
                    (Detail::ChoicesOnly, _) => {}
                    (Detail::Full, Phase::Spill) => weigh_spill(self, &game, passage),
                    // The estimate beforehand stands in for the mean. In a set-up it is one.
                    _ => passage.luck = difference(game.win_chances(), passage.before),
                }
                game
            }
            _ if detail == Detail::Full => judge_turn_ahead(self, steps, passage),
            _ => judge_turn(self, steps, detail, passage),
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

/// Takes every step up to the next choice, or to the end of the set-up.
fn follow_chance(start: &Spill, steps: &[Step<Spill>], passage: &mut Passage) -> Spill {
    let mut game = start.clone();
    for &step in steps.iter().take_while(|step| matches!(step, Step::Outcome(_))) {
        game = after(&game, step);
        passage.to += 1;
        if game.turn() > start.turn() {
            break;
        }
    }
    game
}

/// Within a turn the estimate is that of the best way to finish it, so whatever it loses between
/// one card turned up and the next was given up.
fn judge_turn(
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
                passage.weigh(&every_outcome(&game, &Spill::win_chances));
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

/// The quick estimate says whether a turn fell short, so that the coach's own never does. The look
/// ahead says by how much.
fn judge_turn_ahead(start: &Spill, steps: &[Step<Spill>], passage: &mut Passage) -> Spill {
    let (before, advised) = (passage.before, well_played(start));
    passage.before = for_the_team(glance(&advised));
    let game = judge_turn(start, steps, Detail::Full, passage);
    passage.before = before;
    passage.after = if game == advised { before } else { game.estimate(Detail::Full) };
    if passage.cost() > 0.0 {
        let gap = (team(before) + team(passage.luck) - team(passage.after)).max(0.0);
        let flattery = if game.ending().is_some() { 0.0 } else { FLATTERY * gap };
        let cost = gap - flattery;
        passage.after = for_the_team(team(passage.after) + flattery);
        passage.choice = for_the_team(-cost);
        passage.stake = passage.stake.max(cost);
    }
    game
}

fn team(chances: WinChances) -> f32 {
    chances[Seat::FIRST.index()]
}

fn weigh_spill(start: &Spill, fallen: &Spill, passage: &mut Passage) {
    let ahead = Ahead::of(start);
    passage.luck = difference(passage.after, for_the_team(ahead.next_chance()));
    // The real spill is one more sample of how far a spill can go.
    let real = fallen.win_chances();
    let all = ahead.outcomes().map(for_the_team).chain([real]);
    passage.count_odds(real, &all.map(|chances| (chances, 1)).collect::<Vec<_>>());
}
