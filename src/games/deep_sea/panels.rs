//! The players' panels, and the log under them.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Heading, Place};
use yew::prelude::*;

use super::chips::{face_down, face_up};
use super::scene::{DiveScene, Figure};
use crate::table::{Common, Panel, log_list};
use crate::ui::icon;

pub(super) fn rail(scene: &DiveScene, common: &Common, active: Option<Seat>) -> Html {
    html! {
        <aside class="rail slate" aria-label={t!("menu-players")}>
            {for common.roster.seats().map(|seat| panel(scene, common, seat, active == Some(seat)))}
            <div class="rail-log">
                <button type="button" onclick={common.opens(Panel::Log).reform(drop)}>
                    {icon("log")}<b>{t!("log")}</b>{icon("expand")}
                </button>
                <div aria-hidden="true">{log_list(common.log.iter(), &common.roster)}</div>
            </div>
        </aside>
    }
}

fn panel(scene: &DiveScene, common: &Common, seat: Seat, is_active: bool) -> Html {
    let roster = &common.roster;
    html! {
        <button type="button" class={classes!("player", is_active.then_some("active"))}
            data-seat={seat.index().to_string()} onclick={common.opens(Panel::Seat(seat)).reform(drop)}>
            {roster.badge(seat)}
            <span class="who">
                <b class="name">{roster.name(seat)}</b>
                {roster.controller_mark(seat)}
                if is_active {
                    <b class="to-play">{t!("to-play")}</b>
                }
            </span>
            {whereabouts(scene.diver(seat))}
            <b class="score">{scene.score(seat)}</b>
            {treasures(scene, seat)}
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
            {icon(symbol)}
            <span class="long">{t!("diver-state", state = state, depth = figure.depth())}</span>
            <span class="short" aria-hidden="true">{t!("diver-state-short", state = state)}</span>
        </span>
    }
}

fn treasures(scene: &DiveScene, seat: Seat) -> Html {
    let figure = scene.diver(seat);
    let held_label =
        if figure.place == Place::Aboard { t!("chips-saved") } else { t!("chips-held") };
    let held = figure.hand.iter().copied().map(face_down).collect();
    let banked = scene.bank_of(seat).map(|chip| face_up(chip.value)).collect();
    html! { <>{chip_row("held", held_label, held)}{chip_row("banked", t!("chips-banked"), banked)}</> }
}

fn chip_row(class: &'static str, label: String, chips: Vec<Html>) -> Html {
    html! {
        <span class={classes!("chip-row", class)}>
            <small>{label}</small>
            <span class="chips">{for chips.into_iter().map(|chip| html! { <span>{chip}</span> })}</span>
        </span>
    }
}

/// All that a panel holds, for the sheet that opens where there is no room for it.
pub(super) fn details(scene: &DiveScene, seat: Seat) -> Html {
    html! {
        <div class="diver-details">
            <p><b>{t!("points", points = scene.score(seat))}</b>{whereabouts(scene.diver(seat))}</p>
            {treasures(scene, seat)}
        </div>
    }
}
