//! How each puzzle that was tried has gone.

use std::fmt;

use tidetable_rules::GameKind;

use crate::keyed::Keyed;
use crate::platform::storage;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    /// At the first try.
    Solved,
    Missed,
    /// Solved after it was missed.
    Mended,
}

impl Keyed for Mark {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::Solved, "solved"), (Self::Missed, "missed"), (Self::Mended, "mended")];
}

/// By the puzzle's id.
#[derive(Debug, PartialEq)]
pub(super) struct Marks(Vec<(String, Mark)>);

fn key(game: GameKind) -> String {
    format!("book:{}", game.key())
}

impl Marks {
    pub(super) fn stored(game: GameKind) -> Self {
        Self::read(&storage::get(&key(game)).unwrap_or_default())
    }

    /// Reads them anew first, since another tab may have added some.
    pub(super) fn update(game: GameKind, change: impl FnOnce(&mut Self)) {
        let mut marks = Self::stored(game);
        change(&mut marks);
        storage::set(&key(game), &marks.to_string());
    }

    pub(super) fn read(text: &str) -> Self {
        let mark = |word: &str| {
            let (id, mark) = word.split_once('=')?;
            Some((id.to_owned(), Mark::from_key(mark)?))
        };
        Self(text.split(' ').filter_map(mark).collect())
    }

    pub(super) fn of(&self, id: &str) -> Option<Mark> {
        self.0.iter().find(|(marked, _)| marked == id).map(|&(_, mark)| mark)
    }

    /// A solved puzzle stays solved, so its other choices are free to explore.
    pub(super) fn note(&mut self, id: &str, is_right: bool) {
        let mark = match (self.of(id), is_right) {
            (None, true) => Mark::Solved,
            (None, false) => Mark::Missed,
            (Some(Mark::Missed), true) => Mark::Mended,
            (Some(mark), _) => mark,
        };
        self.forget(id);
        self.0.push((id.to_owned(), mark));
    }

    pub(super) fn forget(&mut self, id: &str) {
        self.0.retain(|(marked, _)| marked != id);
    }
}

impl fmt::Display for Marks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let words: Vec<_> = self.0.iter().map(|(id, it)| format!("{id}={}", it.key())).collect();
        out.write_str(&words.join(" "))
    }
}

pub(crate) fn note_attempt(game: GameKind, id: &str, is_right: bool) {
    Marks::update(game, |marks| marks.note(id, is_right));
    storage::ask_to_persist();
}
