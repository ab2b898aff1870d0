//! The sheets that open over the table: the menu, the log, and a player.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::frame::FrameProps;
use super::seat_row::seat_row;
use super::{Book, Panel, TableGame, View, coach, keys, log_list, settings_form, share};
use crate::platform::late;
use crate::play::Control;
use crate::ui::{Sheet, icon};

pub(super) fn open_panel<G: TableGame>(props: &FrameProps<G>) -> Html {
    let FrameProps { view, seat_details, rules_in_force, .. } = props;
    let has_odds = props.hint.is_some();
    let (title, body) = match view.panel() {
        None => return Html::default(),
        Some(Panel::Share(way)) => return share::dialog(view, way),
        Some(Panel::Rules) => return rulebook(view, rules_in_force),
        Some(Panel::Keys) => (t!("keys"), keys::list(view.onlooker().is_none(), props.keys)),
        Some(Panel::Menu) => (t!("menu"), menu(view, rules_in_force, has_odds)),
        Some(Panel::Log) => (
            t!("log"),
            html! {
                <div class="log-scroll" tabindex="0">
                    { log_list(view.log.iter().rev(), &view.roster) }
                </div>
            },
        ),
        Some(Panel::Seat(seat)) => (
            view.roster.label(seat),
            html! { <>{ seat_details.clone() }{ seat_in_play(view, seat, has_odds) }</> },
        ),
    };
    html! { <Sheet {title} on_close={view.closes()}>{ body }</Sheet> }
}

fn rulebook<G: TableGame>(view: &View<G>, in_force: &Html) -> Html {
    let learn = view.shell.learn.clone().filter(|_| view.is_played() || view.is_puzzle());
    let book = Book { in_force: in_force.clone(), learn, on_close: Some(view.closes()) };
    late::extras(|| view.session.game().rulebook(book)).unwrap_or_default()
}

fn menu<G: TableGame>(view: &View<G>, rules_in_force: &Html, has_odds: bool) -> Html {
    let link = |panel, symbol, label| opener(symbol, label, view.opens(panel));
    html! {
        <>
            <div class="button-row">
                { link(Panel::Rules, "book", t!("rules")) }
                { link(Panel::Keys, "keys", t!("keys")) }
            </div>
            if !view.is_tutorial() { { share::menu_buttons(view) } }
            if !view.is_tutorial() { { super::bench::menu_buttons(view) } }
            { settings_form(&view.shell) }
            if view.is_played() && !view.session.is_over() {
                <div class="field">
                    <h3>{ t!("menu-players") }</h3>
                    { for view.roster.seats().map(|seat| seat_in_play(view, seat, has_odds)) }
                </div>
            }
            { rules_in_force.clone() }
            if view.session.claim().is_reseated {
                <p class="small-print">{ t!("reseated") }</p>
            }
            if let count @ 1.. = view.session.memory().takebacks {
                <p class="small-print">{ t!("takebacks", count = count) }</p>
            }
            if view.session.is_by_hand() {
                <p class="small-print">{ t!("by-hand-explained") }</p>
            }
            if view.session.record().header().dice_seed().is_some() {
                <p class="small-print">{ t!("seeded") }</p>
            }
        </>
    }
}

pub(super) fn opener(symbol: &str, label: String, open: Callback<()>) -> Html {
    html! {
        <button type="button" class="quiet" onclick={open.reform(drop)}>
            { icon(symbol) }
            { label }
        </button>
    }
}

fn seat_in_play<G: TableGame>(view: &View<G>, seat: Seat, has_odds: bool) -> Html {
    let Some(odds_seats) = view.odds_seats().filter(|_| !view.session.is_over()) else {
        return Html::default();
    };
    let assign = view.control().reform(move |controller| Control::Assign(seat, controller));
    let show_odds = view.control().reform(Control::ShowOdds);
    html! {
        <>
            if view.session.can_reseat() { { seat_row(&view.roster, seat, &G::SEATING, &assign) } }
            if has_odds && view.session.is_person(seat) {
                { coach::odds_switch(view.roster.name(seat), seat, odds_seats, &show_odds) }
            }
        </>
    }
}
