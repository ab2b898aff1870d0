//! The sheet that sets a result beside par and a friend's.

use std::rc::Rc;

use tidetable_rules::Seat;
use yew::prelude::*;

use super::boards::Boards;
use super::game::DailyGame;
use super::outcome::{Entry, Outcome};
use crate::store::address::{self, Purpose};
use crate::table::Shell;
use crate::ui::{Sheet, icon, numbered_select};

#[derive(PartialEq, Properties)]
pub(super) struct ComparisonProps<G: DailyGame> {
    pub(super) shell: Shell,
    pub(super) outcome: Rc<Outcome<G>>,
    pub(super) on_close: Callback<()>,
}

#[component]
pub(super) fn Comparison<G: DailyGame>(props: &ComparisonProps<G>) -> Html {
    let ComparisonProps { shell, outcome, on_close } = props;
    let Outcome { contest, own, par, friends, .. } = &**outcome;
    let picked = use_state(|| 0);
    let (place, pick) = (*picked, Callback::from(move |place| picked.set(place)));
    let other = friends.get(place).unwrap_or(par);
    let friend = friends.get(place).or(friends.first());
    let columns: Vec<_> = [Some(own), friend, Some(par)].into_iter().flatten().collect();
    let named = |entry: &Entry<G>| {
        t!("daily-scored", name = &entry.name, score = &G::score_words(entry.score))
    };
    let names: Vec<_> = friends.iter().chain([par]).map(named).collect();
    let other_bots = friend.and_then(|friend| {
        let score = G::score_words(friend.other_par?);
        Some(t!("daily-other-bots", name = &friend.name, score = &score))
    });
    let replay = address::of_record(Purpose::Watch, &other.record.pack());
    html! {
        <Sheet title={contest.title()} on_close={on_close.clone()}>
            <div class="comparison">
                <div>
                    { scores(&columns, contest.seat()) }
                    if let Some(caution) = other_bots {
                        <p class="caution other-bots">{ caution }</p>
                    }
                    <p class="small-print">{ t!("par-explained") }</p>
                    if !friends.is_empty() {
                        <label>
                            <b>{ t!("daily-compare-with") }</b>
                            { numbered_select(t!("daily-compare-with"), &names, place, pick) }
                        </label>
                    }
                </div>
                <div>
                    <>
                        <Boards<G> key={place} entries={[own.clone(), other.clone()]} />
                    </>
                    if !shell.embedded {
                        <a class="quiet" href={replay}>{ icon("play") }{ t!("daily-watch") }</a>
                    }
                </div>
            </div>
        </Sheet>
    }
}

fn scores<G: DailyGame>(entries: &[&Entry<G>], seat: Seat) -> Html {
    let tallies: Vec<_> = entries.iter().map(|entry| entry.record.state().tally(seat)).collect();
    let best = entries.iter().map(|entry| G::merit(entry.score)).max();
    let heading = |entry: &&Entry<G>| {
        html! {
            <th scope="col">
                { &entry.name }
                if entry.record.header().hints_used { <small>{ t!("stats-with-hints") }</small> }
            </th>
        }
    };
    let total = |entry: &&Entry<G>| {
        let class = (Some(G::merit(entry.score)) == best).then_some("best");
        html! { <td {class}>{ G::score_words(entry.score) }</td> }
    };
    let row = |(line, [heading, _]): (usize, &[String; 2])| {
        let figures = tallies.iter().map(|tally| tally.get(line).map(|[_, figure]| figure.clone()));
        html! {
            <tr>
                <th scope="row">{ heading }</th>
                { for figures.map(|figure| html! { <td>{ figure }</td> }) }
            </tr>
        }
    };
    html! {
        <table>
            <thead><tr><td />{ for entries.iter().map(heading) }</tr></thead>
            <tbody>
                <tr class="total">
                    <th scope="row">{ t!("daily-result") }</th>
                    { for entries.iter().map(total) }
                </tr>
                { for tallies.iter().take(1).flatten().enumerate().map(row) }
            </tbody>
        </table>
    }
}
