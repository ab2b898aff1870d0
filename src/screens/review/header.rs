//! The result, and the ways on from the review.

use yew::prelude::*;

use super::ReviewProps;
use super::outline::Outline;
use crate::play::new_game;
use crate::store::address::{self, Bench, Line};
use crate::store::saves::Save;
use crate::table::review_words::ReviewWords;
use crate::table::{bench_button, by_hand};
use crate::ui::{art, icon, icon_button};

/// Only a saved game has a replay, which opens after `at` steps.
pub(super) fn draw<G: ReviewWords>(
    ReviewProps { shell, record, close }: &ReviewProps<G>,
    outline: &Outline,
    save: Option<&Save>,
    at: usize,
    share: Html,
) -> Html {
    let replay = save.filter(|_| !shell.embedded).map(|it| address::of_replay(it.game.header.id));
    let series = save.map(|save| save.notes.series.with(record)).unwrap_or_default();
    let rematch = new_game::rematch(record);
    let line = Line { game: record.pack(), at };
    let portrait = outline.sole_winner().zip(G::PORTRAIT).map(|(seat, symbol)| {
        html! { <span class={outline.roster.colour(seat)}>{ art("portrait", symbol) }</span> }
    });
    html! {
        <header>
            { icon_button("back", t!("review-back"), Some(close.clone())) }
            { portrait }
            <div class="headline">
                <h1 tabindex="-1">{ &outline.headline }</h1>
                <p>{ &outline.standings }</p>
                { for record.state().remarks().into_iter().map(|it| html! { <p>{ it }</p> }) }
                { by_hand::mark(record.header()) }
            </div>
            { share }
            <div class="actions">
                if let Some(replay) = replay {
                    <a class="quiet" href={format!("{replay}?step={at}")}>
                        { icon("play") }
                        { t!("replay") }
                    </a>
                }
                { bench_button(shell, Bench::Analysis, line, Callback::noop()) }
                <button
                    type="button"
                    class="quiet"
                    onclick={shell.rematch.reform(move |_| (rematch.clone(), series))}
                >
                    { icon("dice") }
                    { t!("rematch") }
                </button>
            </div>
        </header>
    }
}
