//! What the reader of a puzzle sees: the question over the table, and the verdict once they choose.

mod verdict;

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::{Controller, Packed, StepCode};
use yew::prelude::*;

use crate::play::jobs::{Actions, Advise};
use crate::play::{chooser, new_game};
use crate::store::address::Puzzle;
use crate::store::saves;
use crate::table::coach::{CoachWords, use_opinions};
use crate::table::{self, Shell};
use crate::ui::{self, Sheet};

/// The puzzle, or why it cannot be set.
pub(crate) fn open<G: CoachWords>(shell: Shell, puzzle: &Puzzle) -> Html {
    let mut record = match Record::<G>::unpack(&puzzle.game) {
        Ok(record) => record,
        Err(problem) => return ui::problem(t!("puzzle-problem"), saves::explain(problem)),
    };
    let Some(seat) = chooser(record.state()) else {
        return ui::problem(t!("puzzle-problem"), t!("puzzle-no-choice"));
    };
    // The reader takes the seat in question. They can run a whole team, but not their rivals.
    record.edit_header(|header| {
        for (index, player) in header.players.iter_mut().enumerate() {
            if index == seat.index() {
                player.controller = Controller::Person;
            } else if player.controller == Controller::Person && !G::SEATING.is_team {
                player.controller = Controller::Bot(G::SEATING.bot);
            }
        }
    });
    let record = Rc::new(record);
    html! { <Posed<G> key={puzzle.fragment()} {shell} puzzle={puzzle.clone()} {record} /> }
}

#[derive(PartialEq, Properties)]
struct PosedProps<G: CoachWords> {
    shell: Shell,
    puzzle: Puzzle,
    record: Rc<Record<G>>,
}

#[component]
fn Posed<G: CoachWords>(PosedProps { shell, puzzle, record }: &PosedProps<G>) -> Html {
    let state = use_state(|| (0, None::<Vec<G::Action>>));
    let (attempt, played) = (*state).clone();
    let answer =
        played.map(|played| Advise { record: Record::clone(record), played: Actions(played) });
    let opinions = use_opinions(answer.clone());
    let set = Callback::from(move |next| state.set(next));
    let on_answer = set.reform(move |played| (attempt, Some(played)));
    let retry = set.reform(move |()| (attempt + 1, None));
    let question =
        if puzzle.question.is_empty() { t!("puzzle-usual") } else { puzzle.question.clone() };
    html! {
        <div class="puzzle">
            <section class="puzzle-question" tabindex="0" aria-label={t!("puzzle")}>
                <b>{ t!("puzzle") }</b>
                <p dir="auto">{ question }</p>
            </section>
            <>{ table::posed(shell, record, attempt, on_answer) }</>
            if let Some(answer) = answer {
                <Sheet title={verdict::headline(&opinions)} on_close={retry.clone()}>
                    { verdict::options(&opinions) }
                    { verdict::closing(
                        &puzzle.comment,
                        shell.start.reform(move |()| played_on(&answer)),
                        retry,
                    ) }
                </Sheet>
            }
        </div>
    }
}

fn played_on<G: CoachWords>(Advise { record, played }: &Advise<G>) -> Packed {
    let mut next = new_game::play_on(&record.pack(), record.steps().len());
    next.steps.extend(played.0.iter().map(|action| action.code()));
    next
}
