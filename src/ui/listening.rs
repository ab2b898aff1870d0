//! Hearing the page's events.

use yew::prelude::*;

/// Keeps the listeners that `listen` makes, from the first drawing on. An effect would miss what
/// happens first: when Yew is busy, it lets the page run before it runs effects.
#[hook]
pub(crate) fn use_listening<L: 'static>(listen: impl FnOnce() -> L) {
    use_memo((), |()| listen());
}
