//! The one time that a tutorial is offered unasked: above the prompt of a first game.

use tidetable_rules::GameKind;
use yew::prelude::*;

use super::{TableGame, View};
use crate::platform::storage;
use crate::ui::{icon, icon_button};

/// Someone who has made this many moves has declined the tutorial.
const MOVES: usize = 4;

fn key(game: GameKind) -> String {
    format!("offered:{}", game.key())
}

pub(crate) fn withdraw_offer(game: GameKind) {
    storage::set(&key(game), "1");
}

/// The offer, for as long as the game is opening, unless it has been made before.
#[hook]
pub(super) fn use_offer<G: TableGame>(view: &View<G>) -> Option<Html> {
    let is_opening = view.session.game().progress().0 == 1 && view.session.moves_made() < MOVES;
    let is_newcomer = view.is_played() && !view.session.is_by_hand();
    let learn = view.shell.learn.as_ref().filter(|_| is_newcomer && is_opening);
    let is_open = use_state(|| learn.is_some() && storage::get(&key(G::KIND)).is_none());
    use_effect_with(*is_open, |&is_open| {
        if is_open {
            withdraw_offer(G::KIND);
        }
    });
    let learn = learn.filter(|_| *is_open)?;
    Some(html! {
        <section class="lesson offer-to-learn" aria-label={t!("tutorial")}>
            <p>{ t!("tutorial-offer") }</p>
            <button type="button" onclick={learn.reform(drop)}>
                { icon("hint") }
                { t!("learn") }
            </button>
            { icon_button(
                "close",
                t!("tutorial-decline"),
                Some(Callback::from(move |()| is_open.set(false))),
            ) }
        </section>
    })
}
