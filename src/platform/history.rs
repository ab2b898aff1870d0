//! What this page's entry in the tab's history remembers, which outlasts a reload and a visit to
//! another screen. And the entry on top of it, which lets Back close a sheet.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use gloo_events::EventListener;
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;
use web_sys::History;

use super::page;

#[derive(Clone, Default, Serialize, Deserialize)]
struct State {
    /// Whether the entry was added for a sheet. Once the sheet has closed it waits for the next,
    /// since taking it off again would race with wherever the player goes.
    is_for_sheet: bool,
    places: HashMap<String, usize>,
}

/// The entry that the tab was on when it last moved.
struct Current {
    fragment: String,
    state: State,
}

thread_local! {
    static CURRENT: RefCell<Current> = RefCell::new(Current::read());
    static MAY_CATCH: Cell<bool> = const { Cell::new(false) };
}

fn history() -> Option<History> {
    web_sys::window()?.history().ok()
}

impl Current {
    fn read() -> Self {
        let state = history().and_then(|history| history.state().ok());
        let state = state.and_then(|state| serde_wasm_bindgen::from_value(state).ok());
        Self { fragment: page::fragment(), state: state.unwrap_or_default() }
    }

    fn value(&self) -> JsValue {
        serde_wasm_bindgen::to_value(&self.state).unwrap_or_default()
    }

    fn write(&self) {
        _ = history().map(|history| history.replace_state(&self.value(), ""));
    }
}

/// Where the reader had come to on a screen at this address.
pub(crate) fn place(screen: &str) -> Option<usize> {
    CURRENT.with_borrow(|current| current.state.places.get(screen).copied())
}

pub(crate) fn keep_place(screen: &str, place: Option<usize>) {
    CURRENT.with_borrow_mut(|current| {
        match place {
            Some(place) => current.state.places.insert(screen.to_owned(), place),
            None => current.state.places.remove(screen),
        };
        current.write();
    });
}

/// Goes to a fragment, so that Back returns here.
pub(crate) fn go_to(fragment: &str) {
    let Some(location) = web_sys::window().map(|window| window.location()) else { return };
    if CURRENT.with_borrow(|current| current.state.is_for_sheet) {
        _ = location.replace(fragment);
    } else {
        _ = location.set_hash(fragment);
    }
}

/// Goes to the screen before, or home in a tab that has had none.
pub(crate) fn back() {
    let own_entries = 1 + u32::from(CURRENT.with_borrow(|current| current.state.is_for_sheet));
    match history().filter(|history| history.length().is_ok_and(|all| all > own_entries)) {
        Some(history) => _ = history.back(),
        None => go_to(page::HOME),
    }
}

/// Changes the fragment in place, with no new entry and no report of the change.
pub(crate) fn replace_with(fragment: &str) {
    if let Some(history) = history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
    CURRENT.set(Current::read());
}

/// Whether [`catch_back`] may add an entry. A frame never does, since the history is its page's.
pub(crate) fn allow_catching(is_allowed: bool) {
    MAY_CATCH.set(is_allowed && !page::is_framed());
}

/// Makes sure that Back stays on this screen.
pub(crate) fn catch_back() {
    CURRENT.with_borrow_mut(|current| {
        if !current.state.is_for_sheet && MAY_CATCH.get() {
            current.state.is_for_sheet = true;
            _ = history().map(|history| history.push_state(&current.value(), ""));
        }
    });
}

/// Follows the tab for as long as the listener lives. When Back is caught, `close_sheet` is called,
/// and says whether one was open. If none was, Back goes on to the screen before.
pub(crate) fn follow(close_sheet: impl Fn() -> bool + 'static) -> Option<EventListener> {
    // From now on it changes only as it is told to.
    CURRENT.with(|_| ());
    Some(EventListener::new(web_sys::window()?.as_ref(), "popstate", move |_| {
        let left = CURRENT.replace(Current::read());
        let is_caught = CURRENT.with_borrow_mut(|now| {
            let is_caught =
                left.state.is_for_sheet && !now.state.is_for_sheet && left.fragment == now.fragment;
            if is_caught {
                now.state.places = left.state.places;
                now.write();
            }
            is_caught
        });
        if is_caught && !close_sheet() {
            _ = history().map(|history| history.back());
        }
    }))
}
