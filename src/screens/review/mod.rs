//! The review of a finished game: was it the player, or the dice?

mod better;
mod dice;
mod graph;
mod ledger;
mod moments;
mod outline;
#[cfg(test)]
mod tests;
mod words;

use std::rc::Rc;

use tidetable_bots::review::Moment;
use tidetable_rules::{Next, Record};
use yew::prelude::*;

use self::graph::Graph;
use self::outline::Outline;
pub(crate) use self::words::{DiceWords, ReviewWords, rarity};
use crate::platform::element;
use crate::play::{self, new_game};
use crate::store::address;
use crate::store::saves::{Arrival, Save, Standing};
use crate::table::{self, Onlooker, PlayOn, Shell, Stops, reach, use_passages};
use crate::ui::{self, icon, icon_button};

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

#[component]
fn Review<G: ReviewWords>(props: &ReviewProps<G>) -> Html {
    let ReviewProps { shell, record, .. } = props;
    let stops = use_memo((), |()| Stops::of(record));
    let outline = use_memo(shell.language, |_| Outline::of(record));
    let (stops, outline) = (&*stops, &*outline);
    let passages = use_passages(record, true);
    let (reach, steps) = (reach(&passages), record.steps().len());
    let is_done = reach == steps;
    let key_moments = use_memo((is_done, shell.language), |_| {
        if is_done { outline.key_moments(record, &passages) } else { Vec::new() }
    });
    let cursor = use_state_eq(|| None);
    let retried = use_state(|| None::<Moment>);
    use_effect_with((), |()| element::arrive_at(".review h1"));

    let first_turn =
        outline.chapters.iter().find(|&&(_, number)| number > 0).map_or(0, |&(at, _)| at);
    let at = cursor
        .or(key_moments.first().map(|key_moment| moments::position(&key_moment.moment)))
        .unwrap_or(first_turn);
    let jump = Callback::from(move |at| cursor.set(Some(at)));
    let show = jump.reform(|at| {
        element::bring_into_view(".review .stage");
        at
    });
    let retry = Callback::from({
        let retried = retried.clone();
        move |moment| retried.set(moment)
    });
    let entries = outline.entries(&passages);
    let graph = Graph {
        chapter_name: G::chapter_name,
        outline,
        stops,
        passages: &passages,
        key_moments: &key_moments,
        at,
        jump: &jump,
    };
    let onlooker = Onlooker { at, ..Onlooker::default() };
    html! {
        <main class="review page" data-rated={is_done.to_string()}>
            { header(props, outline, at, is_done.then(|| outline.verdict(&entries))) }
            <div class="stage">
                { graph.draw() }
                <section class="peek" aria-label={t!("review-board")}>
                    { table::watched(shell, record, onlooker) }
                </section>
            </div>
            { ledger::table(outline, &entries, &passages) }
            if is_done {
                { moments::slate(record, outline, &key_moments, &show, &retry) }
                { ledger::sums(outline, &entries) }
            } else {
                <label class="moments slate">
                    { t!("review-working") }
                    <progress max={steps.to_string()} value={reach.to_string()} />
                </label>
            }
            { dice::slate(outline) }
            if let Some(Moment { passage, .. }) = *retried {
                <PlayOn<G>
                    record={record.clone()}
                    at={passage.from}
                    seat={Some(passage.seat)}
                    start={shell.start.clone()}
                    on_close={retry.reform(|()| None)}
                />
            }
        </main>
    }
}

/// The player's own save of this very game. Another game may well have the same id.
fn saved<G: ReviewWords>(shell: &Shell, record: &Record<G>) -> Option<Save> {
    let Arrival { standing, save } = Arrival::of(&record.pack(), play::summary(record.state()));
    (standing == Standing::Known && !shell.embedded).then_some(save)
}

fn header<G: ReviewWords>(
    ReviewProps { shell, record, close }: &ReviewProps<G>,
    outline: &Outline,
    at: usize,
    verdict: Option<String>,
) -> Html {
    let saved = saved(shell, record).map(|save| save.game.header.id);
    let rematch = new_game::rematch(record);
    let portrait = outline.winners.first().zip(G::PORTRAIT);
    html! {
        <header>
            { icon_button("back", t!("review-back"), Some(close.clone())) }
            { portrait.map(|(&seat, symbol)| html! {
                <span class={outline.roster.colour(seat)}>{ ui::art("portrait", symbol) }</span>
            }) }
            <div class="headline">
                <h1 tabindex="-1">{ &outline.headline }</h1>
                <p>{ &outline.standings }</p>
            </div>
            <p class="finding" role="status">{ verdict }</p>
            <div class="actions">
                if let Some(id) = saved {
                    <a class="quiet" href={format!("{}?step={at}", address::of_replay(id))}>
                        { icon("play") }
                        { t!("replay") }
                    </a>
                }
                <button
                    type="button"
                    class="go"
                    onclick={shell.start.reform(move |_| rematch.clone())}
                >
                    { t!("rematch") }
                </button>
            </div>
        </header>
    }
}
