//! The only place that calls the browser.

pub(crate) mod attention;
pub(crate) mod boot;
pub(crate) mod element;
pub(crate) mod history;
pub(crate) mod input;
pub(crate) mod intl;
pub(crate) mod keyboard;
pub(crate) mod late;
pub(crate) mod math;
pub(crate) mod offline;
pub(crate) mod page;
pub(crate) mod reader;
pub(crate) mod socket;
pub(crate) mod sound;
pub(crate) mod storage;
pub(crate) mod time;
pub(crate) mod transfer;
pub(crate) mod wake_lock;
pub(crate) mod worker;

pub(crate) use wasm_bindgen_futures::spawn_local as spawn;

/// 32 bits from the system's source of randomness.
pub(crate) fn random() -> u32 {
    getrandom::u32().unwrap_or_else(|_| (js_sys::Math::random() * f64::from(u32::MAX)) as u32)
}

/// What a call to the browser comes to; `None` if it is refused, or the browser has no such call.
///
/// Declare such calls as returning a promise. An `async` import with `catch` misses the throw from
/// one that is not there, and hands that error to whichever call comes next.
async fn settle(
    call: Result<js_sys::Promise, wasm_bindgen::JsValue>,
) -> Option<wasm_bindgen::JsValue> {
    wasm_bindgen_futures::JsFuture::from(call.ok()?).await.ok()
}

/// False in the native tests.
const HAS_BROWSER: bool = cfg!(target_arch = "wasm32");
