//! Local storage, with memory standing in for whatever it denies or has no room for.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;

use wasm_bindgen::prelude::*;
use web_sys::Storage;

use super::{page, settle};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = ["navigator", "storage"])]
    fn persist() -> Result<js_sys::Promise, JsValue>;
}

struct Unstored {
    value: String,
    /// What storage held instead.
    shadowed: Option<String>,
}

thread_local! {
    /// What could not be stored. It shadows older values in storage, which are left as they were.
    static MEMORY: RefCell<HashMap<String, Unstored>> = RefCell::default();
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
    is_allowed() && MEMORY.with_borrow(HashMap::is_empty)
}

/// The value that other tabs see.
pub(crate) fn shared(key: &str) -> Option<String> {
    local()?.get_item(&full_key(key)).ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    MEMORY.with_borrow(|memory| Some(memory.get(key)?.value.clone())).or_else(|| shared(key))
}

/// Writes to storage alone, or with `None` removes from it.
fn store(key: &str, value: Option<&str>) -> bool {
    local().is_some_and(|storage| match value {
        Some(value) => storage.set_item(&full_key(key), value).is_ok(),
        None => storage.remove_item(&full_key(key)).is_ok(),
    })
}

fn forget(key: &str) {
    MEMORY.with_borrow_mut(|memory| memory.remove(key));
}

/// False if the value will only last as long as the page.
pub(crate) fn set(key: &str, value: &str) -> bool {
    if store(key, Some(value)) {
        forget(key);
        return true;
    }
    let unstored = Unstored { value: value.to_owned(), shadowed: shared(key) };
    MEMORY.with_borrow_mut(|memory| memory.insert(key.to_owned(), unstored));
    is_preview()
}

/// Sets them all. False, with nothing changed, if there is storage and it has no room for them.
pub(crate) fn set_all(values: &[(String, String)]) -> bool {
    if !is_allowed() {
        values.iter().for_each(|(key, value)| _ = set(key, value));
        return true;
    }
    let mut replaced = Vec::new();
    for (key, value) in values {
        replaced.push((key, shared(key)));
        if !store(key, Some(value)) {
            replaced.into_iter().rev().for_each(|(key, before)| _ = store(key, before.as_deref()));
            return false;
        }
    }
    values.iter().for_each(|(key, _)| forget(key));
    true
}

pub(crate) fn remove(key: &str) {
    forget(key);
    store(key, None);
}

/// Stores as much of memory as there is now room for. What another tab has written over meanwhile
/// is taken out of memory, and given back by its key.
pub(crate) fn flush() -> Vec<(String, String)> {
    let mut outdated = Vec::new();
    if is_allowed() {
        MEMORY.with_borrow_mut(|memory| {
            memory.retain(|key, Unstored { value, shadowed }| {
                if shared(key) == *shadowed {
                    return !store(key, Some(value));
                }
                outdated.push((key.clone(), std::mem::take(value)));
                false
            });
        });
    }
    outdated
}

/// Whether any key that begins with `start` is only in memory.
pub(crate) fn has_unstored(start: &str) -> bool {
    MEMORY.with_borrow(|memory| memory.keys().any(|key| key.starts_with(start)))
}

/// Asks the browser not to clear storage by itself. Some ask the player, so it is once a visit.
pub(crate) fn ask_to_persist() {
    if !HAS_ASKED_TO_PERSIST.replace(true) && !page::is_framed() {
        wasm_bindgen_futures::spawn_local(async { _ = settle(persist()).await });
    }
}

/// Reports other tabs' changes, and waking from a sleep in which some may have been missed.
pub(crate) fn on_change(changed: impl Fn() + 'static) -> page::Listeners {
    page::on_each(&["storage", "pageshow", "visibilitychange"], changed)
}

/// The keys that begin with `start`.
pub(crate) fn keys(start: &str) -> Vec<String> {
    let prefix = full_key("");
    let stored = local().map(|storage| js_sys::Object::keys(&storage)).unwrap_or_default();
    let stored =
        stored.iter().filter_map(|key| Some(key.as_string()?.strip_prefix(&prefix)?.to_owned()));
    MEMORY.with_borrow(|memory| {
        let keys = stored.filter(|key| !memory.contains_key(key)).chain(memory.keys().cloned());
        keys.filter(|key| key.starts_with(start)).collect()
    })
}
