//! `medium`: the best single turn, judged by rules of thumb in action points.

use tidetable_rules::spill::{Action, Card, DICE_A_CUBE, Depth, FaceUp, Goal, Offer, Phase, Power};
use tidetable_rules::spill::{PowerKind, Quadrant, Species, Spill};

use super::planner::Strategy;
use super::search::{DECIDED, Found, Search};
use crate::Thinking;

/// A wider search wins no more: the rules of thumb are the limit.
const WIDTH: usize = 4;

// What each of these is worth, in action points.
const DIE_TO_REMOVE: f32 = 4.0;
const ANIMAL_TO_RESCUE: f32 = 2.0;
const CONTAMINATED_TO_RESCUE: f32 = 3.5;
const CUBE: f32 = 3.5;
const DIE_AT_SEA: f32 = 0.2;
const SECOND_DIE: f32 = 0.7;
const ANIMAL_IN_LINE: f32 = 0.8;
const CONTAMINATED_IN_LINE: f32 = 1.2;
const DIE_TO_COME: f32 = 1.5;
const BOOM_CATCH: f32 = 0.9;
const TRACK_STEP: f32 = 0.7;
const DIE_BY_A_SHIP: f32 = 0.2;

// By how many there are.
const SPILL_OUTS: [f32; 8] = [0.0, 1.2, 2.8, 5.2, 8.8, 16.0, 32.0, 48.0];
const SICK_OF_A_KIND: [f32; 5] = [0.0, 1.8, 6.3, 21.0, 42.0];
const SICK_KINDS: [f32; 7] = [0.0, 0.0, 0.0, 0.4, 1.4, 5.0, 21.0];

#[derive(Clone, Copy)]
pub(super) struct Medium {
    /// How much the win card counts, from 0 to 1.
    pub(super) goals: f32,
    /// What each die still in the bag costs.
    pub(super) bag: f32,
    pub(super) allows: fn(Action) -> bool,
}

impl Medium {
    pub(super) const GOALS: Self = Self { goals: 1.0, bag: 0.0, allows: |_| true };

    pub(super) fn search(&self, game: &Spill, out_of_time: &dyn Fn() -> bool) -> Found {
        let judge = |game: &Spill| self.score(game);
        Search::new(&judge, WIDTH, self.allows).run(game, out_of_time)
    }

    pub(super) fn score(&self, game: &Spill) -> f32 {
        let ending = match game.verdict() {
            Some(ending) if ending.is_win() => return DECIDED,
            Some(_) => -2.0 * DECIDED,
            None => 0.0,
        };
        let to_do = self.goals * work_left(game) + self.bag * f32::from(game.bag());
        ending + resources(game) + berths(game) - to_do - harm(game) - coming_oil(game)
    }
}

impl Strategy for Medium {
    fn plan(&self, game: &Spill, thinking: &Thinking) -> Vec<Action> {
        if let Phase::Keep([first, second]) = game.phase() {
            let is_better = cube_worth(game, second) > cube_worth(game, first);
            return vec![Action::Keep(if is_better { second } else { first })];
        }
        self.search(game, thinking.out_of_time).turn
    }
}

fn at(table: &[f32], count: u8) -> f32 {
    table[usize::from(count).min(table.len() - 1)]
}

/// How many more animals make `sets` full sets.
pub(crate) fn short_of_sets(game: &Spill, sets: u8) -> u8 {
    Species::ALL.iter().map(|&species| sets.saturating_sub(game.rescued()[species])).sum()
}

/// How many more animals make `count` of one species. One that must be healed first counts triple.
pub(super) fn short_of_one_species(game: &Spill, count: u8) -> u8 {
    let short = |species| {
        let spare = game.pack().animals_of(species).checked_sub(count)?;
        let to_heal = game.sick_bay()[species].saturating_sub(spare);
        Some(count.saturating_sub(game.rescued()[species]) + 2 * to_heal)
    };
    Species::ALL.into_iter().filter_map(short).fold(u8::MAX, u8::min)
}

