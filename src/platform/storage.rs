//! Local storage, with memory standing in for whatever it denies or has no room for.

use std::cell::RefCell;

use web_sys::Storage;

thread_local! {
    /// What could not be stored. It shadows older values in storage, which are left as they were.
    static MEMORY: RefCell<Vec<(String, String)>> = const { RefCell::new(Vec::new()) };
    static PREFIX: String = prefix();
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
    web_sys::window()?.local_storage().ok()?
}

pub(crate) fn get(key: &str) -> Option<String> {
    let remembered =
        MEMORY.with_borrow(|memory| memory.iter().find(|(kept, _)| kept == key).cloned());
    remembered.map(|(_, value)| value).or_else(|| local()?.get_item(&full_key(key)).ok()?)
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
    is_stored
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
