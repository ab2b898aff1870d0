//! What a writer makes for a post: a diagram or an annotated game. `docs/formats.md` gives the
//! layout of its link and its file.

pub(crate) mod drafts;
pub(crate) mod file;
mod link;
mod note;
#[cfg(test)]
mod tests;

pub(crate) use link::{DRAFTS, Source};
pub(crate) use note::{Limit, Note};
use serde::{Deserialize, Serialize};
use tidetable_rules::record::{Header, Packed};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Kind {
    /// The last position of its game, with at most the one note.
    Diagram,
    Annotated,
}

impl Kind {
    pub(crate) fn name(self) -> String {
        match self {
            Self::Diagram => t!("figure-diagram"),
            Self::Annotated => t!("figure-annotated"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Figure {
    pub(crate) kind: Kind,
    pub(crate) game: Packed,
    pub(crate) commentary: Commentary,
}

/// All that the writer adds to the game. Positions are counts of steps.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Commentary {
    pub(crate) title: String,
    pub(crate) from: usize,
    /// `None` for the game's last position.
    pub(crate) to: Option<usize>,
    pub(crate) notes: Vec<Note>,
}

/// Why a link or a file holds no figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Flaw {
    Garbled,
    Over(Limit),
    NoSuchStep(usize),
    TwoNotes(usize),
    NoSuchAnswer(usize),
    Backwards,
}

impl Flaw {
    pub(crate) fn explain(&self) -> String {
        match *self {
            Self::Garbled => t!("figure-garbled"),
            Self::Over(limit) => limit.explain(),
            Self::NoSuchStep(step) => t!("figure-no-step", step = step),
            Self::TwoNotes(step) => t!("figure-two-notes", step = step),
            Self::NoSuchAnswer(step) => t!("figure-no-answer", step = step),
            Self::Backwards => t!("figure-backwards"),
        }
    }
}

impl Figure {
    /// With nothing written yet. Of the header, only the players are told.
    pub(crate) fn new(kind: Kind, game: &Packed) -> Self {
        let header = Header { players: game.header.players.clone(), ..Header::for_people(0) };
        Self { kind, game: Packed { header, ..game.clone() }, commentary: Commentary::default() }
    }

    pub(crate) fn first(&self) -> usize {
        if self.kind == Kind::Diagram { self.last() } else { self.commentary.from }
    }

    pub(crate) fn last(&self) -> usize {
        self.commentary.to.unwrap_or(self.game.steps.len())
    }

    /// Those in the range, which are all that a reader gets.
    pub(crate) fn notes(&self) -> impl Iterator<Item = &Note> {
        let range = self.first()..=self.last();
        self.commentary.notes.iter().filter(move |note| range.contains(&note.step))
    }

    /// A blank one where nothing is written.
    pub(crate) fn note(&self, step: usize) -> Note {
        let written = self.commentary.notes.iter().find(|note| note.step == step);
        written.cloned().unwrap_or(Note::blank(step))
    }

    pub(crate) fn change_note(&mut self, step: usize, change: impl FnOnce(&mut Note)) {
        let mut note = self.note(step);
        change(&mut note);
        let notes = &mut self.commentary.notes;
        notes.retain(|other| other.step != step);
        if note != Note::blank(step) {
            notes.insert(notes.partition_point(|other| other.step < step), note);
        }
    }

    /// The title, or else the first thing written.
    pub(crate) fn headline(&self) -> Option<&str> {
        let texts = self.notes().flat_map(|note| [&note.question, &note.comment]);
        let mut texts = [&self.commentary.title].into_iter().chain(texts);
        texts.find_map(|text| text.trim().lines().next())
    }

    /// The one way in for a figure that was not made here.
    fn checked(mut self) -> Result<Self, Flaw> {
        let Commentary { title, from, to, notes } = &mut self.commentary;
        Limit::Title.check(title.chars().count())?;
        Limit::Notes.check(notes.len())?;
        notes.iter().try_for_each(Note::check)?;
        notes.sort_by_key(|note| note.step);
        let mut steps = notes.iter().map(|note| note.step).chain([*from]).chain(*to);
        if let Some(step) = steps.find(|&step| step > self.game.steps.len()) {
            return Err(Flaw::NoSuchStep(step));
        }
        if let Some(pair) = notes.windows(2).find(|pair| pair[0].step == pair[1].step) {
            return Err(Flaw::TwoNotes(pair[0].step));
        }
        if self.first() > self.last() { Err(Flaw::Backwards) } else { Ok(self) }
    }
}
