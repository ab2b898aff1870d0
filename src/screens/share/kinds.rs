//! What can be embedded.

use tidetable_rules::Record;
use tidetable_rules::record::{Header, Packed, SetupCode};

use crate::keyed::Keyed;
use crate::play::{self, Playable, new_game};
use crate::store::address::{self, Purpose, Query};
use crate::store::figure::{self, Figure};
use crate::store::saves::Status;
use crate::table::Subject;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Kind {
    Position,
    Diagram,
    Replay,
    NewGame,
    Daily,
}

impl Kind {
    pub(super) fn name(self) -> String {
        match self {
            Self::Position => t!("embed-position"),
            Self::Diagram => t!("figure-diagram"),
            Self::Replay => t!("embed-replay"),
            Self::NewGame => t!("embed-new"),
            Self::Daily => t!("daily"),
        }
    }

    pub(super) fn explanation(self) -> String {
        match self {
            Self::Position => t!("embed-position-explained"),
            Self::Diagram => t!("embed-diagram-explained"),
            Self::Replay => t!("embed-replay-explained"),
            Self::NewGame => t!("embed-new-explained"),
            Self::Daily => t!("embed-daily-explained"),
        }
    }

    /// For the frame, in the page that it is pasted into.
    pub(super) fn title(self, game: &str) -> String {
        match self {
            Self::Position => t!("embed-position-title", game = game),
            Self::Diagram => t!("embed-diagram-title", game = game),
            Self::Replay => t!("embed-replay-title", game = game),
            Self::NewGame => t!("embed-new-title", game = game),
            Self::Daily => t!("embed-daily-title", game = game),
        }
    }
}

/// The kinds on offer: at least one, and the likeliest first. Each has the address that it opens,
/// before `embed=1` and the like. `new_game` has the set-up to start a new game with.
pub(super) fn of<G: Playable>(subject: &Subject, new_game: &Packed) -> Vec<(Kind, String)> {
    let mut kinds = Vec::from_iter(position::<G>(subject).map(|opened| (Kind::Position, opened)));
    if !subject.game.steps.is_empty() {
        kinds.push((Kind::Replay, address::of_record(Purpose::Watch, &subject.game)));
    }
    kinds.extend(subject.at.map(|_| (Kind::Diagram, diagram(subject).fragment())));
    kinds.push((Kind::NewGame, fresh_start::<G>(new_game)));
    kinds
}

/// Of the position on show, with nothing drawn on it yet.
pub(super) fn diagram(subject: &Subject) -> Figure {
    Figure::new(figure::Kind::Diagram, &new_game::play_on(&subject.game, subject.at.unwrap_or(0)))
}

/// `None` where there is nothing to play on from.
pub(super) fn position<G: Playable>(subject: &Subject) -> Option<String> {
    let at = subject.at.filter(|&at| at > 0 || subject.game.header.taken_over)?;
    let game = new_game::play_on(&subject.game, at);
    let is_open = play::summary(Record::<G>::unpack(&game).ok()?.state()).status != Status::Over;
    is_open.then(|| address::of_record(Purpose::Position, &game))
}

/// In words that a blogger can edit, where those can say it all.
fn fresh_start<G: Playable>(game: &Packed) -> String {
    let header = Header { players: game.header.players.clone(), ..Header::for_people(0) };
    let game = Packed { edition: G::EDITION, header, steps: Vec::new(), ..game.clone() };
    let opens_it = |parameters: &String| {
        let mut query = Query::parse(parameters);
        new_game::from_query::<G>(&mut query).as_ref() == Ok(&game) && query.finish().is_ok()
    };
    match parameters::<G>(&game).filter(opens_it) {
        Some(parameters) => format!("#/play/{}?{parameters}", G::KIND.key()),
        None => address::of_record(Purpose::Position, &game),
    }
}

fn parameters<G: Playable>(game: &Packed) -> Option<String> {
    let seats: Vec<&str> = game.header.players.iter().map(|seat| seat.controller.key()).collect();
    let usual = G::setup_fields(&G::setup_from_query(&mut Query::default(), seats.len()).ok()?);
    let mut words = format!("seats={}", seats.join(","));
    for field in G::setup_fields(&G::Setup::from_bytes(&game.setup)?) {
        if !usual.contains(&field) {
            words += &format!("&{}={}", field.0, field.1);
        }
    }
    Some(words)
}

#[cfg(test)]
mod tests {
    use tidetable_rules::deep_sea::DeepSea;
    use tidetable_rules::record::Name;

    use super::*;
    use crate::app::GAMES;
    use crate::samples::{deep_sea, first_steps};
    use crate::store::address::{Address, Route};

    fn new_game(fragment: &str) -> Packed {
        let Route::Play(game) = Address::parse(fragment, &GAMES).unwrap().route else { panic!() };
        game
    }

    #[test]
    fn a_new_game_is_in_words_until_they_cannot_say_it() {
        let words = "#/play/deep-sea?seats=human,hard&dives=2&house=free-turn";
        let mut game = new_game(words);
        assert_eq!(fresh_start::<DeepSea>(&game), words);
        game.header.players[0].name = Name::new("Zoë").unwrap();
        assert_eq!(new_game(&fresh_start::<DeepSea>(&game)), game);
    }

    #[test]
    fn a_position_keeps_its_steps_and_drops_its_seed() {
        let mut game = deep_sea(1);
        game.header.seed = Some(7);
        let subject = |at| Subject { game: game.clone(), at: Some(at) };
        let opened = new_game(&position::<DeepSea>(&subject(20)).unwrap());
        assert_eq!((opened.steps, opened.header.seed), (first_steps(&game, 20).steps, None));
        assert_eq!(position::<DeepSea>(&subject(game.steps.len())), None);
    }
}
