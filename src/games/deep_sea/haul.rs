//! The end of a dive: chips turning over one by one, and then the summary.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::Treasure;
use yew::prelude::*;

use super::chips::{face_down, face_up};
use super::scene::{DiveScene, Haul};
use crate::table::Roster;

pub(super) fn heading(scene: &DiveScene) -> String {
    if scene.hauls.iter().all(|haul| haul.is_home) {
        t!("dive-all-aboard")
    } else {
        t!("dive-out-of-air")
    }
}

pub(super) fn slate(scene: &DiveScene, roster: &Roster) -> Html {
    let rows = roster.seats().zip(&scene.hauls).map(|(seat, haul)| row(scene, roster, seat, haul));
    html! {
        <section class="report slate">
            <h2>{ heading(scene) }</h2>
            <table>
                <thead>
                    <tr>
                        <th>{ t!("column-diver") }</th>
                        <th>{ t!("column-haul") }</th>
                        <th>{ t!("column-dive", dive = scene.dive) }</th>
                        <th>{ t!("column-total") }</th>
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        </section>
    }
}

pub(super) fn diver_cell(roster: &Roster, seat: Seat) -> Html {
    html! {
        <th scope="row">
            <span>{ roster.badge(seat) }<b class="name">{ roster.name(seat) }</b></span>
        </th>
    }
}

fn row(scene: &DiveScene, roster: &Roster, seat: Seat, haul: &Haul) -> Html {
    let values: Vec<_> =
        scene.bank_of(seat).filter(|chip| chip.dive == scene.dive).map(|chip| chip.value).collect();
    let chips = haul.chips.iter().enumerate().map(|(index, &level)| {
        let chip = values
            .get(index)
            .map_or_else(|| face_down(Treasure::chip(level)), |&value| face_up(value));
        html! { <span>{ chip }</span> }
    });
    let points: u16 = values.iter().map(|value| u16::from(value.points())).sum();
    let remark = match (haul.is_home, haul.chips.is_empty()) {
        (true, false) => None,
        (_, true) => Some(t!("haul-nothing")),
        (false, false) => Some(t!("haul-lost")),
    };
    html! {
        <tr class={classes!((!haul.is_home).then_some("lost"))}>
            { diver_cell(roster, seat) }
            <td class="haul">
                <span class="chips">
                    { for chips }
                    { remark.map(|remark| html! { <small>{remark}</small> }) }
                </span>
            </td>
            <td>{ t!("haul-points", points = points) }</td>
            <td class="total">{ scene.score(seat) }</td>
        </tr>
    }
}
