//! Making the record that a new game starts from.

use tidetable_rules::record::{Colour, Controller, GameId, Header, Packed, Player, SetupCode};
use tidetable_rules::{Game, Record};

use super::Playable;
use crate::keyed::Keyed;
use crate::platform::{self, storage};
use crate::store::address::{Mistake, Query};

pub(crate) fn packed<G: Game>(players: Vec<Player>, setup: &G::Setup) -> Packed {
    let header = Header { players, ..Header::for_people(0) };
    Packed {
        kind: G::KIND,
        edition: G::EDITION,
        header,
        setup: setup.to_bytes(),
        steps: Vec::new(),
    }
}

/// Unnamed players in the first colours.
pub(crate) fn players(controllers: &[Controller]) -> Vec<Player> {
    let seats = controllers.iter().zip(Colour::ALL);
    seats.map(|(&controller, colour)| Player { controller, ..Player::person(colour) }).collect()
}

pub(crate) fn from_query<G: Playable>(query: &mut Query) -> Result<Packed, Mistake> {
    let options = [Controller::KEYS, &[(Controller::Bot(G::SEATING.bot), "bot")]].concat();
    let mut seats = query.list_of("seats", &options)?.unwrap_or_else(|| G::SEATING.usual.to_vec());
    // A game with a fixed number of seats goes round those given until it is full.
    let (fewest, most) = G::SEATING.seats.into_inner();
    let least = if fewest == most { 1 } else { fewest };
    if !(least..=most).contains(&seats.len()) {
        return Err(Mistake::Count { parameter: "seats", given: seats.len(), least, most });
    }
    seats = seats.iter().copied().cycle().take(seats.len().max(fewest)).collect();
    Ok(packed::<G>(players(&seats), &G::setup_from_query(query, seats.len())?))
}

/// The same players and setup, with fresh dice of the same kind.
pub(crate) fn rematch<G: Game>(record: &Record<G>) -> Packed {
    let mut game = packed::<G>(record.header().players.clone(), record.setup());
    game.header.odds_seats = record.header().odds_seats;
    game.header.set_by_hand(record.header().is_by_hand());
    game
}

/// A game that goes on from the first `at` steps of another, with fresh dice.
pub(crate) fn play_on(game: &Packed, at: usize) -> Packed {
    let mut next = game.clone();
    next.steps.truncate(at);
    next.header = Header { seed: None, hints_used: false, taken_over: true, ..next.header };
    next
}

/// Gives a game an id of its own and today's date.
pub(crate) fn dated(mut game: Packed) -> Packed {
    let now = platform::time::seconds();
    let id = GameId(u64::from(platform::random()) << 32 | u64::from(platform::random()));
    game.header = Header { id, started: now, updated: now, ..game.header };
    game
}

fn last_setup_key<G: Game>() -> String {
    format!("setup:{}", G::KIND.key())
}

/// The game that the home screen's form was last left at.
pub(crate) fn last_form<G: Game>() -> Option<Record<G>> {
    Record::unpack(&storage::get(&last_setup_key::<G>())?.parse().ok()?).ok()
}

/// Its players and setup.
pub(crate) fn last_setup<G: Game>() -> Option<(Vec<Player>, G::Setup)> {
    last_form::<G>().map(|form| (form.header().players.clone(), form.setup().clone()))
}

pub(crate) fn remember_setup<G: Game>(game: &Packed) {
    storage::set(&last_setup_key::<G>(), &game.to_string());
}

/// The game that the home screen's form stands at.
pub(crate) fn as_last_set_up<G: Playable>() -> Option<Packed> {
    match last_setup::<G>() {
        Some((players, setup)) => Some(packed::<G>(players, &setup)),
        None => from_query::<G>(&mut Query::default()).ok(),
    }
}
