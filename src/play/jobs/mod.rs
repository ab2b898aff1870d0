//! Work that is too slow for the page's thread, and how to ask the worker for it.

mod advice;
mod par;
mod plan;
mod review;
mod wire;

pub(crate) use advice::{Advise, Coached, Ratings};
pub(crate) use par::{Deal, Par};
pub(crate) use plan::Plan;
pub(crate) use review::{Improve, Improvement, Rate, RatedPassage};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tidetable_bots::Effort;
use tidetable_rules::{Game, GameKind};
pub(crate) use wire::{Actions, record};

use crate::platform::late::Part;
use crate::platform::time;
pub(crate) use crate::platform::worker::Ticket;
use crate::platform::worker::{self, Message};

/// A question for the worker. The game's descriptor must list its [`Handler`].
pub(crate) trait Job: Clone + Serialize + DeserializeOwned + 'static {
    /// Tells it from the game's other jobs.
    const NAME: &str;

    type Game: Game;
    /// The part of the download that does the work. The job waits for it.
    type Part: Part;
    type Reply: Serialize + DeserializeOwned;

    fn run(self, effort: Effort) -> Self::Reply;
}

#[derive(Serialize, Deserialize)]
struct Envelope {
    game: String,
    name: String,
    job: Message,
}

/// How the worker does one kind of job.
pub(crate) struct Handler {
    name: &'static str,
    run: fn(Message) -> Option<Message>,
}

impl Handler {
    pub(crate) const fn of<J: Job>() -> Self {
        let run = |job: Message| J::Part::run(|| Some(reply(job.read::<J>()?, Effort::Full)))?;
        Self { name: J::NAME, run }
    }
}

fn reply<J: Job>(job: J, effort: Effort) -> Message {
    // In a list of one, so that an empty reply is not taken for no reply.
    Message::of(&(job.run(effort),))
}

/// When a job that is done a piece at a time should end this piece.
fn piece_deadline(effort: Effort) -> f64 {
    const WORKER_MILLIS: f64 = 120.0;
    const PAGE_MILLIS: f64 = 8.0;
    time::millis() + if effort == Effort::Full { WORKER_MILLIS } else { PAGE_MILLIS }
}

/// Dropping the ticket drops the reply. Where no worker can start, the page does the job, briefly.
pub(crate) fn ask<J: Job>(job: J, replied: impl FnOnce(J::Reply) + 'static) -> Ticket {
    let (game, name) = (J::Game::KIND.key().to_owned(), J::NAME.to_owned());
    worker::ask(
        Message::of(&Envelope { game, name, job: Message::of(&job) }),
        J::Part::is_here,
        move || J::Part::run(|| reply(job.clone(), Effort::Low)).unwrap_or_default(),
        |message| _ = message.read().map(|(reply,)| replied(reply)),
    )
}

/// Answers the page's jobs for as long as this worker lives.
pub(crate) fn serve(handlers: fn(GameKind) -> &'static [Handler]) {
    let answer = move |message: Message| {
        let Envelope { game, name, job } = message.read()?;
        let handler = handlers(GameKind::from_key(&game)?).iter().find(|it| it.name == name)?;
        (handler.run)(job)
    };
    worker::serve(move |message| answer(message).unwrap_or_default());
}
