//! Of several tabs with the same game, the one that opened it last plays.
//!
//! A tab that opens a game announces a stamp above any that the game has had, and puts it on
//! whatever it saves. A tab that finds a higher stamp than its own writes no more. Opening writes
//! nothing to the save, since the tab before may have moved on from what was read.

use std::cell::RefCell;

use super::{Save, Slot};
use crate::platform::{storage, time};

/// The place of the stamp among a save's fields.
const STAMP_FIELD: usize = 6;
/// Holds the stamp and the key of the game that any tab opened last.
const OPENED: &str = "opened";

/// The game at this page's table.
#[derive(Default)]
struct Held {
    stamp: u64,
    /// What storage held when it was opened.
    read: Option<String>,
    /// The latest save from here, if it reached storage.
    written: Option<String>,
}

thread_local! {
    static HELD: RefCell<Held> = RefCell::default();
}

/// What other tabs have done with the game at this page's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hold {
    Kept,
    /// The tab before has saved since the game was read, so it must be read again.
    Outdated,
    /// A later tab has it.
    Lost,
}

fn stamp_of(text: &str) -> Option<u64> {
    text.split(';').nth(STAMP_FIELD)?.parse().ok()
}

/// The highest that other tabs can see.
fn latest_stamp(key: &str) -> u64 {
    let announced = |text: String| text.strip_suffix(key)?.strip_suffix(';')?.parse().ok();
    let saved = storage::shared(key).and_then(|text| stamp_of(&text));
    saved.max(storage::shared(OPENED).and_then(announced)).unwrap_or(0)
}

fn next_stamp(key: &str) -> u64 {
    // The clock tells apart two tabs that open a game before either sees the other.
    latest_stamp(key).saturating_add(1).max(time::millis() as u64)
}

/// The key and the text for a save from away from its table, which stops any tab that has it open.
pub(super) fn entry(slot: &Slot, save: &Save) -> (String, String) {
    let key = slot.key();
    let text = save.to_text(next_stamp(&key));
    (key, text)
}

pub(crate) fn write(slot: &Slot, save: &Save) {
    let (key, text) = entry(slot, save);
    storage::set(&key, &text);
}

/// Makes this page the one that plays a game that it has just read.
pub(crate) fn take(slot: &Slot) {
    let key = slot.key();
    let stamp = next_stamp(&key).max(opening().saturating_add(1));
    HELD.set(Held { stamp, read: storage::shared(&key), written: None });
    storage::set(OPENED, &format!("{stamp};{key}"));
}

/// Changes each time that this page takes a game.
pub(crate) fn opening() -> u64 {
    HELD.with_borrow(|held| held.stamp)
}

/// Saves the game at the table, unless another tab has since. False if it is only in memory.
pub(crate) fn update(slot: &Slot, save: &Save) -> bool {
    if hold_on(slot) != Hold::Kept {
        return true;
    }
    if slot.is_readers() && !save.game.steps.is_empty() {
        storage::ask_to_persist();
    }
    HELD.with_borrow_mut(|held| {
        let text = save.to_text(held.stamp);
        held.written = storage::set(&slot.key(), &text).then_some(text);
        held.written.is_some()
    })
}

/// Looks at what other tabs have written.
pub(crate) fn hold_on(slot: &Slot) -> Hold {
    let key = slot.key();
    let Some(stored) = storage::shared(&key) else { return Hold::Kept };
    HELD.with_borrow(|held| match &held.written {
        _ if latest_stamp(&key) > held.stamp => Hold::Lost,
        _ if stamp_of(&stored) == Some(held.stamp) => Hold::Kept,
        Some(written) => {
            // The last word of a tab that had not yet heard that it was displaced.
            storage::set(&key, written);
            Hold::Kept
        }
        None if held.read.as_ref() == Some(&stored) => Hold::Kept,
        None => Hold::Outdated,
    })
}
