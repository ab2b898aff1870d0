//! What `assets/offline.js` knows about working offline, updating and installing.

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_namespace = tidetableOffline)]
extern "C" {
    #[wasm_bindgen(js_name = isReady)]
    pub(crate) fn is_ready() -> bool;

    #[wasm_bindgen(js_name = hasUpdate)]
    pub(crate) fn has_update() -> bool;

    #[wasm_bindgen(js_name = canInstall)]
    pub(crate) fn can_install() -> bool;

    /// True on iOS, which has no prompt to offer.
    #[wasm_bindgen(js_name = installsByHand)]
    pub(crate) fn installs_by_hand() -> bool;

    /// Reloads the page as the new release.
    pub(crate) fn update();

    pub(crate) fn install();
}

pub(crate) fn on_change(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(web_sys::window()?.as_ref(), "tidetable-offline", move |_| changed()))
}
