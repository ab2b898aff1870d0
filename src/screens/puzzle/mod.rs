//! Puzzles: a choice from any game, with its author's question and comment.

mod editor;
mod maker;
mod screen;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use editor::Editor;
pub(crate) use maker::Maker;
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
pub(crate) use screen::open;
use tidetable_rules::record::{Header, Packed};
use tidetable_rules::{Next, Record, Seat};

use crate::games::with_game;
use crate::store::address::{self, Purpose, Query};
use crate::table::TableGame;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// It ends at the choice.
    pub(crate) game: Packed,
    /// Empty for the usual one, in the reader's language.
    question: String,
    comment: String,
}

impl Puzzle {
    /// The choice that is due after `at` steps of a game, or else the latest before it.
    pub(crate) fn at(game: &Packed, at: usize) -> Option<Self> {
        let steps = with_game!(game.kind, G => latest_choice::<G>(game, at))?;
        let header = Header { players: game.header.players.clone(), ..Header::for_people(0) };
        let game = Packed { header, steps: game.steps[..steps].to_vec(), ..game.clone() };
        Some(Self { game, question: String::new(), comment: String::new() })
    }

    pub(crate) fn from_query(game: Packed, query: &mut Query) -> Self {
        let mut text = |name| query.text(name).unwrap_or_default();
        Self { game, question: text("question"), comment: text("comment") }
    }

    fn fragment(&self) -> String {
        let mut fragment = address::of_record(Purpose::Puzzle, &self.game);
        for (name, text) in [("question", &self.question), ("comment", &self.comment)] {
            if !text.is_empty() {
                let joint = if fragment.contains('?') { '&' } else { '?' };
                fragment +=
                    &format!("{joint}{name}={}", utf8_percent_encode(text, NON_ALPHANUMERIC));
            }
        }
        fragment
    }
}

/// Who has more than one thing to choose from, if anybody has.
fn chooser<G: TableGame>(game: &G) -> Option<Seat> {
    let Next::Choice(seat) = game.next() else { return None };
    (game.unasked(None).is_none() && game.actions().nth(1).is_some()).then_some(seat)
}

fn latest_choice<G: TableGame>(game: &Packed, at: usize) -> Option<usize> {
    let record = Record::<G>::unpack(game).ok()?;
    let states = record.history().map(|(before, _)| before).chain([record.state().clone()]);
    let choices = states.zip(0..=at).filter(|(state, _)| chooser(state).is_some());
    choices.last().map(|(_, steps)| steps)
}
