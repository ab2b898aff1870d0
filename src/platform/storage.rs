//! Local storage, with memory standing in for whatever it denies or has no room for.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::{page, settle};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

thread_local! {
    /// What could not be stored. It shadows older values in storage, which are left as they were.
    static MEMORY: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static PREFIX: String = prefix();
    /// The embed dialog's preview plays as it would for a new reader, and leaves nothing behind.
    static IS_PREVIEW: bool = page::is_preview();
    static HAS_ASKED_TO_PERSIST: Cell<bool> = const { Cell::new(false) };
}

/// Keys carry the app's folder, so that two copies on one origin leave each other alone.
fn prefix() -> String {
    let path =
        web_sys::window().and_then(|window| window.location().pathname().ok()).unwrap_or_default();
    format!("tidetable:{}/:", path.rsplit_once('/').map_or("", |(folder, _)| folder))
}

fn full_key(key: &str) -> String {
    PREFIX.with(|prefix| format!("{prefix}{key}"))
}

/// Merely reading `localStorage` throws in some frames.
fn local() -> Option<Storage> {
    web_sys::window().filter(|_| !is_preview())?.local_storage().ok()?
}

fn is_preview() -> bool {
    IS_PREVIEW.with(|&is_preview| is_preview)
}

pub(crate) fn is_allowed() -> bool {
    local().is_some()
}

/// False if anything would be lost with the page.
pub(crate) fn is_all_stored() -> bool {
    is_allowed() && MEMORY.with_borrow(Vec::is_empty)
}

/// The value that other tabs see.
pub(crate) fn shared(key: &str) -> Option<String> {
    local()?.get_item(&full_key(key)).ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    let remembered =
        MEMORY.with_borrow(|memory| memory.iter().find(|(kept, _)| kept == key).cloned());
    remembered.map(|(_, value)| value).or_else(|| shared(key))
}

/// False if the value will only last as long as the page.
pub(crate) fn set(key: &str, value: &str) -> bool {
    let is_stored = local().is_some_and(|storage| storage.set_item(&full_key(key), value).is_ok());
    MEMORY.with_borrow_mut(|memory| {
        memory.retain(|(kept, _)| kept != key);
        if !is_stored {
            memory.push((key.to_owned(), value.to_owned()));
        }
    });
    is_stored || is_preview()
}

pub(crate) fn remove(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.retain(|(kept, _)| kept != key));
    if let Some(storage) = local() {
        _ = storage.remove_item(&full_key(key));
    }
}

/// Asks the browser not to clear storage by itself. Some ask the player, so it is once a visit.
pub(crate) fn ask_to_persist() {
    if !HAS_ASKED_TO_PERSIST.replace(true) && !page::is_framed() {
        wasm_bindgen_futures::spawn_local(async { _ = settle(persist()).await });
    }
}

/// Reports other tabs' changes, and waking from a sleep in which some may have been missed.
pub(crate) fn on_change(changed: impl Fn() + 'static) -> Option<[EventListener; 3]> {
    let (window, changed) = (web_sys::window()?, Rc::new(changed));
    Some(["storage", "pageshow", "visibilitychange"].map(|event| {
        let changed = Rc::clone(&changed);
        EventListener::new(&window, event, move |_| changed())
    }))
}

/// The keys that begin with `start`.
pub(crate) fn keys(start: &str) -> Vec<String> {
    let remembered: Vec<String> =
        MEMORY.with_borrow(|memory| memory.iter().map(|(key, _)| key.clone()).collect());
    let prefix = full_key("");
    let stored = local().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
    let stored =
        stored.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()));
    let mut keys: Vec<String> = stored.filter(|key| !remembered.contains(key)).collect();
    keys.extend(remembered);
    keys.retain(|key| key.starts_with(start));
    keys
}
