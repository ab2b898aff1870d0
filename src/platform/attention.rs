//! Ways to reach a player who is looking elsewhere: the title, the badge and notifications.

use js_sys::Promise;
use wasm_bindgen::prelude::*;

use super::page::document;
use super::settle;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = navigator, js_name = setAppBadge)]
    fn set_app_badge(count: usize) -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = Notification, js_name = requestPermission)]
    fn request_permission() -> Result<Promise, JsValue>;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "serviceWorker"], js_name = getRegistration)]
    fn registration() -> Result<Promise, JsValue>;

    type Registration;

    #[wasm_bindgen(method, catch, js_name = showNotification)]
    fn show(this: &Registration, title: &str, options: &JsValue) -> Result<Promise, JsValue>;
}

pub(crate) fn is_hidden() -> bool {
    document().is_some_and(|document| document.hidden())
}

pub(crate) fn set_title(title: &str) {
    if let Some(document) = document() {
        document.set_title(title);
    }
}

/// On the installed app's icon. 0 clears it.
pub(crate) fn set_badge(count: usize) {
    super::spawn(async move { _ = settle(set_app_badge(count)).await });
}

pub(crate) async fn ask_to_notify() -> bool {
    settle(request_permission()).await.is_some_and(|answer| answer == "granted")
}

/// Through the service worker, which is the only way on phones. A click on it opens `address`,
/// and it replaces any earlier one for that address.
pub(crate) fn notify(title: String, body: String, address: String) {
    #[derive(serde::Serialize)]
    struct Options {
        body: String,
        tag: String,
        renotify: bool,
    }
    let options = serde_wasm_bindgen::to_value(&Options { body, tag: address, renotify: true });
    super::spawn(async move {
        if let (Some(registration), Ok(options)) = (settle(registration()).await, options) {
            settle(registration.unchecked_ref::<Registration>().show(&title, &options)).await;
        }
    });
}
