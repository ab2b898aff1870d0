//! Luck and skill side by side, and how they add up to the result.

use tidetable_bots::review::{Passage, Skill};
use tidetable_rules::Seat;
use yew::prelude::*;

use super::outline::{Entry, Outline};
use crate::ui::chart::{points, share, signed};

pub(super) fn slate(
    outline: &Outline,
    entries: &[Entry],
    passages: &[Passage],
    choices: &[Passage],
) -> Html {
    let longest =
        entries.iter().map(|entry| entry.luck.abs().max(entry.own.abs())).fold(25, i32::max);
    let bar = |class: &'static str, points: Option<i32>| {
        let Some(points) = points else { return html! { <td /> } };
        let style = format!("--length:{}", share(points.abs() as f32 / longest as f32));
        html! {
            <td>
                <span class={classes!("gain", class, (points < 0).then_some("loss"))} {style}>
                    <b>{ signed(points) }</b>
                </span>
            </td>
        }
    };
    let row = |seat: Option<Seat>, luck, own, accuracy: Option<i32>| {
        let name =
            seat.map_or_else(|| t!("review-team"), |seat| outline.roster.name(seat).to_owned());
        html! {
            <tr>
                <th scope="row">
                    <span>
                        { seat.map(|seat| outline.roster.badge(seat)) }
                        <b class="name">{ name }</b>
                    </span>
                </th>
                { bar("luck", luck) }
                { bar("own", Some(own)) }
                <td>
                    { accuracy.map_or_else(
                        || "–".to_owned(),
                        |percent| t!("percent", percent = percent),
                    ) }
                </td>
            </tr>
        }
    };
    let member = |seat| {
        let (cost, accuracy) =
            (Skill::of(passages, seat).cost, Skill::of(choices, seat).accuracy());
        row(Some(seat), None, -points(cost), accuracy.map(points))
    };
    html! {
        <section class="ledger slate">
            <h2>{ t!("review-ledger") }</h2>
            <p class="small-print">{ t!("review-ledger-unit") }</p>
            <table>
                <thead>
                    <tr>
                        <td />
                        { for [t!("review-luck"), t!("review-choices"), t!("review-accuracy")]
                            .map(|column| html! { <th>{ column }</th> }) }
                    </tr>
                </thead>
                <tbody>
                    { for entries.iter().map(|entry| {
                        row(entry.seat, Some(entry.luck), entry.own, entry.accuracy)
                    }) }
                    { for outline.roster.seats().filter(|_| outline.is_team).map(member) }
                </tbody>
            </table>
            { sums(outline, entries) }
        </section>
    }
}

fn sums(outline: &Outline, entries: &[Entry]) -> Html {
    let sum = |entry: &Entry| {
        html! {
            <li>
                { entry.seat.map(|seat| outline.roster.badge(seat)) }
                <span>{ &entry.sum }</span>
            </li>
        }
    };
    html! {
        <details class="sums">
            <summary>{ t!("review-sums") }</summary>
            <ul>{ for entries.iter().map(sum) }</ul>
            <p class="small-print">{ t!("review-explained") }</p>
        </details>
    }
}
