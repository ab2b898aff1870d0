//! A game at a real table: the pad that asks for chance, what to move for the bots, and the
//! switch and the mark that such a game has on other screens.

mod errands;
mod keypad;
mod pad;

pub(crate) use pad::{Key, Pad, Page};
use tidetable_rules::record::Header;
use yew::prelude::*;

use super::{Prompt, TableGame, View};
use crate::platform::late;
use crate::ui;

/// What real dice add to the table.
#[derive(Default)]
pub(super) struct Aids {
    /// In the place of the game's own, while chance is asked for.
    pub(super) prompt: Option<Prompt>,
    /// Goes above the prompt.
    pub(super) errands: Option<Html>,
}

impl Aids {
    pub(super) fn of<G: TableGame>(view: &View<G>, words: &Prompt) -> Self {
        let load = || {
            let pad = view.session.awaits_entry().then(|| G::pad(view)).flatten();
            Self {
                prompt: pad.map(|pad| pad.into_prompt(words, view.session.steps())),
                errands: errands::strip(view),
            }
        };
        view.session.is_by_hand().then(|| late::extras(load)).flatten().unwrap_or_default()
    }
}

/// Says so, if this game's chance was entered by hand.
pub(crate) fn mark(header: &Header) -> Html {
    html! { if header.is_by_hand() { <small class="by-hand">{ t!("by-hand") }</small> } }
}

pub(crate) fn switch(is_on: bool, set: Callback<bool>) -> Html {
    ui::switch(t!("own-dice"), t!("own-dice-line"), is_on, set)
}
