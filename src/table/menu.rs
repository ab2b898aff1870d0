//! The sheets that open over the table: the menu, the log, and a player.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Strength};
use yew::prelude::*;

use super::frame::FrameProps;
use super::{Common, Control, Panel, Roster, keys, log_list, sharing};
use crate::keyed::Keyed;
use crate::platform::late;
use crate::screens::rulebook::Rulebook;
use crate::ui::{Sheet, icon, segmented, select, settings_form};

pub(super) fn open_panel(
    FrameProps { common, seat_details, rules_in_force, .. }: &FrameProps,
) -> Html {
    let (title, body) = match common.panel {
        None => return Html::default(),
        Some(Panel::Share(way)) => return sharing::dialog(common, way),
        Some(Panel::Rules) => return rulebook(common, rules_in_force),
        Some(Panel::Keys) => (t!("keys"), keys::list(common, common.rules.game())),
        Some(Panel::Menu) => (t!("menu"), menu(common, rules_in_force)),
        Some(Panel::Log) => (t!("log"), whole_log(common)),
        Some(Panel::Seat(seat)) => (
            common.roster.name(seat).to_owned(),
            html! { <>{seat_details.clone()}{seat_in_play(common, seat)}</> },
        ),
    };
    html! { <Sheet {title} on_close={common.open.reform(|()| None)}>{body}</Sheet> }
}

fn rulebook(common: &Common, in_force: &Html) -> Html {
    let (rules, on_close) = (common.rules, common.open.reform(|()| None));
    let is_played = common.onlooker.is_none() && common.guidance.is_none();
    let learn = is_played.then(|| common.shell.learn.reform(move |()| Some(rules.game())));
    let book = || html! { <Rulebook {rules} in_force={in_force.clone()} {learn} {on_close} /> };
    late::extras(book).unwrap_or_default()
}

fn whole_log(common: &Common) -> Html {
    html! { <div class="log-scroll" tabindex="0">{log_list(common.log.iter().rev(), &common.roster)}</div> }
}

fn menu(common: &Common, rules_in_force: &Html) -> Html {
    let link = |panel, symbol, label: String| {
        html! { <button type="button" class="quiet" onclick={common.opens(panel).reform(drop)}>{icon(symbol)}{label}</button> }
    };
    html! {<>
        <div class="button-row">{link(Panel::Rules, "book", t!("rules"))}{link(Panel::Keys, "keys", t!("keys"))}</div>
        if common.guidance.is_none() {
            {sharing::menu_buttons(common)}
        }
        {settings_form(&common.shell)}
        if common.can_reseat() {
            <div class="field">
                <h3>{t!("menu-players")}</h3>
                {for common.roster.seats().map(|seat| seat_in_play(common, seat))}
            </div>
        }
        {rules_in_force.clone()}
        if common.is_seeded {
            <p class="small-print">{t!("seeded")}</p>
        }
    </>}
}

fn seat_in_play(common: &Common, seat: Seat) -> Html {
    if !common.can_reseat() {
        return Html::default();
    }
    let assign = common.control.reform(move |controller| Control::Assign(seat, controller));
    let row = seat_row(&common.roster, seat, common.default_bot, common.strengths, &assign);
    html! { <>{row}{crate::table::coach::odds_switch(common, seat)}</> }
}

/// A player, and the choice of who plays them.
pub(crate) fn seat_row(
    roster: &Roster,
    seat: Seat,
    default_bot: Strength,
    strengths: &[Strength],
    assign: &Callback<Controller>,
) -> Html {
    let (name, controller) = (roster.name(seat), roster.controller(seat));
    html! {
        <div class="seat-row">
            {roster.badge(seat)}
            <div class="seat-name"><b>{name}</b>{strength_list(name, controller, strengths, assign)}</div>
            {controller_toggle(name, controller, default_bot, assign)}
        </div>
    }
}

/// Person or bot.
pub(crate) fn controller_toggle(
    name: &str,
    current: Controller,
    default_bot: Strength,
    assign: &Callback<Controller>,
) -> Html {
    let bot = if current == Controller::Person { Controller::Bot(default_bot) } else { current };
    let options = [(Controller::Person, "human"), (bot, "bot")].map(|(controller, kind)| {
        (controller, html! { <>{icon(kind)}{t!(format!("controller-{kind}"))}</> })
    });
    segmented(t!("who-plays", name = name), options.into_iter(), current, assign)
}

/// How strong a bot is. Nothing for a person, or where there is only the one bot.
pub(crate) fn strength_list(
    name: &str,
    current: Controller,
    strengths: &[Strength],
    assign: &Callback<Controller>,
) -> Html {
    let (Controller::Bot(strength), [_, ..]) = (current, strengths) else { return Html::default() };
    let options =
        strengths.iter().map(|&strength| (strength, t!(format!("strength-{}", strength.key()))));
    select(t!("strength-of", name = name), options, strength, assign.reform(Controller::Bot))
}
