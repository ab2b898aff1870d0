//! The four specialists: who they are, what they do best, and their weather.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Pack, Role, Specialist, Spill, TEAM, Weather};
use yew::prelude::*;

use super::{cards, knacks, names, words};
use crate::table::{Panel, Roster};
use crate::ui::{art, memo};

pub(super) fn badge(role: &Role, colour: &'static str) -> Html {
    let emblem = art("emblem", &knacks::emblem(role));
    html! { <span class={classes!("badge", colour)} aria-hidden="true">{ emblem }</span> }
}

pub(super) fn emblem(game: &Spill, roster: &Roster, seat: Seat) -> Html {
    badge(game.pack().specialist(game.member(seat).specialist), roster.colour(seat))
}

/// What the weather on a seat will still do. A Current adds nothing to a spill that has begun, nor
/// to one that a stem or the bag keeps down.
pub(super) fn weather_on(game: &Spill, seat: Seat, weather: Weather) -> String {
    let next = game.next_spill();
    let added = next.drawn.saturating_sub(next.track.saturating_sub(game.stem()));
    let is_near = seat == game.seat() || seat == game.seat().after(TEAM);
    match weather {
        Weather::Current if is_near && added > 0 => t!("spill-weather-current-next", count = added),
        Weather::Current if is_near => t!("spill-weather-current-idle"),
        _ => words::weather(&game.pack().weather, weather),
    }
}

/// A sentence for each weather of the specialist whose turn it is.
pub(super) fn weather_now(game: &Spill) -> impl Iterator<Item = String> {
    let told = game.active().sky.iter().map(|weather| weather_on(game, game.seat(), weather));
    told.map(|weather| t!("spill-sentence", text = &weather))
}

fn sky(game: &Spill, seat: Seat) -> Html {
    let line = |weather| weather_line(weather, weather_on(game, seat, weather));
    game.member(seat).sky.iter().map(line).collect()
}

pub(super) fn weather_line(weather: Weather, text: String) -> Html {
    let sign = art("icon", &format!("weather-{}", weather.key()));
    html! { <span class="weather">{ sign }<span>{ text }</span></span> }
}

pub(super) fn list(
    game: &Spill,
    roster: &Roster,
    active: Option<Seat>,
    open: &Callback<Option<Panel>>,
) -> Html {
    let member = |seat| {
        let is_active = active == Some(seat);
        let shown = (game.pack().clone(), game.member(seat).specialist, roster.clone(), seat);
        html! {
            <button
                type="button"
                class={classes!("member", is_active.then_some("active"))}
                aria-current={is_active.then_some("true")}
                onclick={open.reform(move |_| Some(Panel::Seat(seat)))}
            >
                { memo(shown, introduction) }
                <span class="sky">{ sky(game, seat) }</span>
            </button>
        }
    };
    html! { <div class="crew">{ for roster.seats().map(member) }</div> }
}

fn introduction(
    &(ref pack, specialist, ref roster, seat): &(Pack, Specialist, Roster, Seat),
) -> Html {
    let role = pack.specialist(specialist);
    html! {
        <>
            { badge(role, roster.colour(seat)) }
            <span class="called">
                <b class="name">{ roster.name(seat) }</b>
                <span class="role">{ names::specialist(pack, specialist) }</span>
                { roster.controller_mark(seat) }
            </span>
            <span class="ability">{ words::ability(&role.ability) }</span>
        </>
    }
}

pub(super) fn dossier(name: String, role: &Role, colour: &'static str) -> Html {
    html! {
        <span class="dossier">
            { badge(role, colour) }
            <span>
                <b dir="auto">{ name }</b>
                { words::ability(&role.ability) }
                { cards::fine_print(words::ability_limit(&role.ability)) }
                { cards::note(&role.label.note) }
            </span>
        </span>
    }
}

pub(super) fn details(game: &Spill, roster: &Roster, seat: Seat) -> Html {
    let member = game.member(seat);
    let name = names::specialist(game.pack(), member.specialist);
    let role = game.pack().specialist(member.specialist);
    let has_weather = member.sky.iter().next().is_some();
    html! {
        <>
            { dossier(name, role, roster.colour(seat)) }
            <div class="field">
                <p>{ t!("spill-ship-at", sector = &words::sector(member.ship)) }</p>
                { sky(game, seat) }
                { has_weather
                    .then(|| html! { <p class="small-print">{ t!("spill-weather-lasts") }</p> }) }
            </div>
        </>
    }
}
