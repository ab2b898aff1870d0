//! Why the answer is the answer: the options side by side, and the figures in which they differ.

use tidetable_bots::advice::Rated;
use tidetable_rules::Record;
use yew::prelude::*;

use super::judgement::{Finding, Judgement};
use super::{Booked, Figure};
use crate::i18n::percent;
use crate::screens::puzzle::verdict;
use crate::table::Roster;
use crate::table::coach::{Opinion, because};

/// One of the options that are set side by side.
struct Side<G: Booked> {
    opinion: Opinion<G>,
    /// An icon and its words, unless it is only the reader's choice.
    label: Option<(&'static str, String)>,
}

pub(super) fn draw<G: Booked>(
    record: &Record<G>,
    grounds: &G::Grounds,
    Judgement { finding, answer, foil, own, .. }: &Judgement<G>,
) -> Html {
    let (game, roster) = (record.state(), Roster::new(&record.header().players));
    let side = |option: &Rated<G>, over: Option<&Rated<G>>, was_played, label| {
        let (actions, over) = (&option.actions, over.map(|it| &it.actions[..]));
        let opinion = Opinion::<G> {
            actions: actions.clone(),
            orders: game.orders(actions),
            win_percent: percent(option.chance),
            reason: because(game, grounds, actions, over, &roster),
            is_near_best: false,
            was_played,
            is_own: false,
        };
        Side { opinion, label }
    };
    let is_weaker = *finding == Finding::Weaker;
    let sides = [
        Some(side(
            answer,
            Some(foil),
            *finding == Finding::Answer,
            Some(("check", t!("book-answer"))),
        )),
        own.as_ref().map(|own| side(own, None, true, None)),
        Some(side(foil, None, is_weaker, (!is_weaker).then(|| ("close", t!("book-tempting"))))),
    ];
    let sides: Vec<_> = sides.into_iter().flatten().collect();
    html! {
        <>
            <ul class="rated">
                { for sides.iter().map(|it| verdict::row(&it.opinion, it.label.clone())) }
            </ul>
            { differences(&sides, |side| game.figures(grounds, &side.opinion.actions, &roster)) }
        </>
    }
}

fn differences<G: Booked>(sides: &[Side<G>], figures: impl Fn(&Side<G>) -> Vec<Figure>) -> Html {
    let columns: Vec<_> = sides.iter().map(figures).collect();
    let row = |(place, (name, first)): (usize, &Figure)| {
        let values = || columns.iter().filter_map(|column| Some(&column.get(place)?.1));
        values().any(|value| value != first).then(|| {
            html! {
                <tr>
                    <th scope="row">{ name }</th>
                    { for values().map(|value| html! { <td>{ value }</td> }) }
                </tr>
            }
        })
    };
    let rows: Vec<_> = columns.iter().take(1).flatten().enumerate().filter_map(row).collect();
    let heading = |side: &Side<G>| {
        let words = side.label.as_ref().map_or_else(|| t!("puzzle-yours"), |it| it.1.clone());
        html! { <th scope="col">{ words }</th> }
    };
    html! {
        if !rows.is_empty() {
            <table class="differences">
                <thead>
                    <tr>
                        <th scope="col">{ t!("book-differences") }</th>
                        { for sides.iter().map(heading) }
                    </tr>
                </thead>
                <tbody>{ for rows }</tbody>
            </table>
        }
    }
}
