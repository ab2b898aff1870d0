//! The mistakes: one at a time beside the board, and all of them as a bill.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::own_game::{Alternative, OwnGame, Slip};
use crate::ui::chart::{share, signed};
use crate::ui::{icon, icon_button};

/// `open` is given a mistake's place in the list, and `retry` its step and seat.
pub(super) fn slate(
    slips: &[Slip],
    current: usize,
    open: &Callback<usize>,
    retry: &Callback<(usize, Seat)>,
) -> Html {
    let Some(slip @ &Slip { at, seat, cost, left, .. }) = slips.get(current) else {
        return Html::default();
    };
    let count = slips.len();
    let [previous, next] = [current + count - 1, current + 1].map(|place| place % count);
    let alternative = |class: &'static str, label, Alternative { orders, odds }: &Alternative| {
        html! {
            <p {class}>
                <small>{ label }</small>
                <b>{ orders }</b>
                { for odds.iter().map(|odds| html! { <span>{ odds }</span> }) }
            </p>
        }
    };
    html! {
        <section class="mistake slate" aria-labelledby="mistake">
            <div class="pager">
                <b>{ t!("review-mistake-of", place = current + 1, count = count) }</b>
                if count > 1 {
                    { icon_button(
                        "back",
                        t!("review-previous"),
                        Some(open.reform(move |()| previous)),
                    ) }
                    <button type="button" class="quiet" onclick={open.reform(move |_| next)}>
                        { t!("review-next") }
                        { icon("forward") }
                    </button>
                }
            </div>
            <div aria-live="polite">
                <h3 id="mistake">{ &slip.title }</h3>
                <p class="small-print">{ &slip.place }</p>
                <div class="alternatives">
                    { alternative("played", t!("review-played"), &slip.played) }
                    { alternative("advice", t!("review-better"), &slip.better) }
                </div>
                <p class="cause">{ &slip.reason }</p>
            </div>
            <footer>
                <b>{ t!("review-chance", expected = left + cost, actual = left) }</b>
                <button type="button" class="go" onclick={retry.reform(move |_| (at, seat))}>
                    { t!("review-retry") }
                </button>
            </footer>
        </section>
    }
}

pub(super) fn list(own: &OwnGame, current: usize, open: &Callback<usize>, footnote: Html) -> Html {
    let Some(worst) = own.slips.first() else { return Html::default() };
    let row = |(place, slip): (usize, &Slip)| {
        let length = share(slip.cost as f32 / worst.cost.max(1) as f32);
        html! {
            <li>
                <button
                    type="button"
                    aria-current={(place == current).then_some("true")}
                    style={format!("--length:{length}")}
                    onclick={open.reform(move |_| place)}
                >
                    <b class="ordinal">{ place + 1 }</b>
                    <span><b>{ &slip.title }</b><small>{ &slip.place }</small></span>
                    <b class="charge">{ signed(-slip.cost) }</b>
                </button>
            </li>
        }
    };
    html! {
        <section class="bill slate">
            <h2>{ t!("review-mistakes") }</h2>
            <p class="small-print">{ t!("review-mistakes-unit") }</p>
            <ol>{ for own.slips.iter().enumerate().map(row) }</ol>
            if own.slight > 0 {
                <p class="subtotal">
                    { t!("review-slight") }
                    <b class="charge">{ signed(-own.slight) }</b>
                </p>
            }
            <p
                class="subtotal"
            >
                <b>{ t!("column-total") }</b>
                <b class="sum">{ signed(-own.cost()) }</b>
            </p>
            { footnote }
        </section>
    }
}
