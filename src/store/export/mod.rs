//! Games as readable JSON files. `docs/formats.md` gives the format.

mod layout;
mod loose;
mod problem;
mod read;
mod spelling;
mod steps;
#[cfg(test)]
mod tests;
mod text;
mod write;

pub(crate) use problem::Problem;
pub(crate) use read::read;
pub(crate) use spelling::Spelling;
pub(crate) use text::Text;
use tidetable_rules::record::Packed;
pub(crate) use write::Writer;

use super::Format;

const FORMAT: &str = "tidetable-games";
const VERSION: u32 = 1;
/// The field that holds a setup which its named fields cannot say in full.
const SETUP_BYTES: &str = "bytes";
/// What `oddsSeats` says when every bit is set.
const ALL_SEATS: &str = "all";

/// Both limits are beyond any export of what storage can hold. A test does the sums.
pub(crate) const MAX_MEGABYTES: u32 = 350;
const MAX_GAMES: usize = 200_000;

/// The text of the file for these records, all at once.
#[cfg(test)]
pub(crate) fn write(records: &[Packed], games: &dyn super::Formats) -> String {
    let mut writer = Writer::default();
    records.iter().for_each(|record| writer.add(record, games.format(record.kind)));
    writer.finish()
}

/// The name and the text of the file for one game.
pub(crate) fn file_of(game: &Packed, format: &Format) -> (String, String) {
    let name = format!("tidetable-{}-{}.json", game.kind.key(), game.header.id);
    let mut writer = Writer::default();
    writer.add(game, format);
    (name, writer.finish())
}
