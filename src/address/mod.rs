//! Routes, which live in the fragment so that any static host and any sub-path works.

mod query;
#[cfg(test)]
mod tests;

pub(crate) use query::{Mistake, Query};
use tidetable_rules::GameKind;
use tidetable_rules::record::{GameId, Packed};

use crate::games::with_game;
use crate::keyed::Keyed;
use crate::settings::Settings;
use crate::table::new_game;

pub(crate) const HOME: &str = "#/";

pub(crate) fn of_game(id: GameId) -> String {
    format!("#/game/{id}")
}

pub(crate) fn of_replay(id: GameId) -> String {
    format!("#/replay/{id}")
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Address {
    pub(crate) route: Route,
    pub(crate) settings: Settings,
    pub(crate) embedded: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Home,
    /// A game to start, still without an id or a date.
    Play(Packed),
    Game(GameId),
    /// A saved game, after this many of its steps.
    Replay(GameId, usize),
}

impl Address {
    pub(crate) fn parse(fragment: &str) -> Result<Self, Mistake> {
        // A link at the end of a sentence tends to take the punctuation with it.
        let fragment = fragment.trim_start_matches('#').trim_end_matches(['.', ',', ')', '!', ' ']);
        let (path, parameters) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let path = query::decode(path).to_ascii_lowercase();
        let mut query = Query::parse(parameters);
        let route = match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Route::Home,
            ["play", game] => Route::Play(read_new_game(game, &mut query)?),
            ["game", id] => Route::Game(read_id(id)?),
            ["replay", id] => Route::Replay(read_id(id)?, read_step(&mut query)?),
            _ => return Err(Mistake::NoSuchPage),
        };
        let settings = Settings::from_query(&mut query)?;
        let embedded = query.switch("embed")?;
        // Only there to tell one embed's address from another's.
        query.text("id");
        query.finish()?;
        Ok(Self { route, settings, embedded })
    }
}

fn read_id(id: &str) -> Result<GameId, Mistake> {
    id.parse().map_err(|_| Mistake::NoSuchPage)
}

fn read_step(query: &mut Query) -> Result<usize, Mistake> {
    Ok(query.number("step")?.unwrap_or(0).try_into().unwrap_or(usize::MAX))
}

fn read_new_game(game: &str, query: &mut Query) -> Result<Packed, Mistake> {
    let kind = GameKind::from_key(game).ok_or_else(|| Mistake::NoSuchGame {
        given: game.to_owned(),
        allowed: query::keys_of(GameKind::KEYS),
    })?;
    let mut game = with_game!(kind, G => new_game::from_query::<G>(query))?;
    game.header.seed = query.number("seed")?;
    Ok(game)
}
