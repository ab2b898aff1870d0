//! The document and its address.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element};

pub(crate) use super::history::{go_to, replace_with};

#[wasm_bindgen]
extern "C" {
    type MediaQueryList;

    #[wasm_bindgen(js_name = matchMedia)]
    fn match_media(query: &str) -> MediaQueryList;

    #[wasm_bindgen(method, getter)]
    fn matches(this: &MediaQueryList) -> bool;
}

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
    let root = document().and_then(|document| document.document_element());
    // Even the same value would restyle the whole page.
    if let Some(root) = root.filter(|root| root.get_attribute(name).as_deref() != Some(value)) {
        _ = root.set_attribute(name, value);
    }
}

/// The fragment with nothing in it, where the app starts.
pub(crate) const HOME: &str = "#/";

pub(crate) fn fragment() -> String {
    web_sys::window().and_then(|window| window.location().hash().ok()).unwrap_or_default()
}

pub(crate) fn on_fragment_change(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), "hashchange", move |_| changed()))
}

/// Has the browser ask before the page is left, whenever `would_lose` says so. Never in a frame,
/// which must not hold up the page round it.
pub(crate) fn guard_leaving(would_lose: fn() -> bool) -> Option<EventListener> {
    let (window, options) = (web_sys::window()?, EventListenerOptions::enable_prevent_default());
    Some(EventListener::new_with_options(&window, "beforeunload", options, move |leaving| {
        if would_lose() && !is_framed() {
            leaving.prevent_default();
        }
    }))
}

/// They listen for as long as they are kept.
pub(crate) type Listeners = Vec<EventListener>;

/// Reports any of the window's events of these names.
pub(super) fn on_each(events: &[&'static str], heard: impl Fn() + 'static) -> Listeners {
    let heard = Rc::new(heard);
    let listen = |&event: &&'static str| {
        let heard = Rc::clone(&heard);
        Some(EventListener::new(web_sys::window()?.as_ref(), event, move |_| heard()))
    };
    events.iter().filter_map(listen).collect()
}

pub(crate) fn reload() {
    if let Some(window) = web_sys::window() {
        _ = window.location().reload();
    }
}

/// Whether this page is inside another.
pub(crate) fn is_framed() -> bool {
    web_sys::window().is_some_and(|window| window.top().ok().flatten() != Some(window))
}

/// The query that the embed dialog's preview is opened with.
pub(crate) const PREVIEW: &str = "?preview";

pub(super) fn is_preview() -> bool {
    web_sys::window().and_then(|window| window.location().search().ok()).as_deref() == Some(PREVIEW)
}

fn given_address() -> Option<String> {
    let tag = document()?.query_selector("meta[name=public-address]").ok()??;
    tag.get_attribute("content").filter(|given| !given.is_empty())
}

fn location() -> String {
    let whole = web_sys::window().and_then(|window| window.location().href().ok());
    whole.unwrap_or_default().split(['?', '#']).next().unwrap_or_default().to_owned()
}

/// Where another tab or frame can open this app. A `srcdoc` frame has no such address of its own.
pub(crate) fn own_address() -> Option<String> {
    Some(location()).filter(|own| !own.starts_with("about:")).or_else(given_address)
}

/// What links for other people begin with: the address that the build was given, or else our own.
pub(crate) fn public_address() -> String {
    given_address().unwrap_or_else(location)
}

pub(crate) fn matches(media_query: &str) -> bool {
    match_media(media_query).matches()
}

pub(crate) fn on_resize(resized: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), "resize", move |_| resized()))
}
