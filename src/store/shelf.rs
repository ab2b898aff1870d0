//! Things that a player writes on this device, each kept as text under a number.

use crate::platform::{storage, time};

/// Holds what the keys in storage begin with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Shelf(pub(crate) &'static str);

impl Shelf {
    fn key(self, number: u32) -> String {
        format!("{}{number}", self.0)
    }

    pub(crate) fn read(self, number: u32) -> Option<String> {
        storage::get(&self.key(number))
    }

    pub(crate) fn write(self, number: u32, text: &str) {
        storage::set(&self.key(number), text);
        storage::ask_to_persist();
    }

    pub(crate) fn remove(self, number: u32) {
        storage::remove(&self.key(number));
    }

    pub(crate) fn is_empty(self) -> bool {
        storage::keys(self.0).is_empty()
    }

    /// Newest first.
    pub(crate) fn numbers(self) -> Vec<u32> {
        let keys = storage::keys(self.0);
        let mut numbers: Vec<u32> =
            keys.iter().flat_map(|key| key[self.0.len()..].parse()).collect();
        numbers.sort_unstable_by(|one, other| other.cmp(one));
        numbers
    }

    /// Numbers go by the clock, so that the address of what was deleted never leads to another.
    pub(crate) fn add(self, text: &str) -> u32 {
        let next = self.numbers().first().map_or(0, |last| last.saturating_add(1));
        let number = time::seconds().max(next);
        self.write(number, text);
        number
    }

    /// Whether any of it would be lost with the page.
    pub(crate) fn is_unstored(self) -> bool {
        storage::has_unstored(self.0)
    }
}
