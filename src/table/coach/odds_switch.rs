//! Who is shown the odds.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Header};
use yew::prelude::*;

use crate::play::Playable;
use crate::ui::switch;

/// A bit for each seat. Until somebody says otherwise, the odds are for a person playing alone.
pub(crate) fn odds_seats<G: Playable>(header: &Header) -> u8 {
    let people = header.players.iter().filter(|player| player.controller == Controller::Person);
    // One person often runs a whole team, and then does not name each of its members.
    let people = people.filter(|player| !G::SEATING.is_team || !player.name.as_str().is_empty());
    header.odds_seats.unwrap_or(if people.count() <= 1 { u8::MAX } else { 0 })
}

/// `seats` and what `set` is given have a bit for each seat.
pub(crate) fn odds_switch(name: &str, seat: Seat, seats: u8, set: &Callback<u8>) -> Html {
    let bit = 1 << seat.index();
    let toggle = set.reform(move |_| seats ^ bit);
    switch(t!("odds-for", name = name), t!("odds-line"), seats & bit != 0, toggle)
}
