//! For the review: who did what, and the closest call.

use tidetable_bots::review::{CloseCall, Passage, Threat, Work, closest_call, crew_work};
use tidetable_rules::spill::Spill;
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::{crew, words};
use crate::i18n::percent;
use crate::table::Roster;

pub(super) fn slate(
    record: &Record<Spill>,
    passages: &[Passage],
    roster: &Roster,
    show: &Callback<usize>,
) -> Html {
    let row = |(seat, work): (Seat, Work)| {
        html! {
            <tr>
                <th scope="row">
                    <span>
                        { crew::emblem(record.state(), roster, seat) }
                        <b class="name">{ roster.label(seat) }</b>
                    </span>
                </th>
                { for [work.removed, work.returned, work.rescued, work.cards]
                    .map(|count| html! { <td>{ count }</td> }) }
            </tr>
        }
    };
    let columns =
        [t!("review-removed"), t!("review-returned"), t!("review-rescued"), t!("review-cards")];
    html! {
        <section class="crew-work moments slate">
            <h2>{ t!("review-crew") }</h2>
            <table>
                <thead><tr><td />{ for columns.map(|it| html! { <th>{ it }</th> }) }</tr></thead>
                <tbody>{ for roster.seats().zip(crew_work(record, passages)).map(row) }</tbody>
            </table>
            { closest_call(record, passages).map(|call| close_call(call, roster, show)) }
        </section>
    }
}

fn close_call(call: CloseCall, roster: &Roster, show: &Callback<usize>) -> Html {
    let CloseCall { turn, seat, at, chance, threat, count, .. } = call;
    let (way, animal) = match threat {
        Threat::SpillOuts => ("spill-outs", String::new()),
        Threat::SickOfAKind(species) => ("alike", words::species(species)),
        Threat::SickKinds => ("kinds", String::new()),
    };
    html! {
        <div class="close-call">
            <div>
                <p class="kicker">
                    { t!("review-chapter-spill", number = turn) }
                    <b id="close-call">{ t!("review-close-call") }</b>
                </p>
                <h3>
                    { t!(
                        "review-threat",
                        way = way,
                        animal = &animal,
                        count = count,
                        limit = threat.limit()
                    ) }
                </h3>
                <p class="cause">
                    { t!(
                        "review-close-chance",
                        name = roster.name(seat),
                        chance = percent(chance)
                    ) }
                </p>
            </div>
            <button
                type="button"
                class="quiet"
                aria-describedby="close-call"
                onclick={show.reform(move |_| at)}
            >
                { t!("review-show") }
            </button>
        </div>
    }
}
