//! A WebSocket that carries text.

use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::prelude::*;
use web_sys::{EventTarget, MessageEvent};

use super::page::{self, Listeners};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = EventTarget)]
    type WebSocket;

    #[wasm_bindgen(constructor, catch)]
    fn new(url: &str) -> Result<WebSocket, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn send(this: &WebSocket, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method)]
    fn close(this: &WebSocket);
}

pub(crate) enum Report {
    Opened,
    Text(String),
    Closed,
}

/// It is closed, and reports no more, once it is dropped.
pub(crate) struct Socket {
    socket: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser refuses, as a secure page does for `ws://`.
    pub(crate) fn open(url: &str, report: impl Fn(Report) + 'static) -> Option<Self> {
        let (socket, report) = (WebSocket::new(url).ok()?, Rc::new(report));
        let on = |name, read: fn(&MessageEvent) -> Option<Report>| {
            let report = Rc::clone(&report);
            EventListener::new(&socket, name, move |event| {
                read(event.unchecked_ref()).into_iter().for_each(&*report);
            })
        };
        let _listeners = [
            on("open", |_| Some(Report::Opened)),
            on("message", |message| message.data().as_string().map(Report::Text)),
            on("close", |_| Some(Report::Closed)),
        ];
        Some(Self { socket, _listeners })
    }

    pub(crate) fn send(&self, text: &str) {
        _ = self.socket.send(text);
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.socket.close();
    }
}

/// Reports the moments after which sockets may have died unheard, or can be had again.
pub(crate) fn on_return(returned: impl Fn() + 'static) -> Listeners {
    page::on_each(&["online", "pageshow", "visibilitychange"], returned)
}