/// What the goals still need, in action points.
pub(super) fn work_left(game: &Spill) -> f32 {
    let work = |goal: Goal| {
        let count = game.progress(goal).count;
        let short = f32::from(goal.target().saturating_sub(count));
        match goal {
            Goal::Removed(_) => DIE_TO_REMOVE * short,
            Goal::Sets(sets) => ANIMAL_TO_RESCUE * f32::from(short_of_sets(game, sets)),
            Goal::Animals(_) => ANIMAL_TO_RESCUE * 0.9 * short,
            Goal::OneSpecies(count) => {
                ANIMAL_TO_RESCUE * 1.5 * f32::from(short_of_one_species(game, count))
            }
            Goal::Contaminated(_) => CONTAMINATED_TO_RESCUE * short,
            Goal::SpillOutsAtMost(most) => 3.0 * f32::from(count.saturating_sub(most)),
        }
    };
    game.targets().iter().copied().map(work).sum()
}

/// The oil and sickness that are there, and the animals that one more die would hit.
fn harm(game: &Spill) -> f32 {
    let (sea, danger) = (game.sea(), game.danger());
    let sick = Species::ALL.iter().map(|&species| at(&SICK_OF_A_KIND, danger.sick_bay[species]));
    let mut harm = DIE_AT_SEA * f32::from(sea.dice())
        + SECOND_DIE * f32::from(sea.oiled(Depth::Middle).len())
        + at(&SPILL_OUTS, danger.spill_outs)
        + sick.sum::<f32>()
        + at(&SICK_KINDS, danger.sick_bay.kinds());
    for (below, depth) in [(Depth::Inner, Depth::Middle), (Depth::Middle, Depth::Outer)] {
        let next_in_line = sea.oiled(below) - sea.oiled(depth);
        harm += ANIMAL_IN_LINE * f32::from((next_in_line & sea.inhabited(depth)).len())
            + CONTAMINATED_IN_LINE * f32::from((next_in_line & sea.contaminated(depth)).len());
    }
    harm
}

fn coming_oil(game: &Spill) -> f32 {
    let booms: u8 = Quadrant::ALL.iter().map(|&quadrant| game.boom(quadrant)).sum();
    let dice = f32::from(game.pool()) - f32::from(game.stem());
    DIE_TO_COME * dice - BOOM_CATCH * f32::from(booms) + TRACK_STEP * f32::from(game.track())
}

/// A ship that waits beside oil can start work at once.
fn berths(game: &Spill) -> f32 {
    DIE_BY_A_SHIP
        * f32::from(game.team().iter().map(|member| game.sea().oil(member.ship)).sum::<u8>())
}

/// Cubes to come, cubes in hand, and cubes on cards.
fn resources(game: &Spill) -> f32 {
    let next_set = 6 - short_of_sets(game, game.rescued().sets() + 1);
    let cubes = f32::from(game.cubes())
        + f32::from(game.removed() % DICE_A_CUBE) / 4.0
        + f32::from(next_set) / 8.0;
    let held = |face_up: &FaceUp| {
        let Some(offer) = face_up.offer() else { return 0.0 };
        // A power is worth more used than held, and more held than half paid for.
        let share = if face_up.cubes == offer.cubes { 0.7 } else { 0.6 };
        share * f32::from(face_up.cubes) * offer_worth(game, offer)
    };
    CUBE * cubes + game.cards().iter().flatten().map(held).sum::<f32>()
}

/// What a cube buys on the card's better line.
fn cube_worth(game: &Spill, card: Card) -> f32 {
    let offers = game.pack().card(card).offers.iter();
    offers.map(|&offer| offer_worth(game, offer)).fold(0.0, f32::max)
}

fn offer_worth(game: &Spill, Offer { cubes, power: Power { kind, amount } }: Offer) -> f32 {
    let each = match kind {
        PowerKind::Points => 1.5,
        PowerKind::Travel => 0.7,
        PowerKind::Return => 1.0 + 0.15 * f32::from(game.sea().oiled(Depth::Middle).len()),
        PowerKind::Remove => 3.5,
        PowerKind::Rescue => 2.4,
        PowerKind::Heal if game.sick_bay().total() < amount => 2.5,
        PowerKind::Heal => 4.0,
        PowerKind::Stem => DIE_TO_COME,
        PowerKind::Boom => BOOM_CATCH,
        PowerKind::Rewind => TRACK_STEP,
        PowerKind::Clear => 2.5,
    };
    each * f32::from(amount) / f32::from(cubes)
}
