//! How each job is answered, in the worker or where there is none.

use tidetable_bots::advice::{Advise, advise, rate as rate_option};
use tidetable_bots::odds::spill_risk;
use tidetable_bots::{Effort, HasBots, Luck, Thinking};
use tidetable_rules::record::{Controller, Packed, StepCode};
use tidetable_rules::{Next, Record};

use super::{Answer, Job};
use crate::games::{with_game, with_loaded_game};
use crate::platform::{self, late};
use crate::screens::review;

/// When an unseeded bot stops thinking, so that a slow device thinks less rather than longer.
const DEADLINE_MILLIS: f64 = 900.0;

pub(super) fn answer(job: Job, effort: Effort) -> Option<Answer> {
    match job {
        Job::Review { record, from, with_luck } => {
            let game = record.parse().ok()?;
            late::extras(|| review::work::rate(&game, from, with_luck, effort))?.map(Answer::Review)
        }
        Job::Better { record, from } => {
            let game = record.parse().ok()?;
            late::extras(|| review::better::find(&game, from, effort))?.map(Answer::Better)
        }
        Job::Plan { record, luck, has_deadline } => {
            let deadline = platform::time::millis() + DEADLINE_MILLIS;
            let out_of_time = &|| has_deadline && platform::time::millis() > deadline;
            let mut thinking = Thinking { luck: Luck::new(luck.into()), effort, out_of_time };
            let game: Packed = record.parse().ok()?;
            with_loaded_game!(game.kind, G => plan_codes::<G>(&game, &mut thinking))?
                .map(Answer::Plan)
        }
        Job::Rate { record, played } => {
            let game: Packed = record.parse().ok()?;
            // The same position always gets the same advice.
            let mut thinking = Thinking { effort, ..Thinking::unhurried(0) };
            late::extras(
                || with_game!(game.kind, G => rated_codes::<G>(&game, &played, &mut thinking)),
            )?
            .map(Answer::Rated)
        }
        Job::Risk { record } => late::spill(|| {
            let risk = spill_risk(Record::unpack(&record.parse().ok()?).ok()?.state());
            Some(Answer::Risk([&[risk.loss][..], &risk.sectors, &risk.species].concat()))
        })?,
    }
}

fn rated_codes<G: Advise>(
    game: &Packed,
    played: &[u8],
    thinking: &mut Thinking,
) -> Option<Vec<(Vec<u8>, f32)>> {
    let played: Vec<_> = played.iter().copied().filter_map(G::Action::from_code).collect();
    let record = Record::<G>::unpack(game).ok()?;
    let mut options = advise(record.state(), &[], thinking).options;
    options.extend(rate_option(record.state(), played));
    let codes = |actions: Vec<G::Action>| actions.into_iter().map(StepCode::code).collect();
    Some(options.into_iter().map(|option| (codes(option.actions), option.chance)).collect())
}

fn plan_codes<G: HasBots>(game: &Packed, thinking: &mut Thinking) -> Option<Vec<u8>> {
    let record = Record::<G>::unpack(game).ok()?;
    let Next::Choice(seat) = record.state().next() else { return None };
    let Controller::Bot(strength) = game.header.players.get(seat.index())?.controller else {
        return None;
    };
    Some(
        tidetable_bots::plan(&record, strength, thinking).into_iter().map(StepCode::code).collect(),
    )
}
