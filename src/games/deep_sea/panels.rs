//! The players' panels, and the log under them.

use std::rc::Rc;

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Heading, Place, Value};
use yew::prelude::*;

use super::chips::{face_down, face_up};
use super::scene::{DiveScene, Figure};
use crate::table::{Log, Panel, Roster, log_list};
use crate::ui::{icon, memo};

/// What a player's panel shows.
#[derive(PartialEq)]
struct Holdings {
    figure: Figure,
    banked: Vec<Value>,
    score: u16,
}

impl Holdings {
    fn of(scene: &DiveScene, seat: Seat) -> Self {
        let banked = scene.bank_of(seat).map(|chip| chip.value).collect();
        Self { figure: scene.diver(seat).clone(), banked, score: scene.score(seat) }
    }
}

pub(super) fn rail(
    scene: &DiveScene,
    roster: &Roster,
    log: &Rc<Log>,
    active: Option<Seat>,
    open: &Callback<Option<Panel>>,
) -> Html {
    let panels = roster.seats().map(|seat| {
        let (holdings, is_active) = (Holdings::of(scene, seat), active == Some(seat));
        memo(
            Player { seat, holdings, is_active, roster: roster.clone(), open: open.clone() },
            panel,
        )
    });
    let lines = memo((log.clone(), roster.clone()), |(log, roster)| log_list(log.iter(), roster));
    html! {
        <aside class="rail slate" aria-label={t!("menu-players")}>
            { for panels }
            <div class="rail-log">
                { memo(open.clone(), log_button) }
                <div aria-hidden="true">{ lines }</div>
            </div>
        </aside>
    }
}

fn log_button(open: &Callback<Option<Panel>>) -> Html {
    html! {
        <button type="button" onclick={open.reform(|_| Some(Panel::Log))}>
            { icon("log") }
            <b>{ t!("log") }</b>
            { icon("expand") }
        </button>
    }
}

#[derive(PartialEq)]
struct Player {
    seat: Seat,
    holdings: Holdings,
    is_active: bool,
    roster: Roster,
    open: Callback<Option<Panel>>,
}

fn panel(&Player { seat, ref holdings, is_active, ref roster, ref open }: &Player) -> Html {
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
            { whereabouts(&holdings.figure) }
            <b class="score">{ holdings.score }</b>
            { treasures(holdings) }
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

fn treasures(Holdings { figure, banked, .. }: &Holdings) -> Html {
    let held_label =
        if figure.place == Place::Aboard { t!("chips-saved") } else { t!("chips-held") };
    let held = figure.hand.iter().map(|&held| memo(held, |&held| face_down(held))).collect();
    let banked = banked.iter().map(|&chip| memo(chip, |&chip| face_up(chip))).collect();
    html! {
        <>
            { chip_row("held", held_label, held) }
            { chip_row("banked", t!("chips-banked"), banked) }
        </>
    }
}

fn chip_row(class: &'static str, label: String, chips: Vec<Html>) -> Html {
    // Without keys Yew matches them from the end, and one more would change them all.
    let keyed = |(chip, key): (Html, u8)| html! { <span {key}>{ chip }</span> };
    html! {
        <span class={classes!("chip-row", class)}>
            <small>{ label }</small>
            <span class="chips">
                { for chips.into_iter().zip(0..).map(keyed) }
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
            { treasures(&Holdings::of(scene, seat)) }
        </div>
    }
}
