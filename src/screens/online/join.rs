//! What a link to a room opens: a name and one button, or at once the room if it is known.

use tidetable_online::Link;
use tidetable_rules::Seat;
use tidetable_rules::record::Name;
use yew::prelude::*;

use super::parts::{Page, button};
use super::{HAS_BEEN_ASKED_FOR, Hall, relays};
use crate::store::{player, rooms};
use crate::table::NameField;
use crate::ui;

#[derive(PartialEq, Properties)]
pub(super) struct JoinFormProps {
    pub(super) hall: Hall,
    pub(super) link: Link,
}

#[component]
pub(super) fn JoinForm(JoinFormProps { hall, link }: &JoinFormProps) -> Html {
    let names = use_state(|| vec![player::name().unwrap_or_default()]);
    let has_other_seat = use_state(|| false);
    let (invite, has_seat) = (link.invite(), link.has_seat());
    let slot = hall.slot(invite.room());
    let is_known = !has_seat && rooms::read(&slot).is_some_and(|stored| !stored.is_closed);
    let enter = Callback::from({
        let (hall, link, has_other_seat) = (hall.clone(), link.clone(), has_other_seat.setter());
        move |names: Vec<Name>| {
            let Some(kind) = link.invite().game() else { return };
            let Some(online) = hall.games.online(kind) else { return };
            match (online.enter)(&link, rooms::read(&slot).as_ref(), &names) {
                Some((room, text)) => hall.go_in(kind, room, text),
                None => has_other_seat.set(true),
            }
        }
    });
    let go_on = enter.clone();
    use_effect_with((), move |()| {
        if is_known {
            go_on.emit(Vec::new());
        }
    });
    let Some(kind) = invite.game().filter(|_| !is_known) else { return Html::default() };
    if *has_other_seat {
        return ui::problem(t!("link-problem"), t!("online-other-seat"));
    }
    let asked = if has_seat { Vec::new() } else { (*names).clone() };
    let onsubmit = enter.reform(move |submit: SubmitEvent| {
        submit.prevent_default();
        HAS_BEEN_ASKED_FOR.set(true);
        asked.first().filter(|&name| *name != Name::default()).inspect(|it| player::set_name(it));
        asked.clone()
    });
    let line = if has_seat { t!("online-seat-brought") } else { t!("online-invited") };
    html! {
        <Page title={hall.title(kind)} {line} is_embedded={hall.shell.embedded}>
            <form class="slate online-alone" {onsubmit}>
                if !has_seat { { name_fields(&names) } }
                { relays::disclosure(invite.relays()) }
                <button class="go" data-join="">
                    { if has_seat { t!("play-here") } else { t!("online-join") } }
                </button>
                if !has_seat && names.len() < Seat::MAX - 1 { { add_player(&names) } }
            </form>
        </Page>
    }
}

fn name_fields(names: &UseStateHandle<Vec<Name>>) -> Html {
    let field = |(at, name): (usize, &Name)| {
        let label = if at == 0 { t!("your-name") } else { t!("name-of-seat", seat = at + 1) };
        let names = names.clone();
        let rename = Callback::from(move |name| {
            let mut all = (*names).clone();
            all[at] = name;
            names.set(all);
        });
        html! {
            <label class="online-field">
                <b>{ &label }</b>
                <NameField label={label.clone()} name={name.clone()} {rename} />
            </label>
        }
    };
    names.iter().enumerate().map(field).collect()
}

fn add_player(names: &UseStateHandle<Vec<Name>>) -> Html {
    let names = names.clone();
    let add = Callback::from(move |()| names.set([&names[..], &[Name::default()]].concat()));
    button("quiet", t!("online-add-player"), add)
}
