//! The result: who won, the score by dive, and the tie-break if it decided.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::DeepSea;
use yew::prelude::*;

use super::chips::shape_of;
use super::haul::diver_cell;
use crate::table::Roster;
use crate::ui::{art, cheer};

pub(super) fn winners(game: &DeepSea) -> Vec<Seat> {
    game.seats().filter(|&seat| game.rank(seat) == 1).collect()
}

/// The leader first. Divers who are level keep their seats' order.
pub(super) fn ranked(game: &DeepSea) -> impl Iterator<Item = Seat> {
    let mut seats: Vec<_> = game.seats().collect();
    seats.sort_by_key(|&seat| game.rank(seat));
    seats.into_iter()
}

pub(super) fn headline(game: &DeepSea, roster: &Roster) -> String {
    let winners = winners(game);
    if let Some(&you) = winners.iter().find(|&&seat| roster.is_you(seat)) {
        return t!("result-yours", count = winners.len(), points = game.score(you));
    }
    let first = winners.first().copied().unwrap_or_default();
    t!(
        "result-headline",
        count = winners.len(),
        name = roster.name(first),
        points = game.score(first)
    )
}

pub(super) fn slate(game: &DeepSea, roster: &Roster) -> Html {
    let dives = 1..=game.dive();
    let row = |seat| {
        html! {
            <tr class={classes!((game.rank(seat) == 1).then_some("winner"))}>
                { diver_cell(roster, seat) }
                { for dives
                    .clone()
                    .map(|dive| html! { <td>{ game.score_in_dive(seat, dive) }</td> }) }
                <td class="total">{ game.score(seat) }</td>
            </tr>
        }
    };
    let portrait =
        |seat| html! { <span class={roster.colour(seat)}>{ art("portrait", "diver") }</span> };
    html! {
        <>
            { cheer(&["chip-1", "chip-2", "chip-3", "chip-4"]) }
            <section class="report result slate">
                <header>
                    { for winners(game).into_iter().map(portrait) }
                    <h2>{ headline(game, roster) }</h2>
                </header>
                <table>
                    <thead>
                        <tr>
                            <th>{ t!("column-diver") }</th>
                            { for dives.clone().map(
                                |dive| html! { <th>{ t!("column-dive", dive = dive) }</th> },
                            ) }
                            <th>{ t!("column-total") }</th>
                        </tr>
                    </thead>
                    <tbody>{ for ranked(game).map(row) }</tbody>
                </table>
                { for remarks(game).map(|remark| html! { <p>{remark}</p> }) }
            </section>
        </>
    }
}

pub(super) fn remarks(game: &DeepSea) -> impl Iterator<Item = String> {
    let tie_break =
        game.deciding_level().map(|level| t!("result-tie-break", kind = shape_of(level)));
    let shared = (winners(game).len() > 1).then(|| t!("result-shared"));
    let early = (game.dive() < game.variants().dives()).then(|| t!("result-path-empty"));
    [tie_break, shared, early].into_iter().flatten()
}
