//! What can be embedded.
//!
//! A kind is one more [`Kind`] from [`of`], and the messages `embed-KEY`, `embed-KEY-explained`
//! and `embed-KEY-title`.

use tidetable_rules::notation::Notation;
use tidetable_rules::record::{GameId, Header, Packed, SetupCode};

use super::Subject;
use crate::games::with_game;
use crate::keyed::Keyed;
use crate::store::address::{self, Address, Purpose, Query, Route};
use crate::store::saves::{Status, Summary};
use crate::table::{TableGame, new_game};

pub(super) const NEW_GAME: &str = "new";

pub(super) struct Kind {
    pub(super) key: &'static str,
    /// The address that it opens, before `embed=1` and the like are added.
    pub(super) fragment: String,
}

/// The kinds on offer, the likeliest first. `new_game` has the set-up to start a new game with.
pub(super) fn of(subject: &Subject, new_game: &Packed) -> Vec<Kind> {
    let mut kinds = Vec::new();
    if let Some(fragment) = position(subject) {
        kinds.push(Kind { key: "position", fragment });
    }
    if !subject.game.steps.is_empty() {
        let fragment = address::of_record(Purpose::Watch, &subject.game);
        kinds.push(Kind { key: "replay", fragment });
    }
    kinds.push(Kind { key: NEW_GAME, fragment: fresh_start(new_game) });
    kinds
}

/// `None` where there is nothing to play on from.
pub(super) fn position(subject: &Subject) -> Option<String> {
    let game = new_game::play_on(&subject.game, subject.at.filter(|&at| at > 0)?);
    let is_open = Summary::of(&game).ok()?.status != Status::Over;
    is_open.then(|| address::of_record(Purpose::Position, &game))
}

/// In words that a blogger can edit, where those can say it all.
fn fresh_start(game: &Packed) -> String {
    let header =
        Header { id: GameId(0), players: game.header.players.clone(), ..Header::for_people(0) };
    let game = Packed { header, steps: Vec::new(), ..game.clone() };
    let opens_it = |words: &String| {
        Address::parse(words).is_ok_and(|address| address.route == Route::Play(game.clone()))
    };
    with_game!(game.kind, G => in_words::<G>(&game))
        .filter(opens_it)
        .unwrap_or_else(|| address::of_record(Purpose::Position, &game))
}

fn in_words<G: TableGame + Notation>(game: &Packed) -> Option<String> {
    let seats: Vec<&str> = game.header.players.iter().map(|seat| seat.controller.key()).collect();
    let usual = G::setup_fields(&G::setup_from_query(&mut Query::default(), seats.len()).ok()?);
    let mut words = format!("#/play/{}?seats={}", game.kind.key(), seats.join(","));
    for field in G::setup_fields(&G::Setup::from_bytes(&game.setup)?) {
        if !usual.contains(&field) {
            words += &format!("&{}={}", field.0, field.1);
        }
    }
    Some(words)
}

#[cfg(test)]
mod tests {
    use tidetable_rules::record::Name;

    use super::*;
    use crate::store::export::samples::{deep_sea, first_steps};

    fn new_game(fragment: &str) -> Packed {
        let Route::Play(game) = Address::parse(fragment).unwrap().route else { panic!() };
        game
    }

    #[test]
    fn a_new_game_is_in_words_until_they_cannot_say_it() {
        let words = "#/play/deep-sea?seats=human,hard&dives=2&house=free-turn";
        let mut game = new_game(words);
        assert_eq!(fresh_start(&game), words);
        game.header.players[0].name = Name::new("Zoë").unwrap();
        assert_eq!(new_game(&fresh_start(&game)), game);
    }

    #[test]
    fn a_position_keeps_its_steps_and_drops_its_seed() {
        let mut game = deep_sea(1);
        game.header.seed = Some(7);
        let at =
            |at| position(&Subject { game: game.clone(), at: Some(at), latest: String::new() });
        let opened = new_game(&at(20).unwrap());
        assert_eq!((opened.steps, opened.header.seed), (first_steps(&game, 20).steps, None));
        assert_eq!(at(game.steps.len()), None);
    }
}
