//! What `assets/boot.js` lends to the app.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = tidetable)]
extern "C" {
    #[wasm_bindgen(js_name = showFailure)]
    pub(crate) fn show_failure();

    #[wasm_bindgen(catch, js_name = spawnWorker)]
    pub(super) fn spawn_worker() -> Result<web_sys::Worker, JsValue>;

    /// Whether a late part of the wasm is there. If not, it is sent for.
    #[wasm_bindgen(js_name = hasPart)]
    pub(crate) fn has_part(part: &str) -> bool;

    #[wasm_bindgen(js_name = partsLoaded)]
    pub(crate) fn parts_loaded() -> u32;

    /// The messages that only the extras use. Empty until those are on their way.
    #[wasm_bindgen(js_name = lateMessages)]
    pub(crate) fn late_messages(language: &str) -> String;

    #[wasm_bindgen(js_name = fetchMessages)]
    fn fetch_messages_promise(language: &str) -> js_sys::Promise;
}

pub(crate) async fn fetch_messages(language: &str) -> Option<String> {
    JsFuture::from(fetch_messages_promise(language)).await.ok()?.as_string()
}

pub(crate) fn on_part(arrived: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), "tidetable-part", move |_| arrived()))
}

/// Turns a panic into a plain message with Reload, in place of a frozen page.
pub(crate) fn report_panics() {
    // Set through Yew, which would otherwise put its own hook in place of this one.
    yew::set_custom_panic_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        if web_sys::window().is_some() {
            show_failure();
        }
    }));
}
