//! Games that storage had no room for, and that are only in memory.

use super::{ATTEMPT_PREFIX, Arrival, GAME_PREFIX, Save};
use crate::platform::storage;

/// Stores what there is now room for. A game that another tab has saved meanwhile arrives as one
/// from a link would, so that neither tab's steps are lost.
pub(super) fn catch_up() {
    let outdated = storage::flush().into_iter().filter(|(key, _)| key.starts_with(GAME_PREFIX));
    for save in outdated.filter_map(|(_, text)| Save::from_text(&text).ok()) {
        Arrival::again(save).keep();
    }
}

/// Whether leaving the page would lose any of a game, even after a last try at storing it.
pub(crate) fn would_be_lost() -> bool {
    catch_up();
    [GAME_PREFIX, ATTEMPT_PREFIX].into_iter().any(storage::has_unstored)
}

/// Reports other tabs' changes, which may have made room, for as long as the result is kept.
pub(crate) fn on_change<F: Fn() + 'static>(changed: F) -> impl Sized + use<F> {
    storage::on_change(move || {
        catch_up();
        changed();
    })
}
