//! Games as readable JSON files. `docs/formats.md` gives the format.

mod problem;
mod read;
#[cfg(test)]
pub(crate) mod samples;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub(crate) use problem::Problem;
pub(crate) use read::read;
use tidetable_rules::record::Packed;
pub(crate) use write::write;

use crate::keyed::Keyed;

const FORMAT: &str = "tidetable-games";
const VERSION: u32 = 1;
/// The field that holds a setup which its named fields cannot say in full.
const SETUP_BYTES: &str = "bytes";

pub(crate) const MAX_MEGABYTES: u32 = 50;
/// More than storage has room for.
const MAX_GAMES: usize = 20_000;

/// The name and the text of the file for one game.
pub(crate) fn file_of(game: &Packed) -> (String, String) {
    let name = format!("tidetable-{}-{}.json", game.kind.key(), game.header.id);
    (name, write(std::slice::from_ref(game)))
}
