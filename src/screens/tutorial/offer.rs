//! The one time that a tutorial is offered unasked: above the prompt of a first game.

use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::app::Shell;
use crate::keyed::Keyed;
use crate::platform::storage;
use crate::ui::{icon, icon_button};

fn key(game: GameKind) -> String {
    format!("offered:{}", game.key())
}

pub(super) fn withdraw(game: GameKind) {
    storage::set(&key(game), "1");
}

/// The offer, for as long as the game `is_opening`, unless it has been made before.
#[hook]
pub(crate) fn use_offer(shell: &Shell, game: GameKind, is_opening: bool) -> Option<Html> {
    let is_open = use_state(|| is_opening && storage::get(&key(game)).is_none());
    use_effect_with(*is_open, move |&is_open| {
        if is_open {
            withdraw(game);
        }
    });
    (*is_open && is_opening).then(|| html! {
        <section class="lesson offer-to-learn" aria-label={t!("tutorial")}>
            <p>{t!("tutorial-offer")}</p>
            <button type="button" onclick={shell.learn.reform(move |_| Some(game))}>{icon("hint")}{t!("learn")}</button>
            {icon_button("close", t!("tutorial-decline"), Some(Callback::from(move |()| is_open.set(false))))}
        </section>
    })
}
