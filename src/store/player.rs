//! The name of whoever this device belongs to.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Name, Player};

use crate::platform::{intl, storage};

const KEY: &str = "name";

/// `None` until it has been asked for, and empty if none was given.
pub(crate) fn name() -> Option<Name> {
    Name::new(&storage::get(KEY)?).ok()
}

pub(crate) fn set_name(name: &Name) {
    storage::set(KEY, name.as_str());
}

/// What a name is known by, however it was capitalised. `None` for a bot, or one who gave no name.
pub(crate) fn identity(player: &Player) -> Option<String> {
    let is_named = player.controller == Controller::Person && !player.name.as_str().is_empty();
    is_named.then(|| intl::lower_case(player.name.as_str()))
}

/// The person who has the player's name.
pub(crate) fn seat_among(players: &[Player]) -> Option<Seat> {
    let name = intl::lower_case(name()?.as_str());
    Seat::new(players.iter().position(|player| identity(player).as_ref() == Some(&name))?)
}

/// Whether the player has a name, and all of the people here have other ones.
pub(crate) fn are_strangers(players: &[Player]) -> bool {
    let mut people = players.iter().filter(|player| player.controller == Controller::Person);
    name().is_some_and(|name| name != Name::default())
        && seat_among(players).is_none()
        && people.all(|player| identity(player).is_some())
}

/// Gives the player's name to the first person of a new game, unless it says otherwise.
pub(crate) fn take_seat(players: &mut [Player]) {
    if seat_among(players).is_none()
        && let Some(first) = players.iter_mut().find(|it| it.controller == Controller::Person)
        && first.name.as_str().is_empty()
    {
        first.name = name().unwrap_or_default();
    }
}

/// A name that was typed for the only person in a set-up need not be asked for.
pub(crate) fn learn_name(players: &[Player]) {
    let mut people = players.iter().filter(|player| player.controller == Controller::Person);
    if let (Some(only), None) = (people.next(), people.next())
        && identity(only).is_some()
        && name().unwrap_or_default() == Name::default()
    {
        set_name(&only.name);
    }
}
