//! The `mine` and `verify` commands, which write the book of puzzles and test it.

mod deep_sea;
pub(crate) mod mine;
mod spill;
pub(crate) mod verify;

use std::ops::RangeInclusive;

use tidetable_book::{Choice, Grade, Idea};
use tidetable_bots::Luck;
use tidetable_bots::advice::Advise;
use tidetable_bots::analysis::PlayOut;
use tidetable_rules::record::Strength;
use tidetable_rules::{Next, Record, Seat, Step};

use crate::run::Failure;

/// What the estimate and the weaker bots make of a position that may be a puzzle.
struct Prospected {
    idea: Idea,
    /// What kind of answer it has. A chapter takes from each kind in turn.
    variety: u8,
    grade: Grade,
    /// As in an entry, but still without win chances.
    choices: Vec<Choice>,
}

/// A game that puzzles can be found in.
trait Mined: Advise + PlayOut {
    /// The win chance by which an answer must lead every other choice.
    const CLEAR_LEAD: f32;
    /// How many playouts each choice gets before its puzzle is taken.
    const PLAYOUTS: u32;
    /// How many whole games each choice gets when it is verified.
    const WHOLE_GAMES: RangeInclusive<u32>;

    /// A game to search, and who plays its seats.
    fn table(luck: &mut Luck) -> Result<(Record<Self>, Vec<Strength>), Failure>;

    /// Whether a puzzle may begin here, where `last` has led.
    fn can_be_set_after(&self, last: Step<Self>) -> bool;

    /// Quick, since it sees every position of every game.
    fn prospect(&self, luck: &mut Luck) -> Option<Prospected>;

    /// Options that may be as good as the answer, which must not prove better.
    fn challengers(&self, answer: &[Self::Action]) -> Vec<Vec<Self::Action>>;

    /// Which stream of luck is drawn from next, so that other choices still meet the same dice.
    fn stream(&self) -> u32;
}

fn chooser<G: Mined>(game: &G) -> Option<Seat> {
    match game.next() {
        Next::Choice(seat) => Some(seat),
        _ => None,
    }
}

/// Enough digits that a figure rounds as the exact one does.
fn rounded(figure: f32) -> f32 {
    (figure * 1e4).round() / 1e4
}
