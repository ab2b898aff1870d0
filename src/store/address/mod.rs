//! Routes, which live in the fragment so that any static host and any sub-path works.

mod daily;
mod link;
mod online;
mod packs;
mod puzzle;
mod query;
mod study;
#[cfg(test)]
mod tests;

pub(crate) use daily::{CALENDAR, Duplicate, of_daily};
pub(crate) use link::{Purpose, of_record, tidied};
pub(crate) use online::{Entrance, Hosting, of_hosting, of_joining, of_room};
pub(crate) use packs::{Packs, of_pack, of_packs};
pub(crate) use puzzle::Puzzle;
pub(crate) use query::{Mistake, Query};
pub(crate) use study::{Bench, Line, Study, Tab};
use tidetable_rules::GameKind;
use tidetable_rules::record::{GameId, Packed};

use crate::keyed::Keyed;
use crate::store::Formats;
use crate::store::figure::Source;
use crate::store::settings::Settings;

pub(crate) const SAVED_GAMES: &str = "#/saved";
pub(crate) const BOOK: &str = "#/book";
pub(crate) const STATS: &str = "#/record";
/// No record is as short, and no game's key as long.
const SHORTEST_RECORD: usize = 20;

pub(crate) fn of_game(id: GameId) -> String {
    format!("#/game/{id}")
}

pub(crate) fn of_review(id: GameId) -> String {
    format!("#/review/{id}")
}

pub(crate) fn of_tutorial(game: GameKind) -> String {
    format!("#/learn/{}", game.key())
}

pub(crate) fn of_rulebook(game: GameKind) -> String {
    format!("#/rules/{}", game.key())
}

/// A puzzle of a game's book, or with none its contents.
pub(crate) fn of_book(game: GameKind, puzzle: Option<&str>) -> String {
    [BOOK, game.key()].into_iter().chain(puzzle).collect::<Vec<_>>().join("/")
}

pub(crate) fn of_editor(game: GameKind) -> String {
    format!("#/editor/{}", game.key())
}

/// Each of `parameters` is `name=value`, several of those, or empty.
pub(crate) fn with_parameters(
    address: String,
    parameters: impl IntoIterator<Item = String>,
) -> String {
    parameters.into_iter().filter(|it| !it.is_empty()).fold(address, |address, parameter| {
        format!("{address}{}{parameter}", if address.contains('?') { '&' } else { '?' })
    })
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
    SavedGames,
    Learn(GameKind),
    Rules(GameKind),
    Puzzle(Puzzle),
    /// With a puzzle's id, or none for the contents.
    Book(GameKind, Option<String>),
    /// With the position to start from, if not the kept draft.
    Editor(GameKind, Option<Line>),
    Analyse(Study),
    Figure(Source),
    Packs(GameKind, Packs),
    /// A game in a link, for the reader to step through or to join.
    Shared(Packed),
    /// A game in a link, to keep and go on with.
    Continue(Packed),
    /// A game in a link, after this many of its steps.
    Watch(Packed, usize),
    /// A saved game, after this many of its steps.
    Replay(GameId, usize),
    Review(GameId),
    /// The review of a game in a link.
    Reviewed(Packed),
    Stats,
    Online(Entrance),
    Daily(Duplicate),
}

