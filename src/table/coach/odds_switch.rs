//! Who is shown the odds.

use tidetable_rules::record::{Controller, Header};
use tidetable_rules::{GameKind, Seat};
use yew::prelude::*;

use crate::table::{Common, Control};
use crate::ui::switch;

/// A bit for each seat. Until somebody says otherwise, the odds are for a person playing alone.
pub(crate) fn odds_seats(kind: GameKind, header: &Header) -> u8 {
    let people = header.players.iter().filter(|player| player.controller == Controller::Person);
    // One person often runs a whole crew, and then does not name each of its members.
    let people =
        people.filter(|player| kind != GameKind::Spill || !player.name.as_str().is_empty());
    header.odds_seats.unwrap_or(if people.count() <= 1 { u8::MAX } else { 0 })
}

/// Nothing for a bot, or where odds are never shown.
pub(crate) fn odds_switch(common: &Common, seat: Seat) -> Option<Html> {
    let seats =
        common.odds_seats.filter(|_| common.roster.controller(seat) == Controller::Person)?;
    let bit = 1 << seat.index();
    let set = common.control.reform(move |_| Control::ShowOdds(seats ^ bit));
    let label = t!("odds-for", name = common.roster.name(seat));
    Some(switch(label, t!("odds-line"), common.shows_odds(seat), set))
}
