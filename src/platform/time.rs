//! Clocks and timers.

pub(crate) use gloo_timers::callback::{Interval, Timeout};

/// Since 1970, in the page and in workers alike.
pub(crate) fn millis() -> f64 {
    js_sys::Date::now()
}

/// Since 1970, as records count time.
pub(crate) fn seconds() -> u32 {
    (millis() / 1000.0) as u32
}

/// Lets the browser handle input and paint before going on.
pub(crate) async fn next_task() {
    let turn = js_sys::Promise::new(&mut |resolve, _| {
        Timeout::new(0, move || _ = resolve.call0(&wasm_bindgen::JsValue::NULL)).forget();
    });
    _ = wasm_bindgen_futures::JsFuture::from(turn).await;
}
