//! What this device knows of a game beyond its record. Links and exports carry none of it.

use super::{Claim, Memory};
use crate::store::address::Query;

/// Written as the parameters of an address. A field is read in `from_text` and set in `to_text`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) claim: Claim,
    pub(crate) memory: Memory,
    /// What a newer release noted, which is written back as it was read.
    unknown: Query,
}

impl Notes {
    pub(super) fn from_text(text: &str) -> Self {
        let mut query = Query::parse(text);
        Self {
            claim: Claim::read(&mut query),
            memory: Memory::read(&mut query),
            unknown: query.unread(),
        }
    }

    pub(super) fn to_text(&self) -> String {
        let mut query = self.unknown.clone();
        self.claim.write(&mut query);
        self.memory.write(&mut query);
        query.to_string()
    }
}
