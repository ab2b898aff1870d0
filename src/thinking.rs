//! Work that is too slow for the page's thread: what is asked of the worker, and how it answers.

use serde::{Deserialize, Serialize};
use tidetable_bots::advice::{Advise, advise, rate as rate_option};
use tidetable_bots::odds::spill_risk;
use tidetable_bots::{Effort, HasBots, Luck, Thinking};
use tidetable_rules::record::{Controller, Packed, StepCode};
use tidetable_rules::{Next, Record};

use crate::games::with_loaded_game;
use crate::platform::{self, worker};
use crate::{late, review};

/// When an unseeded bot stops thinking, so that a slow device thinks less rather than longer.
const DEADLINE_MILLIS: f64 = 900.0;

#[derive(Serialize, Deserialize)]
enum Job {
    Plan { record: String, luck: u32, has_deadline: bool },
    Review { record: String, from: usize, with_luck: bool },
    Better { record: String, from: usize },
    Rate { record: String, played: Vec<u8> },
    Risk { record: String },
}

#[derive(Serialize, Deserialize)]
enum Answer {
    /// Step codes.
    Plan(Vec<u8>),
    Review(Vec<f32>),
    Better(review::better::Found),
    /// The step codes and the win chance of each option.
    Rated(Vec<(Vec<u8>, f32)>),
    Risk(Vec<f32>),
}

/// Answers the page's jobs for as long as this worker lives.
pub(crate) fn serve() {
    worker::serve(|job| answer(job, Effort::Full));
}

/// Asks what the bot whose choice it is would do. Dropping the ticket drops the reply.
pub(crate) fn plan<G: HasBots>(
    record: &Record<G>,
    reply: impl FnOnce(Vec<G::Action>) + 'static,
) -> worker::Ticket {
    let mut game = record.pack();
    let is_seeded = game.header.seed.take().is_some();
    // Bots in a seeded game must repeat themselves too, but may not know the dice's seed.
    let luck = if is_seeded { game.steps.len() as u32 } else { platform::random() };
    let job = Job::Plan { record: game.to_string(), luck, has_deadline: !is_seeded };
    ask(&job, |answer| {
        if let Answer::Plan(codes) = answer {
            reply(codes.into_iter().filter_map(G::Action::from_code).collect());
        }
    })
}

/// Asks for the next piece of a game's review.
pub(crate) fn review(
    game: &Packed,
    from: usize,
    with_luck: bool,
    reply: impl FnOnce(Vec<f32>) + 'static,
) -> worker::Ticket {
    ask(&Job::Review { record: game.to_string(), from, with_luck }, |answer| {
        if let Answer::Review(numbers) = answer {
            reply(numbers);
        }
    })
}

/// Asks for the options at the end of a record, best first, and then for `played` if there is one.
pub(crate) fn rate(
    game: &Packed,
    played: &[u8],
    reply: impl FnOnce(Vec<(Vec<u8>, f32)>) + 'static,
) -> worker::Ticket {
    ask(&Job::Rate { record: game.to_string(), played: played.to_vec() }, |answer| {
        if let Answer::Rated(options) = answer {
            reply(options)
        }
    })
}

/// Asks what would have been better than a game's steps since `from`. No reply if nothing clearly is.
pub(crate) fn better(
    game: &Packed,
    from: usize,
    reply: impl FnOnce(review::better::Found) + 'static,
) -> worker::Ticket {
    ask(&Job::Better { record: game.to_string(), from }, |answer| {
        if let Answer::Better(found) = answer {
            reply(found);
        }
    })
}

/// Asks for the chance that the next spill leaves a losing board, then each sector's and species' part.
pub(crate) fn risk(game: &Packed, reply: impl FnOnce(Vec<f32>) + 'static) -> worker::Ticket {
    ask(&Job::Risk { record: game.to_string() }, |answer| {
        if let Answer::Risk(chances) = answer {
            reply(chances)
        }
    })
}

fn ask(job: &Job, reply: impl FnOnce(Answer) + 'static) -> worker::Ticket {
    worker::ask(job, |job| answer(job, Effort::Low), reply)
}

fn answer(job: Job, effort: Effort) -> Option<Answer> {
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
            with_loaded_game!(game.kind, G => rated_codes::<G>(&game, &played, &mut thinking))?
                .map(Answer::Rated)
        }
        Job::Risk { record } => crate::late::spill(|| {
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