impl Address {
    pub(crate) fn parse(fragment: &str, games: &dyn Formats) -> Result<Self, Mistake> {
        // A link at the end of a sentence tends to take the punctuation with it.
        let fragment = query::unescape(fragment.trim_start_matches('#'));
        let fragment = fragment.trim_end_matches(['.', ',', ')', '!', ' ']);
        let (path, parameters) = fragment.split_once(['?', '&']).unwrap_or((fragment, ""));
        let mut path = query::decode(path);
        // What a mail or chat program adds as it wraps or quotes a long link.
        path.retain(|letter| !letter.is_whitespace() && !matches!(letter, '>' | '\\' | '\u{200b}'));
        let mut parts = path.split('/').filter(|part| !part.is_empty()).skip(1);
        let held @ [record, _] = [(); 2].map(|()| parts.next().unwrap_or_default());
        let path = path.to_ascii_lowercase();
        let mut query = Query::parse(parameters);
        let words: Vec<_> = path.split('/').filter(|part| !part.is_empty()).collect();
        let mut route = match words[..] {
            [] => Route::Home,
            ["play", game] => Route::Play(read_new_game(game, &mut query, games)?),
            ["game", id] => Route::Game(read_id(id)?),
            ["record"] => Route::Stats,
            ["review", id] if id.len() < SHORTEST_RECORD => Route::Review(read_id(id)?),
            ["replay", id] => Route::Replay(read_id(id)?, read_step(&mut query, 0)?),
            ["learn", game] => Route::Learn(read_kind(game)?),
            ["drafts"] => Route::Figure(Source::Drafts),
            ["draft", number] => {
                let number = number.parse().map_err(|_| Mistake::NoSuchPage)?;
                Route::Figure(Source::Draft(number, read_step(&mut query, 0)?))
            }
            ["packs", game] => Route::Packs(read_kind(game)?, Packs::List),
            ["packs", game, number] => {
                let number = number.parse().map_err(|_| Mistake::NoSuchPage)?;
                Route::Packs(read_kind(game)?, Packs::Own(number))
            }
            ["rules", game] => Route::Rules(read_kind(game)?),
            ["book"] => Route::Book(GameKind::ALL[0], None),
            ["book", game] => Route::Book(read_kind(game)?, None),
            ["book", game, id] => Route::Book(read_kind(game)?, Some(id.to_owned())),
            ["editor"] => Route::Editor(GameKind::ALL[0], None),
            ["editor", game] if game.len() < SHORTEST_RECORD => {
                Route::Editor(read_kind(game)?, None)
            }
            ["editor", ..] => {
                let game = link::read_record(record, games).map_err(Mistake::Link)?;
                Route::Editor(game.kind, Some(Line::read(game, &mut query)?))
            }
            ["analyse", game] if game.len() < SHORTEST_RECORD => {
                let game = read_new_game(game, &mut query, games)?;
                Route::Analyse(Study::read(game, true, &mut query, games)?)
            }
            ["analyse", _, ..] => {
                let game = link::read_record(record, games).map_err(Mistake::Link)?;
                Route::Analyse(Study::read(game, false, &mut query, games)?)
            }
            ["daily"] => Route::Daily(Duplicate::default()),
            ["daily", game] => Route::Daily(Duplicate::of(read_kind(game)?, None)),
            ["challenge", ..] => {
                let game = link::read_record(record, games).map_err(Mistake::Link)?;
                Route::Daily(Duplicate::of(game.kind, Some(game)))
            }
            ["saved"] => Route::SavedGames,
            ["host", _] => Route::Online(Entrance::Host(Hosting::read(record, &mut query, games)?)),
            ["join", ..] => Route::Online(Entrance::Link(link::tidied(record))),
            ["room", id] => Route::Online(Entrance::Room(read_id(id)?)),
            [purpose, ..] => read_link(purpose, held, &mut query, games)?,
        };
        let settings = Settings::from_query(&mut query)?;
        let embedded = query.switch("embed")?;
        // Only there to tell one embed's address from another's.
        query.text("id");
        match &mut route {
            Route::Daily(address) => address.query = query,
            _ => query.finish()?,
        }
        Ok(Self { route, settings, embedded })
    }
}

fn read_link(
    purpose: &str,
    [record, commentary]: [&str; 2],
    query: &mut Query,
    games: &dyn Formats,
) -> Result<Route, Mistake> {
    let purpose = Purpose::from_key(purpose).ok_or(Mistake::NoSuchPage)?;
    let game = link::read_record(record, games).map_err(Mistake::Link)?;
    Ok(match purpose {
        Purpose::Share => Route::Shared(game),
        Purpose::Continue => Route::Continue(game),
        Purpose::Position => Route::Play(read_dice(game, query)?),
        Purpose::Puzzle => Route::Puzzle(Puzzle::from_query(game, query)),
        Purpose::Pack => Route::Packs(game.kind, Packs::Linked(game)),
        Purpose::Review => Route::Reviewed(game),
        Purpose::Diagram => Route::Figure(Source::diagram(game, query)?),
        Purpose::Annotated => Route::Figure(Source::Annotated(game, commentary.to_owned())),
        Purpose::Watch => Route::Watch(game, read_step(query, 0)?),
    })
}

fn read_id(id: &str) -> Result<GameId, Mistake> {
    id.parse().map_err(|_| Mistake::NoSuchPage)
}

fn read_step(query: &mut Query, usual: usize) -> Result<usize, Mistake> {
    Ok(query.number("step")?.map_or(usual, |step| step.try_into().unwrap_or(usize::MAX)))
}

fn read_kind(game: &str) -> Result<GameKind, Mistake> {
    let allowed = || GameKind::ALL.map(GameKind::key).join(", ");
    GameKind::from_key(game)
        .ok_or_else(|| Mistake::NoSuchGame { given: game.to_owned(), allowed: allowed() })
}

fn read_new_game(game: &str, query: &mut Query, games: &dyn Formats) -> Result<Packed, Mistake> {
    let mut game = (games.format(read_kind(game)?).new_game)(query)?;
    game.header.seed = query.number("seed")?;
    read_dice(game, query)
}

fn read_dice(mut game: Packed, query: &mut Query) -> Result<Packed, Mistake> {
    match query.one_of("dice", &[(true, "real"), (false, "app")])? {
        Some(true) if game.header.dice_seed().is_some() => return Err(Mistake::SeededRealDice),
        Some(is_by_hand) => game.header.set_by_hand(is_by_hand),
        None => {}
    }
    Ok(game)
}
