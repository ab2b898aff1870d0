//! The panels beside the board, and the sheets that they open.

use tidetable_rules::spill::Spill;
use yew::prelude::*;

use super::{cards, dangers, goals};
use crate::ui::Sheet;

/// What can be read at length in a sheet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Topic {
    Goals,
    Dangers,
    Cards,
}

/// Everything beside the board. Which parts are shown, and where, depends on the screen.
pub(super) fn panels(
    game: &Spill,
    crew: Html,
    hand: Html,
    read: &Callback<Option<Topic>>,
    is_hinted: bool,
) -> Html {
    let opener = |class: &'static str, topic, face: Html| {
        html! {
            <button type="button" {class} onclick={read.reform(move |_| Some(topic))}>
                { face }
            </button>
        }
    };
    let more = |topic, id: &'static str| {
        opener("explain", topic, html! { <span class="unseen">{ t!(id) }</span> })
    };
    let to_win = html! {
        <>
            <b>
                { t!("spill-to-win") }
                { " " }
                <small>{ t!("spill-or-bag", count = game.bag()) }</small>
            </b>
            { goals::glance(game) }
        </>
    };
    let own_pack = (!game.pack().is_built_in()).then_some("own-pack");
    let danger = html! { <><b>{ t!("spill-danger") }</b>{ dangers::glance(game) }</> };
    html! {
        <div class={classes!("panels", is_hinted.then_some("hinted"), own_pack)}>
            <div class="glances">
                { opener("glance of-goals", Topic::Goals, to_win) }
                { opener("glance of-dangers", Topic::Dangers, danger) }
            </div>
            <div class="side team">
                { crew }
                <section class="resources">
                    <h2>{ t!("spill-cards") }<small>{ t!("spill-cards-hint") }</small></h2>
                    { hand }
                </section>
            </div>
            <div class="side stakes">
                <section class="goals">
                    { goals::panel(game) }
                    { more(Topic::Goals, "spill-explain-goals") }
                </section>
                <section class="dangers">
                    { dangers::panel(game) }
                    { more(Topic::Dangers, "spill-explain-dangers") }
                </section>
            </div>
        </div>
    }
}

fn win_card_note(game: &Spill) -> Option<Html> {
    Some(cards::note(&game.pack().win_card(game.win_card()?).label.note))
}

pub(super) fn sheet(game: &Spill, topic: Topic, hand: Html, on_close: Callback<()>) -> Html {
    let (title, class, panel, note) = match topic {
        Topic::Goals => ("spill-to-win", "goals", goals::panel(game), t!("spill-goals-how")),
        Topic::Dangers => {
            ("spill-danger", "dangers", dangers::panel(game), t!("spill-dangers-how"))
        }
        Topic::Cards => ("spill-cards", "resources", hand, cards::how_cubes_are_earned()),
    };
    html! {
        <Sheet title={t!(title)} {on_close}>
            <div {class}>{ panel }</div>
            { (topic == Topic::Goals).then(|| win_card_note(game)).flatten().unwrap_or_default() }
            <p class="how">{ note }</p>
            { (topic == Topic::Dangers).then(dangers::legend) }
            { (topic == Topic::Dangers)
                .then(|| html! { <p class="how">{ t!("risk-explained") }</p> }) }
        </Sheet>
    }
}
