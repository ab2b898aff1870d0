//! The key moments, each with the way to see it and to try it again.

use std::rc::Rc;
use tidetable_bots::review::{Moment, MomentKind};
use tidetable_rules::Record;
use yew::prelude::*;

use super::ReviewWords;
use super::better::Better;
use super::outline::{KeyMoment, Outline};

/// A mistake is seen before it is made, and luck once it has struck.
pub(super) fn position(moment: &Moment) -> usize {
    if moment.kind == MomentKind::Mistake { moment.passage.from } else { moment.passage.to }
}

pub(super) fn slate<G: ReviewWords>(
    record: &Rc<Record<G>>,
    outline: &Outline,
    key_moments: &[KeyMoment],
    show: &Callback<usize>,
    retry: &Callback<Option<Moment>>,
) -> Html {
    let card = |(KeyMoment { moment, title, detail }, number): (&KeyMoment, u8)| {
        let (moment, chapter) = (*moment, moment.passage.chapter);
        let (kind, kind_name) = match moment.kind {
            MomentKind::Mistake => ("mistake", t!("review-mistake")),
            MomentKind::GoodLuck => ("good-luck", t!("review-good-luck")),
            MomentKind::BadLuck => ("bad-luck", t!("review-bad-luck")),
        };
        let id = format!("moment-{number}");
        let button = |label: String, onclick: Callback<MouseEvent>| {
            html! {
                <button type="button" class="quiet" aria-describedby={id.clone()} {onclick}>
                    { label }
                </button>
            }
        };
        html! {
            <li class={kind}>
                <p class="kicker">
                    <b class="ordinal">{ number }</b>
                    { G::chapter_name(chapter, chapter) }
                    <b>{ kind_name }</b>
                </p>
                <h3 id={id.clone()}>{ title }</h3>
                <p class="cause">{ detail }</p>
                if moment.kind == MomentKind::Mistake {
                    <Better<G>
                        record={record.clone()}
                        steps={moment.passage.from..moment.passage.to}
                        name={outline.roster.name(moment.seat).to_owned()}
                    />
                }
                <p
                    class="swing"
                >
                    { (!outline.is_team).then(|| outline.roster.badge(moment.seat)) }
                    { outline.swing(&moment) }
                </p>
                <div>
                    { button(t!("review-show"), show.reform(move |_| position(&moment))) }
                    { button(t!("review-retry"), retry.reform(move |_| Some(moment))) }
                </div>
            </li>
        }
    };
    html! {
        <section class="moments slate">
            <h2 class="unseen">{ t!("review-moments") }</h2>
            if key_moments.is_empty() { <p>{ t!("review-no-moments") }</p> }
            <ol>{ for key_moments.iter().zip(1..).map(card) }</ol>
        </section>
    }
}
