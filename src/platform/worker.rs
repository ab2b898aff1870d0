//! The search worker. It takes one job at a time and is replaced if it dies. Where none can
//! start, jobs run on the page.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::{from_value, to_value};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent, Worker};

use super::boot;
use super::time::Timeout;

/// A worker can die without a word. No job takes this long, so silence means that it has.
const PATIENCE_MILLIS: u32 = 8_000;
/// After this many failures in a row, workers are given up on.
const MAX_FAILURES: u8 = 2;

/// A job that is still wanted. Dropping it drops the reply.
pub(crate) struct Ticket {
    _job: Rc<Job>,
}

type Reply = Box<dyn FnOnce(JsValue)>;

struct Job {
    request: JsValue,
    on_page: Box<dyn Fn(JsValue) -> JsValue>,
    reply: RefCell<Option<Reply>>,
}

struct Hired {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Hired {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

#[derive(Default)]
struct Desk {
    hired: Option<Hired>,
    failures: u8,
    /// The first is being worked on while `timer` is set.
    jobs: VecDeque<Weak<Job>>,
    timer: Option<Timeout>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// In the worker: answers every request with `answer`.
pub(crate) fn serve<Q: DeserializeOwned + 'static, A: Serialize + 'static>(
    answer: fn(Q) -> Option<A>,
) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        _ = page.post_message(&run(answer, message.data()));
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

/// On the page: has the worker answer `request`, or else `on_page`.
pub(crate) fn ask<
    Q: Serialize + DeserializeOwned + 'static,
    A: Serialize + DeserializeOwned + 'static,
>(
    request: &Q,
    on_page: fn(Q) -> Option<A>,
    reply: impl FnOnce(A) + 'static,
) -> Ticket {
    let reply = Box::new(|answer| {
        if let Ok(answer) = from_value(answer) {
            reply(answer);
        }
    });
    let job = Rc::new(Job {
        request: to_value(request).unwrap_or_default(),
        on_page: Box::new(move |request| run(on_page, request)),
        reply: RefCell::new(Some(reply)),
    });
    DESK.with_borrow_mut(|desk| {
        desk.jobs.push_back(Rc::downgrade(&job));
        desk.start_next();
    });
    Ticket { _job: job }
}

fn run<Q: DeserializeOwned, A: Serialize>(answer: fn(Q) -> Option<A>, request: JsValue) -> JsValue {
    from_value(request)
        .ok()
        .and_then(answer)
        .and_then(|answer| to_value(&answer).ok())
        .unwrap_or_default()
}

impl Desk {
    fn start_next(&mut self) {
        if self.timer.is_some() {
            return;
        }
        self.jobs.retain(|job| job.strong_count() > 0);
        let Some(job) = self.jobs.front().and_then(Weak::upgrade) else { return };
        if self.hired.is_none() && self.failures < MAX_FAILURES {
            self.hired = hire();
        }
        let is_sent = self
            .hired
            .as_ref()
            .is_some_and(|hired| hired.worker.post_message(&job.request).is_ok());
        self.timer = Some(if is_sent {
            Timeout::new(PATIENCE_MILLIS, replace_worker)
        } else {
            let job = Rc::downgrade(&job);
            Timeout::new(0, move || {
                finish(
                    job.upgrade().map(|job| (job.on_page)(job.request.clone())).unwrap_or_default(),
                );
            })
        });
    }
}

fn hire() -> Option<Hired> {
    let worker = boot::spawn_worker().ok()?;
    let answered = EventListener::new(&worker, "message", |event| {
        DESK.with_borrow_mut(|desk| desk.failures = 0);
        finish(event.unchecked_ref::<MessageEvent>().data());
    });
    let failed = EventListener::new(&worker, "error", |_| replace_worker());
    Some(Hired { worker, _listeners: [answered, failed] })
}

fn replace_worker() {
    DESK.with_borrow_mut(|desk| {
        (desk.hired, desk.timer) = (None, None);
        desk.failures += 1;
        desk.start_next();
    });
}

fn finish(answer: JsValue) {
    let finished = DESK.with_borrow_mut(|desk| {
        desk.timer = None;
        let finished = desk.jobs.pop_front();
        desk.start_next();
        finished
    });
    if let Some(reply) = finished.and_then(|job| job.upgrade()?.reply.take()) {
        reply(answer);
    }
}
