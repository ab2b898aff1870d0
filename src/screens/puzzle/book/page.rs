//! One puzzle of the book.

use std::rc::Rc;

use tidetable_book::Entry;
use tidetable_rules::Record;
use yew::prelude::*;

use super::judgement::{Finding, Judgement};
use super::{Booked, chapter_name, grade_name, link, why};
use crate::i18n::{sentences, side_by_side};
use crate::platform::page;
use crate::play::jobs::{Actions, Advise};
use crate::screens::puzzle::attempt::use_attempt;
use crate::store::address::{Bench, Line};
use crate::store::book::note_attempt;
use crate::table::{Shell, bench_button, use_reply};
use crate::ui::{Sheet, icon};

#[derive(PartialEq, Properties)]
pub(super) struct PageProps<G: Booked> {
    pub(super) shell: Shell,
    pub(super) entry: Entry,
    pub(super) record: Rc<Record<G>>,
    /// Its place in its chapter.
    pub(super) badge: String,
    /// The address of the puzzle to try next, unless all others are solved.
    pub(super) next: Option<String>,
}

#[component]
pub(super) fn Page<G: Booked>(props: &PageProps<G>) -> Html {
    let PageProps { shell, entry, record, badge, next } = props;
    let contents = link(shell, G::KIND, None);
    let attempt = use_attempt(&Shell { exit: Some(exit(&contents)), ..shell.clone() }, record);

    let judged = use_memo(attempt.played.clone(), |played| {
        Judgement::of(record.state(), entry, played.as_ref()?)
    });
    let (judgement, id) = (Option::as_ref(&judged), entry.id.clone());
    use_effect_with(judgement.map(|it| it.finding), move |finding| {
        finding.iter().for_each(|&it| note_attempt(G::KIND, &id, it != Finding::Weaker));
    });
    let kept = G::kept_grounds(&entry.choices);
    let advise =
        || Advise { record: Record::clone(record), played: Actions(Vec::new()), is_hint: false };
    let found = use_reply(kept.is_none().then(advise));
    let grounds = kept.or(found.map(|ratings| ratings.grounds.clone()));
    let why = use_memo((judged.clone(), grounds, shell.language), |(_, grounds, _)| {
        Some(why::draw(record, grounds.as_ref()?, judgement?))
    });

    let verdict = |judgement: &Judgement<G>| {
        let line = Line { game: record.pack(), at: record.steps().len() };
        let (label, onward) = match next {
            Some(next) => (t!("book-next"), next.clone()),
            None => (t!("book-back"), contents.clone()),
        };
        html! {
            <Sheet title={headline(judgement.finding)} on_close={attempt.retry.clone()}>
                { Option::clone(&why) }
                <p class="small-print">{ method(entry, judgement.is_estimated) }</p>
                <div class="button-row">
                    { bench_button(shell, Bench::Analysis, line, Callback::noop()) }
                    { button("quiet", t!("puzzle-play-on"), &attempt.play_on) }
                </div>
                <div class="button-row onward">
                    { button("quiet", t!("puzzle-retry"), &attempt.retry) }
                    // An embed is of one puzzle, and leaves its page's history alone.
                    if !shell.embedded {
                        { button("go", label, &Callback::from(move |()| page::go_to(&onward))) }
                    }
                </div>
            </Sheet>
        }
    };
    let title = [chapter_name(entry.idea)].into_iter().chain(grade_name(entry)).collect();
    attempt.draw(badge.clone(), side_by_side(title), judgement.map(verdict))
}

fn exit(contents: &str) -> Html {
    let (href, label) = (contents.to_owned(), t!("book-back"));
    html! {
        <a class="icon-button" {href} aria-label={label.clone()} title={label}>{ icon("back") }</a>
    }
}

fn button(class: &'static str, label: String, press: &Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={press.reform(drop)}>{ label }</button> }
}

fn headline(finding: Finding) -> String {
    match finding {
        Finding::Answer => t!("puzzle-best"),
        Finding::AsGood => t!("puzzle-near-best"),
        Finding::Weaker => t!("puzzle-weaker"),
    }
}

/// Where the win chances come from.
fn method(entry: &Entry, is_estimated: bool) -> String {
    if entry.playouts == 0 {
        return t!("book-method-review");
    }
    let own = is_estimated.then(|| t!("book-method-own"));
    sentences([t!("book-method", count = entry.playouts)].into_iter().chain(own).collect())
}
