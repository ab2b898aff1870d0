//! Choosing who plays a seat: a person, or a bot of some strength.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Player, Strength};
use yew::prelude::*;

use super::Roster;
use crate::play::Seating;
use crate::ui::{icon, segmented, select};

/// A row for each player. `change` is given them all, once one has changed hands.
pub(crate) fn seat_rows(
    players: &[Player],
    seating: &Seating,
    change: &Callback<Vec<Player>>,
) -> Html {
    let roster = Roster::new(players);
    let row = |seat: Seat| {
        let players = players.to_vec();
        let assign = change.reform(move |controller| {
            let mut players = players.clone();
            players[seat.index()].controller = controller;
            players
        });
        seat_row(&roster, seat, seating, &assign)
    };
    roster.seats().map(row).collect()
}

pub(super) fn seat_row(
    roster: &Roster,
    seat: Seat,
    seating: &Seating,
    assign: &Callback<Controller>,
) -> Html {
    let (name, controller) = (roster.name(seat), roster.controller(seat));
    html! {
        <div class="seat-row">
            { roster.badge(seat) }
            <div class="seat-name">
                <b>{ roster.label(seat) }</b>
                { strength_list(name, controller, seating.strengths, assign) }
            </div>
            { controller_toggle(name, controller, seating.bot, assign) }
        </div>
    }
}

/// The icon and the word for a person, or for any bot.
pub(super) fn controller_sign(controller: Controller) -> (&'static str, String) {
    match controller {
        Controller::Person => ("human", t!("controller-human")),
        Controller::Bot(_) => ("bot", t!("controller-bot")),
    }
}

/// Person or bot.
pub(super) fn controller_toggle(
    name: &str,
    current: Controller,
    default_bot: Strength,
    assign: &Callback<Controller>,
) -> Html {
    let bot = if current == Controller::Person { Controller::Bot(default_bot) } else { current };
    let options = [Controller::Person, bot].map(|controller| {
        let (symbol, word) = controller_sign(controller);
        (controller, html! { <>{ icon(symbol) }{ word }</> })
    });
    segmented(t!("who-plays", name = name), options.into_iter(), current, assign)
}

/// How strong a bot is. Nothing for a person, or where there is only the one bot.
pub(super) fn strength_list(
    name: &str,
    current: Controller,
    strengths: &[Strength],
    assign: &Callback<Controller>,
) -> Html {
    let (Controller::Bot(strength), [_, ..]) = (current, strengths) else { return Html::default() };
    let options = strengths.iter().map(|&strength| (strength, strength_name(strength)));
    select(t!("strength-of", name = name), options, strength, assign.reform(Controller::Bot))
}

fn strength_name(strength: Strength) -> String {
    match strength {
        Strength::Easy => t!("strength-easy"),
        Strength::Medium => t!("strength-medium"),
        Strength::Hard => t!("strength-hard"),
    }
}
