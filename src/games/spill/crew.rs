//! The four specialists: who they are, what they do best, and their weather.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Specialist, Spill, Weather};
use yew::prelude::*;

use super::words;
use crate::table::{Panel, Roster};
use crate::ui::art;

pub(super) fn badge(specialist: Specialist, colour: &'static str) -> Html {
    let emblem = art("emblem", &format!("emblem-{}", specialist.key()));
    html! { <span class={classes!("badge", colour)} aria-hidden="true">{ emblem }</span> }
}

pub(super) fn emblem(game: &Spill, roster: &Roster, seat: Seat) -> Html {
    badge(game.member(seat).specialist, roster.colour(seat))
}

pub(super) fn weather_line(weather: Weather) -> Html {
    let sign = art("icon", &format!("weather-{}", weather.key()));
    html! { <span class="weather">{ sign }<span>{ words::weather(weather) }</span></span> }
}

pub(super) fn list(
    game: &Spill,
    roster: &Roster,
    active: Option<Seat>,
    open: &Callback<Option<Panel>>,
) -> Html {
    let member = |seat| {
        let (member, is_active) = (game.member(seat), active == Some(seat));
        html! {
            <button
                type="button"
                class={classes!("member", is_active.then_some("active"))}
                aria-current={is_active.then_some("true")}
                onclick={open.reform(move |_| Some(Panel::Seat(seat)))}
            >
                { emblem(game, roster, seat) }
                <span class="called">
                    <b class="name">{ roster.name(seat) }</b>
                    <span class="role">{ words::specialist(member.specialist) }</span>
                    { roster.controller_mark(seat) }
                </span>
                <span class="ability">{ words::ability(member.specialist) }</span>
                <span class="sky">{ for member.sky.iter().map(weather_line) }</span>
            </button>
        }
    };
    html! { <div class="crew">{ for roster.seats().map(member) }</div> }
}

pub(super) fn details(game: &Spill, roster: &Roster, seat: Seat) -> Html {
    let member = game.member(seat);
    let has_weather = member.sky.iter().next().is_some();
    html! {
        <>
            <div class="dossier">
                { emblem(game, roster, seat) }
                <p>
                    <b>{ words::specialist(member.specialist) }</b>
                    { words::ability(member.specialist) }
                </p>
            </div>
            <div class="field">
                <p>{ t!("spill-ship-at", sector = &words::sector(member.ship)) }</p>
                { for member.sky.iter().map(weather_line) }
                { has_weather
                    .then(|| html! { <p class="small-print">{ t!("spill-weather-lasts") }</p> }) }
            </div>
        </>
    }
}
