//! Rating a game in the worker, a piece at a time.

use std::rc::Rc;

use tidetable_bots::review::{Passage, Reviewed};
use tidetable_rules::Record;
use yew::prelude::*;

use crate::play::jobs::{self, Rate, RatedPassage};

/// The passages of `record` that have been rated so far. A component keeps to one game.
#[hook]
pub(crate) fn use_passages<G: Reviewed>(
    record: &Rc<Record<G>>,
    with_luck: bool,
) -> UseStateHandle<Vec<Passage>> {
    let rated = use_state(Vec::new);
    let (record, so_far) = (record.clone(), rated.clone());
    use_effect_with(reach(&rated), move |&from| {
        let ticket = (from < record.steps().len()).then(|| {
            let last = so_far.last().copied().map(RatedPassage);
            jobs::ask(Rate { record: Record::clone(&record), last, with_luck }, move |piece| {
                so_far.set(so_far.iter().copied().chain(piece.iter().map(|it| it.0)).collect());
            })
        });
        || drop(ticket)
    });
    rated
}

/// How many steps the passages cover.
pub(crate) fn reach(passages: &[Passage]) -> usize {
    passages.last().map_or(0, |last| last.to)
}
