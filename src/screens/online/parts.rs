//! What the forms, the lobby and the room's menu have in common.

use tidetable_online::{Options, Place, Presence, Reach};
use tidetable_rules::Seat;
use yew::prelude::*;

use crate::i18n::sentences;
use crate::platform::element;
use crate::play::online::Standing;
use crate::table::Roster;
use crate::ui::{home_link, icon};

#[derive(PartialEq, Properties)]
pub(super) struct PageProps {
    pub(super) title: String,
    pub(super) line: String,
    pub(super) is_embedded: bool,
    pub(super) children: Html,
}

#[component]
pub(super) fn Page(PageProps { title, line, is_embedded, children }: &PageProps) -> Html {
    use_effect_with(*is_embedded, |&is_embedded| {
        if !is_embedded {
            element::arrive_at(".online h1");
        }
    });
    html! {
        <main class="online page">
            <header>
                if !is_embedded { { home_link() } }
                <div class="headline"><h1 tabindex="-1">{ title }</h1><p>{ line }</p></div>
            </header>
            { children.clone() }
        </main>
    }
}

pub(super) fn button(class: &'static str, label: String, press: Callback<()>) -> Html {
    html! { <button type="button" {class} onclick={press.reform(drop)}>{ label }</button> }
}

pub(super) fn duration(seconds: u32) -> String {
    match seconds {
        _ if seconds.is_multiple_of(86_400) => t!("online-days", count = seconds / 86_400),
        _ if seconds.is_multiple_of(60) => t!("online-minutes", count = seconds / 60),
        _ => t!("online-seconds", count = seconds),
    }
}

/// The host's choices, for everyone to see.
pub(super) fn terms(Options { time_limit, hints, odds }: Options) -> Html {
    let limit = time_limit.map(|limit| t!("online-terms-limit", time = &duration(limit)));
    let terms = [
        limit.unwrap_or_else(|| t!("online-terms-no-limit")),
        if hints { t!("online-terms-hints") } else { t!("online-terms-no-hints") },
        if odds { t!("online-terms-odds") } else { t!("online-terms-no-odds") },
    ];
    html! { <p class="small-print terms">{ sentences(terms.into()) }</p> }
}

pub(super) fn roster(standing: &Standing) -> Roster {
    let you = if let [only] = standing.own_seats()[..] { Some(only) } else { None };
    Roster::new(&standing.players).with_you(you)
}

/// Who sits where. `more` draws the end of a seat's row.
pub(super) fn seats(standing: &Standing, more: impl Fn(Seat, Place, &str) -> Html) -> Html {
    let roster = roster(standing);
    let row = |(seat, &place): (Seat, &Place)| {
        let state = match (place, standing.presence[seat.index()]) {
            (Place::Open, _) => t!("online-seat-waits"),
            (Place::Bot(_), _) => t!("controller-bot"),
            (_, Some(Presence::Left)) => t!("online-seat-left"),
            (_, Some(Presence::Away(_))) => t!("online-seat-away"),
            (Place::Here, _) => t!("online-seat-here"),
            (Place::Elsewhere, _) => t!("online-seat-elsewhere"),
        };
        let (badge, name) = match place {
            Place::Open => {
                let badge = html! { <span class="badge open">{ icon("human") }</span> };
                (badge, t!("online-seat-open"))
            }
            _ => (roster.badge(seat), roster.label(seat)),
        };
        html! {
            <li class="seat-row">
                { badge }
                <div class="seat-name"><b>{ &name }</b><small>{ state }</small></div>
                { more(seat, place, &name) }
            </li>
        }
    };
    html! { <ul class="online-seats">{ for roster.seats().zip(&standing.places).map(row) }</ul> }
}

/// What keeps this device from taking part, if anything does.
pub(super) fn trouble(standing: &Standing) -> Option<String> {
    match standing {
        Standing { needs_newer_release: true, .. } => Some(t!("online-newer")),
        Standing { is_clock_wrong: true, .. } => Some(t!("online-clock")),
        Standing { reach: Reach::Unreachable, .. } => Some(t!("online-unreachable")),
        _ => None,
    }
}
