//! The search worker. It takes one job at a time and is replaced if it dies. Where none can
//! start, jobs run on the page.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::{Rc, Weak};

use gloo_events::EventListener;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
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

/// Plain data, as it crosses between the page and the worker.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Message(#[serde(with = "serde_wasm_bindgen::preserve")] JsValue);

impl Message {
    pub(crate) fn of(value: &impl Serialize) -> Self {
        Self(to_value(value).unwrap_or_default())
    }

    pub(crate) fn read<T: DeserializeOwned>(self) -> Option<T> {
        from_value(self.0).ok()
    }
}

type Reply = Box<dyn FnOnce(Message)>;

struct Job {
    request: Message,
    has_code: fn() -> bool,
    on_page: Box<dyn Fn() -> Message>,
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
    arrivals: Option<EventListener>,
}

thread_local! {
    static DESK: RefCell<Desk> = RefCell::default();
}

/// In the worker: answers every request with `answer`.
pub(crate) fn serve(answer: impl Fn(Message) -> Message + 'static) {
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let page = scope.clone();
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
        _ = page.post_message(&answer(Message(message.data())).0);
    });
    scope.set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
}

/// On the page: once it `has_code`, has the worker answer `request`, or else `on_page`.
pub(crate) fn ask(
    request: Message,
    has_code: fn() -> bool,
    on_page: impl Fn() -> Message + 'static,
    reply: impl FnOnce(Message) + 'static,
) -> Ticket {
    let reply = RefCell::new(Some(Box::new(reply) as Reply));
    let job = Rc::new(Job { request, has_code, on_page: Box::new(on_page), reply });
    DESK.with_borrow_mut(|desk| {
        desk.jobs.push_back(Rc::downgrade(&job));
        if desk.arrivals.is_none() {
            desk.arrivals = boot::on_part(|| DESK.with_borrow_mut(Desk::start_next));
        }
        desk.start_next();
    });
    Ticket { _job: job }
}

impl Desk {
    fn start_next(&mut self) {
        if self.timer.is_some() {
            return;
        }
        self.jobs.retain(|job| job.strong_count() > 0);
        let Some(job) = self.next_that_can_run() else { return };
        if self.hired.is_none() && self.failures < MAX_FAILURES {
            self.hired = hire();
        }
        let is_sent = self
            .hired
            .as_ref()
            .is_some_and(|hired| hired.worker.post_message(&job.request.0).is_ok());
        self.timer = Some(if is_sent {
            Timeout::new(PATIENCE_MILLIS, replace_worker)
        } else {
            let job = Rc::downgrade(&job);
            Timeout::new(0, move || {
                finish(job.upgrade().map(|job| (job.on_page)()).unwrap_or_default());
            })
        });
    }

    /// Moves it to the front.
    fn next_that_can_run(&mut self) -> Option<Rc<Job>> {
        let can_run = |job: &Weak<Job>| job.upgrade().is_some_and(|job| (job.has_code)());
        let job = self.jobs.remove(self.jobs.iter().position(can_run)?)?;
        self.jobs.push_front(job);
        self.jobs.front()?.upgrade()
    }
}

fn hire() -> Option<Hired> {
    let worker = boot::spawn_worker().ok()?;
    let answered = EventListener::new(&worker, "message", |event| {
        DESK.with_borrow_mut(|desk| desk.failures = 0);
        finish(Message(event.unchecked_ref::<MessageEvent>().data()));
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

fn finish(answer: Message) {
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
