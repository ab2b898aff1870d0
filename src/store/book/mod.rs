//! A game's book of puzzles, as one player has it: with their own mistakes, and their progress.

mod marks;
mod mistakes;
#[cfg(test)]
mod tests;

use tidetable_book::Entry;
use tidetable_rules::GameKind;

use self::marks::Marks;
pub(crate) use self::marks::{Mark, note_attempt};
pub(crate) use self::mistakes::keep_mistakes;

#[derive(PartialEq)]
pub(crate) struct Book {
    /// The player's mistakes, and then the shipped puzzles, chapter by chapter.
    entries: Vec<Entry>,
    marks: Marks,
}

impl Book {
    pub(crate) fn stored(game: GameKind) -> Self {
        let mut entries = mistakes::stored(game);
        entries.extend(tidetable_book::read(tidetable_book::shipped(game)).unwrap_or_default());
        Self { entries, marks: Marks::stored(game) }
    }

    pub(crate) fn chapters(&self) -> impl Iterator<Item = &[Entry]> {
        self.entries.chunk_by(|one, next| one.idea == next.idea)
    }

    /// A puzzle's chapter, and its place there.
    pub(crate) fn find(&self, id: &str) -> Option<(&[Entry], usize)> {
        self.chapters().find_map(|chapter| {
            chapter.iter().position(|entry| entry.id == id).map(|place| (chapter, place))
        })
    }

    pub(crate) fn mark(&self, entry: &Entry) -> Option<Mark> {
        self.marks.of(&entry.id)
    }

    pub(crate) fn is_solved(&self, entry: &Entry) -> bool {
        self.mark(entry).is_some_and(|mark| mark != Mark::Missed)
    }

    /// The first that is untried. Those that were missed come back after all of those.
    pub(crate) fn first_open<'a>(
        &self,
        entries: impl Iterator<Item = &'a Entry>,
    ) -> Option<&'a Entry> {
        entries.filter(|it| !self.is_solved(it)).min_by_key(|it| self.mark(it).is_some())
    }

    /// What to try after this puzzle: one of its own chapter while any is open, and then of the
    /// chapters that follow.
    pub(crate) fn next_after(&self, id: &str) -> Option<&Entry> {
        let (chapter, place) = self.find(id)?;
        self.first_open(others(chapter, place)).or_else(|| {
            let place = self.entries.iter().position(|entry| entry.id == id)?;
            self.first_open(others(&self.entries, place))
        })
    }
}

/// Those after this place, and round to those before it.
fn others(entries: &[Entry], place: usize) -> impl Iterator<Item = &Entry> {
    entries.iter().skip(place + 1).chain(entries.iter().take(place))
}
