//! "Your box": an owner's own packs, and the editor for them.

mod board;
mod cards;
mod choice;
mod crew;
mod desk;
mod editor;
mod fields;
mod flaws;
mod kept;
mod linked;
mod list;
mod overview;
mod part;
mod preview;
mod share;
#[cfg(test)]
mod tests;
mod trial;
mod uses;

pub(super) use choice::{choice, choice_for_position};
pub(super) use share::address_of;
pub(super) use trial::Try;
use yew::prelude::*;

use crate::store::address::Packs;
use crate::table::Shell;
use crate::ui;

pub(super) fn open(shell: Shell, place: &Packs) -> Html {
    match *place {
        Packs::List => list::list(),
        Packs::Own(number) => match kept::read(number) {
            Some(content) => html! { <editor::Editor key={number} {shell} {number} {content} /> },
            None => ui::problem(t!("pack-problem"), t!("pack-missing")),
        },
        Packs::Linked(ref game) => linked::page(&shell, game),
    }
}
