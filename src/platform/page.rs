//! The document and its address.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{Document, Element};

pub(super) fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// Where the app is drawn; `None` in a worker.
pub(crate) fn app_root() -> Option<Element> {
    document()?.get_element_by_id("app")
}

pub(crate) fn remove_splash() {
    if let Some(splash) = document().and_then(|document| document.get_element_by_id("splash")) {
        splash.remove();
    }
}

/// Sets an attribute of `<html>`.
pub(crate) fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = document().and_then(|document| document.document_element()) {
        _ = root.set_attribute(name, value);
    }
}

pub(crate) fn fragment() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

/// Goes to a fragment, so that Back returns here.
pub(crate) fn go_to(fragment: &str) {
    if let Some(window) = web_sys::window() {
        _ = window.location().set_hash(fragment);
    }
}

/// Changes the fragment in place, with no new entry in the history and no report of the change.
pub(crate) fn replace_with(fragment: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(fragment));
    }
}

pub(crate) fn on_fragment_change(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), "hashchange", move |_| changed()))
}
