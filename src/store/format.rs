//! What the store is told of each game, since it knows none itself.

use tidetable_rules::GameKind;
use tidetable_rules::record::{Packed, Unreadable};

use super::address::{Mistake, Query};
use super::export::Spelling;
use super::saves::Summary;

/// How one game's records are checked, and written in addresses and exports.
pub(crate) struct Format {
    /// Replays a record, which also checks it against the rules.
    pub(crate) summarise: fn(&Packed) -> Result<Summary, Unreadable>,
    /// The new game that an address asks for, still without an id or a date.
    pub(crate) new_game: fn(&mut Query) -> Result<Packed, Mistake>,
    /// Comes with the extras, as all that reads or writes an export does.
    pub(crate) spelling: fn() -> Option<Spelling>,
}

pub(crate) trait Formats {
    fn format(&self, kind: GameKind) -> &'static Format;

    fn summarise(&self, record: &Packed) -> Result<Summary, Unreadable> {
        (self.format(record.kind).summarise)(record)
    }
}
