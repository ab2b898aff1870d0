//! Keeps the screen on while a device lies on a table, or is passed round it.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;

use super::page::{document, is_framed};
use super::settle;

#[wasm_bindgen]
extern "C" {
    type Sentinel;

    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"])]
    fn request(kind: &str) -> Result<js_sys::Promise, JsValue>;

    #[wasm_bindgen(method)]
    fn release(this: &Sentinel);
}

/// Holds until it is dropped. Where the browser has no such lock, or refuses it, nothing happens.
pub(crate) struct WakeLock {
    _renewal: EventListener,
}

struct Held(Sentinel);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.release();
    }
}

impl WakeLock {
    pub(crate) fn new() -> Option<Self> {
        // A frame has no right to one, and asking is reported as a violation.
        if is_framed() {
            return None;
        }
        let held = Rc::new(RefCell::new(None));
        let acquire = move || {
            let held = Rc::clone(&held);
            wasm_bindgen_futures::spawn_local(async move {
                held.replace(
                    settle(request("screen")).await.map(|lock| Held(lock.unchecked_into())),
                );
            });
        };
        acquire();
        // The browser lets go whenever the tab is hidden.
        let renewal =
            EventListener::new(document()?.as_ref(), "visibilitychange", move |_| acquire());
        Some(Self { _renewal: renewal })
    }
}
