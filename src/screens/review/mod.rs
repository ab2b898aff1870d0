//! The review of a finished game. The player's own comes first: its lesson, and each mistake.

mod card;
mod course;
mod dice;
mod for_the_book;
mod graph;
mod header;
mod ledger;
mod lesson;
mod luck;
mod outline;
mod own_game;
mod share;
#[cfg(test)]
mod tests;

use std::rc::Rc;

use tidetable_rules::record::Controller;
use tidetable_rules::{Next, Record, Seat};
use yew::prelude::*;

use self::for_the_book::use_book;
use self::graph::Graph;
use self::outline::Outline;
use self::own_game::OwnGame;
use crate::platform::{element, history, page};
use crate::play::{self, new_game};
use crate::store::saves::{self, Arrival, Save, Slot, Standing};
use crate::table::review_words::ReviewWords;
use crate::table::{self, Onlooker, Shell, Stops, reach, use_findings, use_passages};
use crate::ui;

/// Which mistake is open, so that coming back from trying it again finds it so.
const PLACE: &str = "review";

/// The review of `record`, saved or not, or why there is none.
pub(crate) fn open<G: ReviewWords>(shell: Shell, record: Record<G>, close: Callback<()>) -> Html {
    if !matches!(record.state().next(), Next::Over(_)) {
        return ui::problem(t!("review-problem"), t!("review-unfinished"));
    }
    let key = record.pack().to_string();
    html! { <Review<G> {key} {shell} record={Rc::new(record)} {close} /> }
}

#[derive(PartialEq, Properties)]
struct ReviewProps<G: ReviewWords> {
    shell: Shell,
    record: Rc<Record<G>>,
    close: Callback<()>,
}

/// This device's save of this very game. Another game may well have the same id.
fn saved<G: ReviewWords>(record: &Record<G>, is_embedded: bool) -> Option<Save> {
    let game = record.pack();
    if is_embedded {
        let save = saves::read(&Slot::Embed(page::fragment()))?.ok();
        return save.filter(|save| save.game.steps == game.steps);
    }
    let Arrival { standing, save } = Arrival::of(&game, play::summary(record.state()));
    (standing == Standing::Known).then_some(save)
}

#[component]
fn Review<G: ReviewWords>(props: &ReviewProps<G>) -> Html {
    let ReviewProps { shell, record, .. } = props;
    let stops = use_memo((), |()| Stops::of(record));
    let save = use_memo((), |()| saved(record, shell.embedded));
    let save = Option::as_ref(&save);
    let outline = use_memo(shell.language, |_| Outline::of(record, save.map(|it| it.notes.claim)));
    let (stops, outline) = (&*stops, &*outline);
    let picked = use_state(|| None::<Seat>);
    let seats = picked.map_or_else(|| outline.first_looked_at(), |seat| vec![seat]);

    // The graph needs only the choices, which are rated long before the luck is.
    let choices = use_passages(record, false);
    let course = use_memo(reach(&choices), |_| course::of(record, &choices));
    let passages = use_passages(record, true);
    let findings = use_findings(record, &passages, &seats);
    let claim = save.filter(|_| !shell.embedded).map(|save| save.notes.claim);
    let mine = claim.map(|claim| claim.own(&record.header().players)).unwrap_or_default();
    let in_the_book = use_book(record, findings.as_ref(), &mine);
    let own = use_memo((findings, shell.language), |(findings, _)| {
        findings.as_ref().map(|findings| OwnGame::of(record, findings, &outline.roster))
    });
    let own = Option::as_ref(&own);
    let place = use_state(|| history::place(PLACE).unwrap_or(0));
    let cursor = use_state_eq(|| None);
    use_effect_with((), |()| element::arrive_at(".review h1"));

    let slips = own.map_or(&[][..], |own| &own.slips);
    let current = Some(*place).filter(|&place| place < slips.len()).unwrap_or(0);
    let slip = slips.get(current);
    let at = cursor.or(slip.map(|slip| slip.at)).unwrap_or_else(|| outline.first_turn());
    let jump = Callback::from(move |at| cursor.set(at));
    let turn_to = jump.reform(move |to| {
        history::keep_place(PLACE, Some(to));
        place.set(to);
        None
    });
    let pick = turn_to.reform(move |seat| {
        picked.set(Some(seat));
        0
    });
    let open = turn_to.reform(|to| {
        element::bring_into_view(".review .stage");
        to
    });
    let jump = jump.reform(Some);
    let show = jump.reform(|at| {
        element::bring_into_view(".review .peek");
        at
    });
    let played = record.clone();
    let retry = shell.start.reform(move |(at, seat): (usize, Seat)| {
        let mut game = new_game::play_on(&played.pack(), at);
        let player = game.header.players.get_mut(seat.index());
        player.into_iter().for_each(|player| player.controller = Controller::Person);
        game
    });

    let entries = outline.entries(&passages, &choices);
    let graph = Graph {
        chapter_name: G::chapter_name,
        outline,
        stops,
        course: &course,
        slips,
        current,
        at,
        jump: &jump,
    };
    let onlooker = Onlooker { at, ..Onlooker::default() };
    let share = html! {
        <share::ShareButton<G>
            language={shell.language}
            record={record.clone()}
            course={course.clone()}
        />
    };
    let summary = match own {
        Some(own) => lesson::summary(own, outline.verdict(&entries, &seats)),
        None => lesson::progress(reach(&passages), record.steps().len()),
    };
    html! {
        <main class="review page" data-rated={own.is_some().to_string()}>
            { header::draw(props, outline, save, at, share) }
            { lesson::slate(outline, &seats, pick, summary) }
            <div class="stage">
                { card::slate(slips, current, &open, &retry) }
                <section class="peek" aria-label={t!("review-board")}>
                    { table::watched(shell, record, onlooker) }
                </section>
                { graph.draw() }
            </div>
            if let Some(own) = own {
                { card::list(own, current, &open, in_the_book) }
                { G::story(record, &passages, &outline.roster, &show) }
                { ledger::slate(outline, &entries, &passages, &choices) }
                { luck::slate(record, outline, &passages, &show) }
            }
            { dice::slate(outline) }
        </main>
    }
}
