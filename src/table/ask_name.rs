//! The one time that the player's name is asked for: above the prompt, once a first game is over.

use tidetable_rules::record::Name;
use yew::prelude::*;

use super::{OwnName, TableGame, View};
use crate::play::{Command, Cue};
use crate::store::player;

#[hook]
pub(super) fn use_name_question<G: TableGame>(view: &View<G>) -> Option<Html> {
    let is_open = use_state(|| player::name().is_none());
    let is_due = *is_open && view.session.cue() == Cue::Over && !view.shell.embedded;
    let you = view.roster.seats().find(|&seat| is_due && view.roster.is_you(seat));
    use_effect_with(you.is_some(), |&is_asked| {
        if is_asked && player::name().is_none() {
            player::set_name(&Name::default());
        }
    });
    let (you, send) = (you?, view.send.clone());
    let onsubmit = move |event: SubmitEvent| {
        event.prevent_default();
        if let Some(name) = player::name().filter(|name| *name != Name::default()) {
            send.emit(Command::Rename(you, name));
        }
        is_open.set(false);
    };
    Some(html! {
        <form class="lesson ask-name" {onsubmit}>
            <OwnName />
            <button type="submit">{ t!("name-done") }</button>
        </form>
    })
}
