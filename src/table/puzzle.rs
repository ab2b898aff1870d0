//! The table as a puzzle uses it: it takes one answer, and stops short of playing it out.

use std::rc::Rc;

use tidetable_bots::advice::after;
use tidetable_rules::{Next, Record, Step};
use yew::prelude::*;

use super::coach::CoachWords;
use super::root::{Purpose, Table};
use super::{Shell, TableGame};
use crate::play::{Command, Session};

/// `record` ends at a person's choice. Each `attempt` has a table of its own.
pub(crate) fn posed<G: CoachWords>(
    shell: &Shell,
    record: &Rc<Record<G>>,
    attempt: u32,
    answer: Callback<Vec<G::Action>>,
) -> Html {
    let from = record.steps().len();
    let purpose = Purpose::Puzzle { from, answer, ends_answer: Callback::from(G::ends_option) };
    html! { <Table<G> key={attempt} shell={shell.clone()} record={record.clone()} {purpose} /> }
}

/// In a puzzle, lets moves through until one would complete an option, or bring in chance.
pub(super) fn intercept<G: TableGame>(
    purpose: &Purpose<G>,
    session: &Rc<Session<G>>,
    send: Callback<Command<G>>,
) -> Callback<Command<G>> {
    let Purpose::Puzzle { from, answer, ends_answer } = purpose.clone() else { return send };
    let session = session.clone();
    Callback::from(move |command| {
        let Command::Person { play, .. } = &command else { return send.emit(command) };
        let goes_on = |game: G| matches!(game.next(), Next::Choice(_));
        let last = (0..play.actions.len()).find(|&last| {
            ends_answer.emit(play.actions[last])
                || !after(session.game(), &play.actions[..=last]).is_some_and(goes_on)
        });
        let Some(last) = last else { return send.emit(command) };
        let so_far = session.record().steps().iter().skip(from).filter_map(|step| match *step {
            Step::Action(action) => Some(action),
            Step::Outcome(_) => None,
        });
        answer.emit(so_far.chain(play.actions[..=last].iter().copied()).collect());
    })
}
