//! Of several tabs with the same game, the one that opened it last plays.
//!
//! Opening a game stamps its save with a number above the one it had. A tab that finds a higher
//! stamp than its own has been displaced, and writes no more.

use std::cell::RefCell;

use super::{Save, Slot};
use crate::platform::{storage, time};

/// The place of the stamp among a save's fields.
const STAMP_FIELD: usize = 6;

/// The game at this page's table.
#[derive(Default)]
struct Held {
    stamp: u64,
    /// As it was last written from here.
    text: String,
}

thread_local! {
    static HELD: RefCell<Held> = RefCell::default();
}

/// `None` if the game is not in storage, where other tabs could see it.
fn stored_stamp(slot: &Slot) -> Option<u64> {
    let text = storage::shared(&slot.key())?;
    Some(text.split(';').nth(STAMP_FIELD).and_then(|stamp| stamp.parse().ok()).unwrap_or(0))
}

fn next_stamp(slot: &Slot) -> u64 {
    // The clock tells apart two tabs that open a game before either sees the other.
    stored_stamp(slot).unwrap_or(0).saturating_add(1).max(time::millis() as u64)
}

/// Saves a game from away from its table, which stops any tab that has it open.
/// False if it is only in memory, and will be gone with the page.
pub(crate) fn write(slot: &Slot, save: &Save) -> bool {
    storage::set(&slot.key(), &save.to_text(next_stamp(slot)))
}

/// Makes this page the one that plays a game that it has just read.
pub(crate) fn take(slot: &Slot, save: &Save) {
    let stamp = next_stamp(slot).max(opening().saturating_add(1));
    HELD.set(Held { stamp, text: save.to_text(stamp) });
    HELD.with_borrow(|held| storage::set(&slot.key(), &held.text));
}

/// Changes each time that this page takes a game.
pub(crate) fn opening() -> u64 {
    HELD.with_borrow(|held| held.stamp)
}

/// Saves the game at the table, unless another tab has it now. False if it is only in memory.
pub(crate) fn update(slot: &Slot, save: &Save) -> bool {
    if stored_stamp(slot) > Some(opening()) {
        return true;
    }
    if matches!(slot, Slot::Own(_)) && !save.game.steps.is_empty() {
        storage::ask_to_persist();
    }
    HELD.with_borrow_mut(|held| {
        held.text = save.to_text(held.stamp);
        storage::set(&slot.key(), &held.text)
    })
}

/// Looks at what other tabs have written. False if one of them has taken the game.
pub(crate) fn hold_on(slot: &Slot) -> bool {
    let Some(stamp) = stored_stamp(slot) else { return true };
    if stamp < opening() {
        // The last word of a tab that had not yet heard that it was displaced.
        HELD.with_borrow(|held| storage::set(&slot.key(), &held.text));
    }
    stamp <= opening()
}
