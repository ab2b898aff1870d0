//! A figure as a JSON file, which is also how a draft is kept.

use serde::{Deserialize, Serialize};

use super::{Commentary, Figure, Flaw, Kind};
use crate::store::export::{self, Text};
use crate::store::{Formats, saves};

const FORMAT: &str = "tidetable-figure";
const VERSION: u32 = 1;
pub(crate) const MOST_MEGABYTES: usize = 4;
/// More than the limits on notes can fill, even in UTF-16 with every letter escaped.
pub(crate) const MOST_BYTES: usize = MOST_MEGABYTES * 1_000_000;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Label {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct File {
    format: String,
    version: u32,
    kind: Kind,
    record: String,
    commentary: Commentary,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Problem {
    NotAFigure,
    Text(export::Problem),
    Record(tidetable_rules::record::Unreadable),
    Flaw(Flaw),
}

impl From<export::Problem> for Problem {
    fn from(problem: export::Problem) -> Self {
        if problem == export::Problem::NotOurs { Self::NotAFigure } else { Self::Text(problem) }
    }
}

impl Problem {
    pub(crate) fn explain(&self) -> String {
        match self {
            Self::NotAFigure => t!("figure-not-ours"),
            Self::Text(problem) => problem.explain(),
            Self::Record(problem) => saves::explain(*problem),
            Self::Flaw(flaw) => flaw.explain(),
        }
    }
}

pub(crate) fn write(figure: &Figure) -> String {
    let Figure { kind, game, commentary } = figure.clone();
    let file = File {
        format: FORMAT.into(),
        version: VERSION,
        kind,
        record: game.to_string(),
        commentary,
    };
    serde_json::to_string_pretty(&file).unwrap_or_default() + "\n"
}

/// The name and the text of the file.
pub(crate) fn named(figure: &Figure) -> (String, String) {
    (format!("tidetable-{}-figure.json", figure.game.kind.key()), write(figure))
}

/// Its game is replayed.
pub(crate) fn read(text: &Text, games: &dyn Formats) -> Result<Figure, Problem> {
    let Label { format, version } = text.parse()?;
    if format != FORMAT || version < VERSION {
        return Err(Problem::NotAFigure);
    } else if version > VERSION {
        return Err(export::Problem::Newer.into());
    }
    let figure = text.parse::<File>()?.figure()?;
    games.summarise(&figure.game).map_err(Problem::Record)?;
    Ok(figure)
}

/// What [`write`] wrote.
pub(super) fn read_own(text: &str) -> Option<Figure> {
    serde_json::from_str::<File>(text).ok().filter(|file| file.version == VERSION)?.figure().ok()
}

impl File {
    fn figure(self) -> Result<Figure, Problem> {
        let game = self.record.trim().parse().map_err(Problem::Record)?;
        let figure = Figure { kind: self.kind, game, commentary: self.commentary };
        figure.checked().map_err(Problem::Flaw)
    }
}
