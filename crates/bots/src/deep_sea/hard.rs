//! The strongest diver: it watches how the others play, and plays for the best chance to win.

use tidetable_rules::Step;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::duel::Duel;
use super::habits::Company;
use super::judge::Judge;
use super::playout::{Plan, Playouts};
use super::reading::Readings;
use super::thinkers::Thinkers;
use crate::{Bot, Effort, Thinking};

/// A runner-up that the network puts further behind than this gets no playouts.
const CLOSE_CALL: f32 = 0.12;
/// The same for the first treasure of a dive, where the network knows least about the rivals.
const CLOSE_CALL_UNLADEN: f32 = 0.2;
/// How many tiles more a diver may let go by after passing one.
const PATIENCE: [u8; 5] = [0, 1, 2, 3, 4];
/// What it is worth, for each dive to come, to see how long the rivals will wait.
const CURIOSITY: f32 = 0.03;
/// The playouts' say beside the network's, at a table whose moves are foreseen well.
const PLAYOUT_WEIGHT: f32 = 0.85;
const BATCH: u32 = 32;
const MAX_BATCHES: u32 = 10;
/// The playouts stop at a lead of this many standard errors, or once the error is negligible.
const CLEAR_LEAD: f32 = 1.7;
const NEGLIGIBLE: f32 = 0.003;

pub(super) struct Hard {
    seen: Company,
    readings: Readings,
    thinkers: Thinkers,
}

impl Hard {
    pub(super) fn new() -> Self {
        Self { seen: Company::strangers(), readings: Readings::new(), thinkers: Thinkers::new() }
    }

    /// A playout ends with the dive, and so misses what is learned in it.
    fn lesson_of_waiting(&self, game: &DeepSea) -> f32 {
        let is_test = game.air() == game.variants().air() && self.readings.are_untested(game);
        if is_test { CURIOSITY * f32::from(game.variants().dives() - game.dive()) } else { 0.0 }
    }
}

impl Bot<DeepSea> for Hard {
    fn observe(&mut self, before: &DeepSea, step: Step<DeepSea>) {
        if let Step::Action(action) = step {
            self.seen.observe(before, action);
            if let Some(by_rule) = self.readings.observe(before, action) {
                self.thinkers.observe(before, action, by_rule);
            }
        }
    }

    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        let company = self.seen.with_expert(game.seat());
        let judge = Judge::trained(&company);
        let thinkers = self.thinkers.share(game);
        let Some(mut duel) = Duel::new(game, judge, thinkers) else { return judge.choice(game) };
        if thinking.effort == Effort::Low {
            return Some(duel.winner());
        }
        duel.look_ahead(game, thinking);

        let ([favourite, rival], lead) = (duel.actions, duel.lead());
        let weight = PLAYOUT_WEIGHT * self.readings.trust(game) * (1.0 - thinkers);
        let may_wait =
            game.diver(game.seat()).load() == 0 && [favourite, rival].contains(&Action::Take);
        let close_call = if may_wait { CLOSE_CALL_UNLADEN } else { CLOSE_CALL };
        if lead > close_call || weight == 0.0 {
            return Some(duel.winner());
        }
        let mut playouts = Playouts::new(game, judge, self.readings.suspects(game));
        let mut plans = [favourite, rival].map(|action| Plan { action, patience: 0 });
        let mut bonuses = [0.0; 2];
        if may_wait {
            let passing = usize::from(favourite == Action::Take);
            plans[passing] = best_wait(&mut playouts, thinking);
            bonuses[passing] = self.lesson_of_waiting(game);
        }
        let lead = tested_lead(lead, weight, thinking, |thinking| {
            let [first, second] = playouts.compare(plans, &mut thinking.luck);
            (first + bonuses[0]) - (second + bonuses[1])
        });
        Some(if lead < 0.0 { rival } else { favourite })
    }
}

/// Passing one tile can look bad where passing several is good, so each length is tried.
fn best_wait(playouts: &mut Playouts, thinking: &mut Thinking) -> Plan {
    let plans = PATIENCE.map(|patience| Plan { action: Action::Pass, patience });
    let mut totals = PATIENCE.map(|_| 0.0);
    for _ in 0..BATCH {
        if (thinking.out_of_time)() {
            break;
        }
        let results = playouts.compare(plans, &mut thinking.luck);
        totals.iter_mut().zip(results).for_each(|(total, result)| *total += result);
    }
    let better = |best: usize, at: usize| if totals[at] > totals[best] { at } else { best };
    plans[(1..plans.len()).fold(0, better)]
}

/// Blends the network's `lead` with the mean of as many samples as it takes to be sure of its sign.
fn tested_lead(
    lead: f32,
    weight: f32,
    thinking: &mut Thinking,
    mut sample: impl FnMut(&mut Thinking) -> f32,
) -> f32 {
    let (mut blended, mut sum, mut squares) = (lead, 0.0, 0.0);
    for batches in 1..=MAX_BATCHES {
        if (thinking.out_of_time)() {
            break;
        }
        for _ in 0..BATCH {
            let gain = sample(thinking);
            sum += gain;
            squares += gain * gain;
        }
        let count = (batches * BATCH) as f32;
        let mean = sum / count;
        blended = lead + weight * (mean - lead);
        let error = weight * ((squares / count - mean * mean).max(0.0) / count).sqrt();
        if blended.abs() > CLEAR_LEAD * error || error < NEGLIGIBLE {
            break;
        }
    }
    blended
}
