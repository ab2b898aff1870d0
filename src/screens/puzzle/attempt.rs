//! One try at a puzzle: its table, the answer once it is given, and the ways on from there.

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::StepCode;
use yew::prelude::*;

use crate::play::new_game;
use crate::table::coach::CoachWords;
use crate::table::{self, Shell};

pub(super) struct Attempt<G: CoachWords> {
    table: Html,
    pub(super) played: Option<Vec<G::Action>>,
    pub(super) retry: Callback<()>,
    /// Starts a game from the answer.
    pub(super) play_on: Callback<()>,
}

#[hook]
pub(super) fn use_attempt<G: CoachWords>(shell: &Shell, record: &Rc<Record<G>>) -> Attempt<G> {
    let state = use_state(|| (0, None::<Vec<G::Action>>));
    let (number, played) = (*state).clone();
    let set = Callback::from(move |next| state.set(next));
    let (posed, answer) = (record.clone(), played.clone());
    Attempt {
        table: table::posed(shell, record, number, set.reform(move |it| (number, Some(it)))),
        played,
        retry: set.reform(move |()| (number + 1, None)),
        play_on: shell.start.reform(move |()| {
            let mut next = new_game::play_on(&posed.pack(), posed.steps().len());
            next.steps.extend(answer.iter().flatten().map(|action| action.code()));
            next
        }),
    }
}

impl<G: CoachWords> Attempt<G> {
    pub(super) fn draw(&self, badge: String, question: String, verdict: Option<Html>) -> Html {
        html! {
            <div class="puzzle">
                <section class="puzzle-question" tabindex="0" aria-label={t!("puzzle")}>
                    <b>{ badge }</b>
                    <p dir="auto">{ question }</p>
                </section>
                <>{ self.table.clone() }</>
                { verdict }
            </div>
        }
    }
}
