//! What this device knows of a game beyond its record. Links and exports carry none of it.

use crate::store::address::Query;

/// Written as the parameters of an address. A field is read in `from_text` and set in `to_text`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// What a newer release noted, which is written back as it was read.
    unknown: Query,
}

impl Notes {
    pub(super) fn from_text(text: &str) -> Self {
        let query = Query::parse(text);
        Self { unknown: query.unread() }
    }

    pub(super) fn to_text(&self) -> String {
        let query = self.unknown.clone();
        query.to_string()
    }
}
