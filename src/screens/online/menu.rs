//! The room's menu at the table: the players, its links and relays, and leaving.

use tidetable_online::Stage;
use yew::prelude::*;

use super::links::{self, Qr};
use super::parts::{button, seats, terms};
use super::relays::RoomRelays;
use crate::platform::{self, attention};
use crate::play::online::{Request, Standing};
use crate::store::rooms;
use crate::ui::switch;

#[derive(Clone, PartialEq)]
pub(super) struct Links {
    pub(super) invite: String,
    pub(super) turn: Option<String>,
    pub(super) seat: Option<String>,
}

#[derive(PartialEq, Properties)]
pub(super) struct RoomMenuProps {
    pub(super) standing: Standing,
    pub(super) links: Links,
    pub(super) request: Callback<Request>,
}

#[component]
pub(super) fn RoomMenu(RoomMenuProps { standing, links, request }: &RoomMenuProps) -> Html {
    let part = |title: String, body: Html| {
        html! { <details><summary>{ title }</summary>{ body }</details> }
    };
    let leave = html! {
        <div class="field">
            if links.seat.is_some() && standing.stage == Stage::Playing {
                <p>{ t!("online-leave-line") }</p>
            }
            { button("quiet", t!("online-leave-now"), request.reform(|()| Request::Leave)) }
        </div>
    };
    html! {
        <div class="online-menu">
            { seats(standing, |_, _, _| Html::default()) }
            { terms(standing.options) }
            if links.seat.is_some() { <NotifySwitch /> }
            { part(t!("online-invite-watchers"), links::invite(&links.invite)) }
            if links.turn.is_some() {
                { part(t!("online-turn-link"), turn_link(links.turn.clone())) }
            }
            if let Some(url) = &links.seat {
                { part(t!("online-move-seat"), seat_link(url)) }
            }
            <RoomRelays relays={standing.relays.clone()} add={request.reform(Request::AddRelay)} />
            { part(t!("online-leave"), leave) }
        </div>
    }
}

pub(super) fn turn_link(url: Option<String>) -> Html {
    html! {
        <div class="field">
            <p>{ t!("online-turn-link-line") }</p>
            { url.map(|url| links::to_send(t!("online-turn-link"), &url)) }
        </div>
    }
}

fn seat_link(url: &str) -> Html {
    html! {
        <div class="field">
            <p>{ t!("online-move-seat-line") }</p>
            <div class="online-link">
                <Qr text={url.to_owned()} />
                <div class="field">{ links::to_send(t!("online-move-seat"), url) }</div>
            </div>
        </div>
    }
}

#[component]
fn NotifySwitch() -> Html {
    let is_denied = use_state(|| false);
    let setter = is_denied.setter();
    let set = Callback::from(move |is_wanted: bool| {
        let setter = setter.clone();
        platform::spawn(async move {
            let is_on = is_wanted && attention::ask_to_notify().await;
            rooms::set_wants_notifications(is_on);
            setter.set(is_wanted && !is_on);
        });
    });
    let is_on = rooms::wants_notifications();
    html! {
        <>
            { switch(t!("online-notify"), t!("online-notify-line"), is_on, set) }
            if *is_denied { <p class="caution" role="alert">{ t!("online-notify-denied") }</p> }
        </>
    }
}
