//! Working out par in the worker, a piece at a time.

use std::rc::Rc;

use tidetable_bots::HasBots;
use tidetable_rules::streams::Streams;
use tidetable_rules::{Next, Record};
use yew::prelude::*;

use crate::play::jobs::{self, Par};

/// Par's whole game, once it has been played. A component keeps to one table.
#[hook]
pub(crate) fn use_par<G: Streams + HasBots>(start: Option<Par<G>>) -> Option<Rc<Record<G>>> {
    let reached = use_state(|| None::<Par<G>>);
    let (latest, setter) = (Option::clone(&reached).or(start), reached.setter());
    let is_over = |par: &Par<G>| matches!(par.so_far.state().next(), Next::Over(_));
    use_effect_with(latest.clone().filter(|par| !is_over(par)), move |due| {
        let ticket = due.clone().map(|job| jobs::ask(job, move |next| setter.set(Some(next))));
        || drop(ticket)
    });
    latest.filter(is_over).map(|par| Rc::new(par.so_far))
}
