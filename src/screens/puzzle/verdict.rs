//! How the reader's answer compares with the other options.

use yew::prelude::*;

use crate::table::coach::{CoachWords, Opinion};
use crate::ui::icon;

pub(super) fn headline<G: CoachWords>(opinions: &[Opinion<G>]) -> String {
    match opinions.iter().position(|opinion| opinion.was_played) {
        None => t!("hint-thinking"),
        Some(0) => t!("puzzle-best"),
        Some(place) if opinions[place].is_near_best => t!("puzzle-near-best"),
        Some(_) => t!("puzzle-weaker"),
    }
}

/// Every option, or of whole turns the reader's beside the bot's.
pub(super) fn options<G: CoachWords>(opinions: &[Opinion<G>]) -> Html {
    let are_turns = G::OPTIONS_ARE_TURNS;
    let mut shown: Vec<_> = opinions.iter().zip(0..).collect();
    if are_turns {
        let bots = opinions.iter().position(|opinion| !opinion.was_played);
        let is_matched = opinions.first().is_some_and(|best| best.was_played && !best.is_own);
        shown.retain(|&(opinion, place)| opinion.was_played || !is_matched && Some(place) == bots);
    }
    let labelled = |(opinion, place): (&Opinion<G>, usize)| {
        let label = if are_turns && !opinion.is_own {
            Some(("bot", t!("puzzle-bots")))
        } else {
            (place == 0).then(|| ("check", t!("puzzle-strongest")))
        };
        row(opinion, label)
    };
    html! { <ul class="rated" aria-live="polite">{ for shown.into_iter().map(labelled) }</ul> }
}

/// `label` is an icon and its words.
pub(super) fn row<G: CoachWords>(opinion: &Opinion<G>, label: Option<(&str, String)>) -> Html {
    let yours = opinion.was_played.then(|| ("human", t!("puzzle-yours")));
    let draw = |(symbol, words): (&str, String)| html! { <span>{ icon(symbol) }{ words }</span> };
    html! {
        <li class={classes!(opinion.was_played.then_some("played"))}>
            <div class="labels">{ for yours.into_iter().chain(label).map(draw) }</div>
            { opinion.orders() }
            <div class="share" style={format!("--share:{}%", opinion.win_percent)}>
                <i />
                { t!("puzzle-win", chance = opinion.win_percent) }
            </div>
            <p>{ &opinion.reason }</p>
        </li>
    }
}

pub(super) fn closing(comment: &str, play_on: &Callback<()>, retry: &Callback<()>) -> Html {
    html! {
        <>
            if !comment.is_empty() {
                <div class="comment">
                    <h3>{ t!("puzzle-comment-heading") }</h3>
                    <p dir="auto">{ comment }</p>
                </div>
            }
            <div
                class="button-row"
            >
                <button type="button" class="go" onclick={play_on.reform(drop)}>
                    { t!("puzzle-play-on") }
                </button>
                <button type="button" class="quiet" onclick={retry.reform(drop)}>
                    { t!("puzzle-retry") }
                </button>
            </div>
        </>
    }
}
