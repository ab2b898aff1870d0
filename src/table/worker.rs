//! Asking the worker from a component.

use std::rc::Rc;

use yew::prelude::*;

use crate::platform::late::Part;
use crate::play::jobs::{self, Job};

/// The reply to this very job, once there is one. Another job, or none, calls the last one off.
#[hook]
pub(crate) fn use_reply<J: Job + PartialEq>(job: Option<J>) -> Option<Rc<J::Reply>> {
    let job = job.and_then(|job| J::Part::run(|| Rc::new(job)));
    let replied = use_state(|| None);
    let setter = replied.setter();
    use_effect_with(job.clone(), move |job| {
        let ticket = job.clone().and_then(|job| {
            let asked = J::clone(&job);
            J::Part::run(|| jobs::ask(asked, move |reply| setter.set(Some((job, Rc::new(reply))))))
        });
        || drop(ticket)
    });
    let (asked, reply) = replied.as_ref()?;
    (Some(asked) == job.as_ref()).then(|| Rc::clone(reply))
}
