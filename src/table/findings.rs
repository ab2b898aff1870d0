//! Finding a player's mistakes in the worker, one at a time.

use std::collections::BTreeMap;
use std::rc::Rc;

use tidetable_bots::review::{Lesson, Mistake, Mistakes, Passage, Reviewed, opening_actions};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::coach::CoachWords;
use super::reach;
use crate::play::jobs::{self, Improve, Improvement, RatedPassage};

#[derive(PartialEq)]
pub(crate) struct Findings<G: CoachWords> {
    pub(crate) mistakes: Mistakes<G>,
    /// For each mistake that is listed.
    pub(crate) grounds: Vec<G::Grounds>,
}

impl<G: CoachWords> Findings<G> {
    /// `choices` are the costliest first.
    pub(crate) fn of(
        record: &Record<G>,
        choices: impl Iterator<Item = (Passage, Option<Improvement<G>>)>,
    ) -> Self {
        let (mut mistakes, mut all) = (Mistakes { listed: Vec::new(), slight: 0.0 }, Vec::new());
        for (passage, improvement) in choices {
            let Some(Improvement { at, actions, kind, grounds }) = improvement else {
                mistakes.slight += passage.cost();
                continue;
            };
            let played = opening_actions(record.steps().get(at..passage.to).unwrap_or_default());
            let kind = Lesson::from_key(&kind).unwrap_or(Lesson::Other);
            mistakes.listed.push(Mistake { passage, kind, at, played, better: actions.0 });
            all.push(grounds);
        }
        Self { mistakes, grounds: all }
    }
}

/// The mistakes of these seats, once the whole game is rated and each has been looked into. A
/// component keeps to one game.
#[hook]
pub(crate) fn use_findings<G: CoachWords + Reviewed>(
    record: &Rc<Record<G>>,
    passages: &[Passage],
    seats: &[Seat],
) -> Option<Findings<G>> {
    let answers = use_state(BTreeMap::<usize, Option<Improvement<G>>>::new);
    let is_rated = reach(passages) == record.steps().len();
    let mut choices: Vec<_> = passages.iter().filter(|it| seats.contains(&it.seat)).collect();
    choices.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let is_open = |it: &&Passage| it.cost() >= G::CLOSE && !answers.contains_key(&it.from);
    let open = choices.iter().copied().find(is_open).copied().filter(|_| is_rated);
    let (asked, so_far) = (record.clone(), answers.clone());
    use_effect_with(open, move |open| {
        let ticket = open.map(|passage| {
            let job = Improve { record: Record::clone(&asked), passage: RatedPassage(passage) };
            jobs::ask(job, move |answer| {
                let mut all = BTreeMap::clone(&so_far);
                all.insert(passage.from, answer);
                so_far.set(all);
            })
        });
        || drop(ticket)
    });
    let answered = |it: &Passage| (*it, answers.get(&it.from).cloned().flatten());
    (is_rated && open.is_none()).then(|| Findings::of(record, choices.into_iter().map(answered)))
}
