//! Work that is too slow for the page's thread, and how to ask the worker for it.

mod answers;

use serde::{Deserialize, Serialize};
use tidetable_bots::{Effort, HasBots};
use tidetable_rules::Record;
use tidetable_rules::record::{Packed, StepCode};

use self::answers::answer;
use crate::platform::{self, worker};
use crate::screens::review;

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
