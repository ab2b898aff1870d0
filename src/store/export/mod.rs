//! Games as readable JSON files. `docs/formats.md` gives the format.

mod by_game;
mod layout;
mod loose;
mod problem;
mod read;
#[cfg(test)]
pub(crate) mod samples;
mod steps;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub(crate) use problem::Problem;
pub(crate) use read::read;
pub(crate) use text::Text;
use tidetable_rules::record::Packed;
pub(crate) use write::Writer;

use crate::keyed::Keyed;

const FORMAT: &str = "tidetable-games";
const VERSION: u32 = 1;
/// The field that holds a setup which its named fields cannot say in full.
const SETUP_BYTES: &str = "bytes";
/// What `oddsSeats` says when every bit is set.
const ALL_SEATS: &str = "all";

/// Both limits are beyond any export of what storage can hold. A test does the sums.
pub(crate) const MAX_MEGABYTES: u32 = 350;
const MAX_GAMES: usize = 200_000;

/// The text of the file for these games, all at once.
pub(crate) fn write(games: &[Packed]) -> String {
    let mut writer = Writer::default();
    games.iter().for_each(|game| writer.add(game));
    writer.finish()
}

/// The name and the text of the file for one game.
pub(crate) fn file_of(game: &Packed) -> (String, String) {
    let name = format!("tidetable-{}-{}.json", game.kind.key(), game.header.id);
    (name, write(std::slice::from_ref(game)))
}
