//! A puzzle, as its link holds it: a choice from any game, with its author's question and comment.

use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use tidetable_rules::record::{Header, Packed};

use super::{Purpose, Query, of_record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    /// It ends at the choice.
    pub(crate) game: Packed,
    /// Empty for the usual one, in the reader's language.
    pub(crate) question: String,
    pub(crate) comment: String,
}

impl Puzzle {
    /// The choice that is due after these many steps. Of the header, only the players are told.
    pub(crate) fn new(game: &Packed, steps: usize) -> Self {
        let header = Header { players: game.header.players.clone(), ..Header::for_people(0) };
        let mut game = Packed { header, ..game.clone() };
        game.steps.truncate(steps);
        Self { game, question: String::new(), comment: String::new() }
    }

    pub(super) fn from_query(game: Packed, query: &mut Query) -> Self {
        let mut text = |name| query.text(name).unwrap_or_default();
        Self { game, question: text("question"), comment: text("comment") }
    }

    pub(crate) fn fragment(&self) -> String {
        let mut fragment = of_record(Purpose::Puzzle, &self.game);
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
