//! The players' panels, and the log under them.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Heading, Place};
use yew::prelude::*;

use super::chips::{face_down, face_up};
use super::scene::{DiveScene, Figure};
use crate::table::{Log, Panel, Roster, log_list};
use crate::ui::icon;

pub(super) fn rail(
    scene: &DiveScene,
    roster: &Roster,
    log: &Log,
    active: Option<Seat>,
    open: &Callback<Option<Panel>>,
) -> Html {
    html! {
        <aside class="rail slate" aria-label={t!("menu-players")}>
            { for roster
                .seats()
                .map(|seat| panel(scene, roster, seat, active == Some(seat), open)) }
            <div class="rail-log">
                <button type="button" onclick={open.reform(|_| Some(Panel::Log))}>
                    { icon("log") }
                    <b>{ t!("log") }</b>
                    { icon("expand") }
                </button>
                <div aria-hidden="true">{ log_list(log.iter(), roster) }</div>
            </div>
        </aside>
    }
}

fn panel(
    scene: &DiveScene,
    roster: &Roster,
    seat: Seat,
    is_active: bool,
    open: &Callback<Option<Panel>>,
) -> Html {
    html! {
        <button
            type="button"
            class={classes!("player", is_active.then_some("active"))}
            data-seat={seat.index().to_string()}
            onclick={open.reform(move |_| Some(Panel::Seat(seat)))}
        >
            { roster.badge(seat) }
            <span class="who">
                <b class="name">{ roster.name(seat) }</b>
                { roster.controller_mark(seat) }
                if is_active { <b class="to-play">{ t!("to-play") }</b> }
            </span>
            { whereabouts(scene.diver(seat)) }
            <b class="score">{ scene.score(seat) }</b>
            { treasures(scene, seat) }
        </button>
    }
}

/// An icon, and the argument that messages pick their words by.
pub(super) fn state_of(figure: &Figure) -> (&'static str, &'static str) {
    match (figure.place, figure.heading) {
        (Place::Waiting, _) => ("down", "waiting"),
        (Place::Aboard, _) => ("check", "aboard"),
        (Place::Water(_), Heading::Down) => ("down", "diving"),
        (Place::Water(_), Heading::Up) => ("up", "returning"),
    }
}

fn whereabouts(figure: &Figure) -> Html {
    let (symbol, state) = state_of(figure);
    html! {
        <span class="state">
            { icon(symbol) }
            <span class="long">{ t!("diver-state", state = state, depth = figure.depth()) }</span>
            <span class="short" aria-hidden="true">{ t!("diver-state-short", state = state) }</span>
        </span>
    }
}

fn treasures(scene: &DiveScene, seat: Seat) -> Html {
    let figure = scene.diver(seat);
    let held_label =
        if figure.place == Place::Aboard { t!("chips-saved") } else { t!("chips-held") };
    let held = figure.hand.iter().copied().map(face_down).collect();
    let banked = scene.bank_of(seat).map(|chip| face_up(chip.value)).collect();
    html! {
        <>
            { chip_row("held", held_label, held) }
            { chip_row("banked", t!("chips-banked"), banked) }
        </>
    }
}

fn chip_row(class: &'static str, label: String, chips: Vec<Html>) -> Html {
    html! {
        <span class={classes!("chip-row", class)}>
            <small>{ label }</small>
            <span class="chips">
                { for chips.into_iter().map(|chip| html! { <span>{chip}</span> }) }
            </span>
        </span>
    }
}

/// All that a panel holds, for the sheet that opens where there is no room for it.
pub(super) fn details(scene: &DiveScene, seat: Seat) -> Html {
    html! {
        <div class="diver-details">
            <p>
                <b>{ t!("points", points = scene.score(seat)) }</b>
                { whereabouts(scene.diver(seat)) }
            </p>
            { treasures(scene, seat) }
        </div>
    }
}
