//! The book of puzzles: the arena mines and verifies it, and the app sets it.
//!
//! A puzzle holds its own answer and figures, so no change to the bots can make it contradict
//! itself. `docs/puzzles.md` says how they are found.

use serde::{Deserialize, Serialize};
use tidetable_rules::record::{StepCode, Unreadable};
use tidetable_rules::{Game, GameKind, Record};

/// The text of a game's book, for [`read`]. It is empty if the game has none.
pub fn shipped(game: GameKind) -> &'static str {
    let books = [
        (GameKind::DeepSea, include_str!("../puzzles/deep-sea.jsonl")),
        (GameKind::Spill, include_str!("../puzzles/spill.jsonl")),
    ];
    books.into_iter().find(|book| book.0 == game).map_or("", |book| book.1)
}

/// A book has a line of JSON for each puzzle, in the order that they are set.
///
/// ```
/// use tidetable_rules::GameKind;
///
/// let book = tidetable_book::read(tidetable_book::shipped(GameKind::DeepSea))?;
/// assert!(book.len() >= 150);
/// # Ok::<(), serde_json::Error>(())
/// ```
pub fn read(text: &str) -> serde_json::Result<Vec<Entry>> {
    serde_json::Deserializer::from_str(text).into_iter().collect()
}

/// What a puzzle teaches. Each idea is a chapter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Idea {
    Turning,
    Taking,
    Dropping,
    BurningAir,
    LastDive,
    Overflow,
    SickBay,
    Extras,
    Cards,
    /// A player's own, from their reviews. No shipped puzzle has it.
    Mistakes,
}

impl Idea {
    pub fn key(self) -> &'static str {
        match self {
            Self::Turning => "turning",
            Self::Taking => "taking",
            Self::Dropping => "dropping",
            Self::BurningAir => "burning-air",
            Self::LastDive => "last-dive",
            Self::Overflow => "overflow",
            Self::SickBay => "sick-bay",
            Self::Extras => "extras",
            Self::Cards => "cards",
            Self::Mistakes => "mistakes",
        }
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Grade {
    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// One puzzle of a book.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    /// Names it in addresses and in a player's progress, wherever it stands in the book.
    pub id: String,
    pub idea: Idea,
    pub grade: Grade,
    /// In the compact form. It ends at the choice.
    pub record: String,
    /// How many playouts each win chance is the mean of. With 0, it is the coach's estimate.
    pub playouts: u32,
    /// The answer, then the natural choice that is wrong, then any others.
    pub choices: Vec<Choice>,
}

impl Entry {
    pub fn record<G: Game>(&self) -> Result<Record<G>, Unreadable> {
        Record::unpack(&self.record.parse()?)
    }
}

/// One option of a puzzle, with all of its figures that the rules alone do not give.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// The codes of its actions.
    pub steps: Vec<u8>,
    /// The chooser's win chance after it.
    pub win: f32,
    /// In Deep Sea, each seat's chance of getting home.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub home: Vec<f32>,
    /// In Deep Sea, the mean points that the dive brings each seat.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub haul: Vec<f32>,
}

impl Choice {
    /// It has no figures yet.
    pub fn of<A: StepCode + Copy>(actions: &[A]) -> Self {
        Self { steps: actions.iter().map(|action| action.code()).collect(), ..Self::default() }
    }

    pub fn actions<G: Game>(&self) -> Vec<G::Action> {
        self.steps.iter().copied().map_while(StepCode::from_known_code).collect()
    }
}
