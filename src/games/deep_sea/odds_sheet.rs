//! The odds in full: what each figure means, and the exact count beside the likely one.

use tidetable_bots::odds::{Prospect, home_chance, worth};
use tidetable_rules::deep_sea::{Action, DeepSea, Level, Treasure};
use yew::prelude::*;

use super::chips::face_down;
use super::labels;
use super::prospects::Prospects;
use super::question::distinct_pairs;
use crate::i18n::{decimal, percent};
use crate::ui::Sheet;

pub(super) fn sheet(game: &DeepSea, prospects: Option<&Prospects>, on_close: Callback<()>) -> Html {
    html! {
        <Sheet title={t!("odds-title")} {on_close}>
            <div class="field">
                <h3>{ t!("odds-home-title") }</h3>
                { prospects.map(|prospects| both_counts(game, prospects)) }
                <p class="small-print">{ t!("odds-likely-how") }</p>
                <p class="small-print">{ t!("odds-assumed-in-full") }</p>
                <p class="small-print">{ t!("odds-not-winning") }</p>
            </div>
            <div class="field">
                <h3>{ t!("odds-tiles-title") }</h3>
                <p class="small-print">
                    { t!(if game.variants().boost { "odds-pairs-how" } else { "odds-tiles-how" }) }
                </p>
            </div>
            <div class="field"><h3>{ t!("odds-chips") }</h3>{ worths(game) }</div>
        </Sheet>
    }
}

fn both_counts(game: &DeepSea, prospects: &Prospects) -> Html {
    let pairs = distinct_pairs(game);
    let has_button = |&(action, _): &(Option<Action>, Prospect)| match action {
        Some(keep @ Action::Keep(_)) => pairs.iter().any(|pair| pair.action() == keep),
        _ => true,
    };
    let figure = |chance| t!("percent", percent = percent(chance));
    let row = |(action, prospect): (Option<Action>, Prospect)| {
        html! {
            <tr>
                <th scope="row">{ labels::name(game, action) }</th>
                <td><b>{ figure(prospect.home[game.seat().index()]) }</b></td>
                <td>{ home_chance(game, action).map(figure) }</td>
            </tr>
        }
    };
    html! {
        <table class="both-counts">
            <thead>
                <tr>
                    <td />
                    <th scope="col">{ t!("odds-likely") }</th>
                    <th scope="col">{ t!("odds-exact") }</th>
                </tr>
            </thead>
            <tbody>{ for prospects.iter().filter(has_button).map(row) }</tbody>
        </table>
    }
}

fn worths(game: &DeepSea) -> Html {
    let is_left = |level: &Level| level.values().any(|value| game.unseen(value) > 0);
    let chips = Level::ALL.into_iter().filter(is_left).map(Treasure::chip);
    let mean = |chip| html! { <b>{ face_down(chip) }{ decimal(worth(game, chip)) }</b> };
    html! { <p class="worths">{ for chips.map(mean) }</p> }
}
