//! What the reader of a puzzle sees: the question over the table, and the verdict once they choose.

mod attempt;
pub(crate) mod book;
mod verdict;

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::{Controller, Unreadable};
use yew::prelude::*;

use self::attempt::use_attempt;
use crate::play::chooser;
use crate::play::jobs::{Actions, Advise};
use crate::store::address::Puzzle;
use crate::store::saves;
use crate::table::Shell;
use crate::table::coach::{CoachWords, use_opinions};
use crate::ui::{self, Sheet};

/// The puzzle, or why it cannot be set.
pub(crate) fn open<G: CoachWords>(shell: Shell, puzzle: &Puzzle) -> Html {
    seated(Record::unpack(&puzzle.game), |record| {
        html! { <Posed<G> key={puzzle.fragment()} {shell} puzzle={puzzle.clone()} {record} /> }
    })
}

/// Draws a record with the reader in the seat whose choice it is, or says why that cannot be.
fn seated<G: CoachWords>(
    record: Result<Record<G>, Unreadable>,
    draw: impl FnOnce(Rc<Record<G>>) -> Html,
) -> Html {
    let mut record = match record {
        Ok(record) => record,
        Err(problem) => return ui::problem(t!("puzzle-problem"), saves::explain(problem)),
    };
    let Some(seat) = chooser(record.state()) else {
        return ui::problem(t!("puzzle-problem"), t!("puzzle-no-choice"));
    };
    // They can run a whole team, but not their rivals.
    record.edit_header(|header| {
        for (index, player) in header.players.iter_mut().enumerate() {
            if index == seat.index() {
                player.controller = Controller::Person;
            } else if player.controller == Controller::Person && !G::SEATING.is_team {
                player.controller = Controller::Bot(G::SEATING.bot);
            }
        }
    });
    draw(Rc::new(record))
}

#[derive(PartialEq, Properties)]
struct PosedProps<G: CoachWords> {
    shell: Shell,
    puzzle: Puzzle,
    record: Rc<Record<G>>,
}

#[component]
fn Posed<G: CoachWords>(PosedProps { shell, puzzle, record }: &PosedProps<G>) -> Html {
    let attempt = use_attempt(shell, record);
    let advise =
        |played| Advise { record: Record::clone(record), played: Actions(played), is_hint: false };
    let opinions = use_opinions(attempt.played.clone().map(advise));
    let question =
        if puzzle.question.is_empty() { t!("puzzle-usual") } else { puzzle.question.clone() };
    let verdict = || {
        html! {
            <Sheet title={verdict::headline(&opinions)} on_close={attempt.retry.clone()}>
                { verdict::options(&opinions) }
                { verdict::closing(&puzzle.comment, &attempt.play_on, &attempt.retry) }
            </Sheet>
        }
    };
    attempt.draw(t!("puzzle"), question, attempt.played.is_some().then(verdict))
}
