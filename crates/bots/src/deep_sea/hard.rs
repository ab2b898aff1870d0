//! The strongest diver: it watches how the others play, and plays for the best chance to win.

use tidetable_rules::Step;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::habits::Company;
use super::judge::Judge;
use super::playout::Playouts;
use super::reading::Readings;
use crate::{Bot, Effort, Thinking};

/// A runner-up that the network puts further behind than this gets no playouts.
const CLOSE_CALL: f32 = 0.12;
/// The playouts' say beside the network's, at a table whose moves are foreseen well.
const PLAYOUT_WEIGHT: f32 = 0.75;
const BATCH: u32 = 32;
const MAX_BATCHES: u32 = 10;
/// The playouts stop at a lead of this many standard errors, or once the error is negligible.
const CLEAR_LEAD: f32 = 1.7;
const NEGLIGIBLE: f32 = 0.003;

pub(super) struct Hard {
    seen: Company,
    readings: Readings,
}

impl Hard {
    pub(super) fn new() -> Self {
        Self { seen: Company::strangers(), readings: Readings::new() }
    }
}

impl Bot<DeepSea> for Hard {
    fn observe(&mut self, before: &DeepSea, step: Step<DeepSea>) {
        if let Step::Action(action) = step {
            self.seen.observe(before, action);
            self.readings.observe(before, action);
        }
    }

    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        let company = self.seen.with_expert(game.seat());
        let judge = Judge::trained(&company);
        let mut options = judge.options(game, 1);
        let (favourite, appeal) = options.take_best()?;
        let Some((rival, rival_appeal)) = options.take_best() else { return Some(favourite) };

        let lead = appeal - rival_appeal;
        let weight = PLAYOUT_WEIGHT * self.readings.trust(game);
        if thinking.effort == Effort::Low || lead > CLOSE_CALL || weight == 0.0 {
            return Some(favourite);
        }
        let mut playouts = Playouts::new(game, judge, self.readings.suspects(game));
        let lead = tested_lead(lead, weight, thinking, |thinking| {
            playouts.compare([favourite, rival], &mut thinking.luck).unwrap_or(0.0)
        });
        Some(if lead < 0.0 { rival } else { favourite })
    }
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
