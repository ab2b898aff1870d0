//! What the reader of a puzzle sees: the question over the table, and the verdict once they choose.

use std::rc::Rc;

use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::{GameKind, Record};
use yew::prelude::*;

use super::{Puzzle, chooser, verdict};
use crate::app::Shell;
use crate::games::with_game;
use crate::store::saves;
use crate::table::coach::{Request, use_opinions};
use crate::table::{self, TableGame, new_game};
use crate::ui::{self, Sheet};

/// The puzzle, or why it cannot be set.
pub(crate) fn open(shell: Shell, puzzle: &Puzzle) -> Html {
    with_game!(puzzle.game.kind, G => open_as::<G>(shell, puzzle))
}

fn open_as<G: TableGame>(shell: Shell, puzzle: &Puzzle) -> Html {
    let mut record = match Record::<G>::unpack(&puzzle.game) {
        Ok(record) => record,
        Err(problem) => return ui::problem(t!("puzzle-problem"), saves::explain(problem)),
    };
    let Some(seat) = chooser(record.state()) else {
        return ui::problem(t!("puzzle-problem"), t!("puzzle-no-choice"));
    };
    // The reader takes the seat in question. They can run a whole crew, but not their rivals.
    record.edit_header(|header| {
        for (index, player) in header.players.iter_mut().enumerate() {
            if index == seat.index() {
                player.controller = Controller::Person;
            } else if player.controller == Controller::Person && G::KIND != GameKind::Spill {
                player.controller = Controller::Bot(G::DEFAULT_BOT);
            }
        }
    });
    html! { <Posed<G> key={puzzle.fragment()} {shell} puzzle={puzzle.clone()} {record} /> }
}

#[derive(PartialEq, Properties)]
struct PosedProps<G: TableGame> {
    shell: Shell,
    puzzle: Puzzle,
    record: Record<G>,
}

#[component]
fn Posed<G: TableGame>(PosedProps { shell, puzzle, record }: &PosedProps<G>) -> Html {
    let state = use_state(|| (0, None::<Rc<Request>>));
    let (attempt, answer) = (*state).clone();
    let opinions = use_opinions::<G>(answer.clone());
    let set = Callback::from(move |next| state.set(next));
    let game = record.pack();
    let on_answer =
        set.reform(move |played| (attempt, Some(Rc::new(Request { game: game.clone(), played }))));
    let retry = set.reform(move |()| (attempt + 1, None));
    let question =
        if puzzle.question.is_empty() { t!("puzzle-usual") } else { puzzle.question.clone() };
    html! {
        <div class="puzzle">
            <header class="puzzle-question" tabindex="0"><b>{t!("puzzle")}</b><p dir="auto">{question}</p></header>
            <>{table::pose(shell, record.clone(), attempt, on_answer)}</>
            if let Some(answer) = answer {
                <Sheet title={verdict::headline(&opinions)} on_close={retry.clone()}>
                    {verdict::options(&opinions, G::KIND == GameKind::Spill)}
                    {verdict::closing(&puzzle.comment, shell.start.reform(move |()| played_on(&answer)), retry)}
                </Sheet>
            }
        </div>
    }
}

fn played_on(Request { game, played }: &Request) -> Packed {
    let mut next = new_game::play_on(game, game.steps.len());
    next.steps.extend(played);
    next
}
