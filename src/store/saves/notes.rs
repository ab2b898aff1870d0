//! What this device knows of a game beyond its record. Links and exports carry none of it.

use super::{Claim, Memory, Series};
use crate::platform::storage;
use crate::store::address::Query;

/// Holds the highest `order` so far.
const LATEST_ORDER: &str = "order";

/// Written as the parameters of an address. A field is read in `from_text` and set in `to_text`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    pub(crate) series: Series,
    pub(crate) claim: Claim,
    pub(crate) memory: Memory,
    /// Its place among the games played here, which no clock can upset. 0 if it never was.
    pub(super) order: u64,
    /// What a newer release noted, which is written back as it was read.
    unknown: Query,
}

impl Notes {
    /// Makes this the game that was played last.
    pub(crate) fn bring_to_front(&mut self) {
        let latest = storage::get(LATEST_ORDER).and_then(|order| order.parse().ok());
        if latest != Some(self.order) {
            self.order = self.order.max(latest.unwrap_or(0)).saturating_add(1);
            storage::set(LATEST_ORDER, &self.order.to_string());
        }
    }

    pub(super) fn from_text(text: &str) -> Self {
        let mut query = Query::parse(text);
        Self {
            series: Series::read(&mut query),
            claim: Claim::read(&mut query),
            memory: Memory::read(&mut query),
            order: query.number("order").ok().flatten().unwrap_or(0),
            unknown: query.unread(),
        }
    }

    pub(super) fn to_text(&self) -> String {
        let mut query = self.unknown.clone();
        query.set("order", Some(self.order).filter(|&order| order > 0));
        self.claim.write(&mut query);
        self.memory.write(&mut query);
        self.series.write(&mut query);
        query.to_string()
    }
}
