//! The key moments, each with the way to see it and to try it again.

use tidetable_bots::review::{Moment, MomentKind};
use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::better::Better;
use super::story::{Outline, Tale};
use crate::keyed::Keyed;

impl Keyed for MomentKind {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::Mistake, "mistake"), (Self::GoodLuck, "good-luck"), (Self::BadLuck, "bad-luck")];
}

/// A mistake is seen before it is made, and luck once it has struck.
pub(super) fn position(moment: &Moment) -> usize {
    if moment.kind == MomentKind::Mistake { moment.passage.from } else { moment.passage.to }
}

pub(super) fn slate(
    game: &Packed,
    outline: &Outline,
    tales: &[Tale],
    show: &Callback<usize>,
    retry: &Callback<Option<Moment>>,
) -> Html {
    let card = |(Tale { moment, title, detail }, number): (&Tale, u8)| {
        let (moment, kind) = (*moment, moment.kind.key());
        let id = format!("moment-{number}");
        let button = |label: String, onclick: Callback<MouseEvent>| {
            html! { <button type="button" class="quiet" aria-describedby={id.clone()} {onclick}>{label}</button> }
        };
        html! {
            <li class={kind}>
                <p class="kicker">
                    <b class="ordinal">{number}</b>
                    {t!(format!("review-chapter-{}", game.kind.key()), number = moment.passage.chapter)}
                    <b>{t!(format!("review-{kind}"))}</b>
                </p>
                <h3 id={id.clone()}>{title}</h3>
                <p class="cause">{detail}</p>
                if moment.kind == MomentKind::Mistake {
                    <Better game={game.clone()} steps={moment.passage.from..moment.passage.to}
                        name={outline.roster.name(moment.seat).to_owned()} />
                }
                <p class="swing">
                    {(!outline.is_team).then(|| outline.roster.badge(moment.seat))}{outline.swing(&moment)}
                </p>
                <div>
                    {button(t!("review-show"), show.reform(move |_| position(&moment)))}
                    {button(t!("review-retry"), retry.reform(move |_| Some(moment)))}
                </div>
            </li>
        }
    };
    html! {
        <section class="moments slate">
            <h2 class="unseen">{t!("review-moments")}</h2>
            if tales.is_empty() {
                <p>{t!("review-no-moments")}</p>
            }
            <ol>{for tales.iter().zip(1..).map(card)}</ol>
        </section>
    }
}
