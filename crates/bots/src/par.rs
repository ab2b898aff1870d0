//! Par: what `hard` does in a person's seat, with the same luck.

use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::streams::{Fortune, Streams};
use tidetable_rules::{Next, Record, Step};

use crate::{HasBots, Thinking, plan};

/// Goes up with any change to how a bot plays, so that results against other bots can say so.
pub const GENERATION: u8 = 1;

/// A bot's plan that depends on the record alone, and so is the same on every device.
pub fn steady_plan<G: HasBots>(record: &Record<G>, strength: Strength) -> Vec<G::Action> {
    plan(record, strength, &mut Thinking::unhurried(record.steps().len() as u64))
}

/// Plays one step of chance or one plan, with `hard` choosing for every person. False at the end.
///
/// The header still says who the people are, so the other bots treat their seats as they would.
pub fn advance<G: HasBots + Streams>(record: &mut Record<G>, fortune: &Fortune<G>) -> bool {
    let steps = match (fortune.step(record), record.state().next()) {
        (Some(step), _) => vec![step],
        (None, Next::Choice(seat)) => {
            let strength = match record.header().players[seat.index()].controller {
                Controller::Person => Strength::Hard,
                Controller::Bot(strength) => strength,
            };
            steady_plan(record, strength).into_iter().map(Step::Action).collect()
        }
        (None, _) => Vec::new(),
    };
    !steps.is_empty() && steps.into_iter().all(|step| record.play(step, &mut ()).is_ok())
}

/// A game as it goes with the luck that it had, if `hard` chooses for every person.
pub fn par<G: HasBots + Streams>(record: &Record<G>) -> Record<G> {
    let (fortune, mut par) = (Fortune::of(record), record.clone());
    par.truncate(0);
    while advance(&mut par, &fortune) {}
    par
}
