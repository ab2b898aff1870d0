//! The addresses that lead to a game between devices.

use tidetable_rules::GameKind;
use tidetable_rules::record::{GameId, Packed};

use super::{Mistake, Query, link};
use crate::platform::page;
use crate::store::Formats;
use crate::store::saves::Slot;

const FRIEND: &str = "friend";
const UNITS: [(char, u32); 4] = [('s', 1), ('m', 60), ('h', 3600), ('d', 86_400)];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Entrance {
    Host(Hosting),
    /// An invite, a turn or a seat, which only the code that loads late can read.
    Link(String),
    Room(GameId),
}

/// What the host's form begins with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Hosting {
    pub(crate) game: Packed,
    /// For each seat, whether it is for a friend, if the address says.
    pub(crate) friends: Option<Vec<bool>>,
    pub(crate) relays: Option<String>,
    /// In seconds.
    pub(crate) time_limit: Option<u32>,
    pub(crate) hints: bool,
    pub(crate) odds: bool,
}

pub(crate) fn of_hosting(game: &Packed) -> String {
    format!("#/host/{game}/")
}

pub(crate) fn of_joining(link: &impl std::fmt::Display) -> String {
    format!("#/join/{link}/")
}

pub(crate) fn of_room(id: GameId) -> String {
    format!("#/room/{id}")
}

impl Entrance {
    /// Where its room is kept, if that can be told without reading a link.
    pub(crate) fn slot(&self, embedded: bool) -> Option<Slot> {
        match self {
            _ if embedded => Some(Slot::Embed(page::fragment())),
            &Self::Room(id) => Some(Slot::Own(id)),
            _ => None,
        }
    }
}

impl Hosting {
    /// `what` is a game's key, or a record whose players and setup are wanted.
    pub(super) fn read(
        what: &str,
        query: &mut Query,
        games: &dyn Formats,
    ) -> Result<Self, Mistake> {
        let (game, friends) = match super::read_kind(&what.to_ascii_lowercase()) {
            Ok(kind) => read_new_game(kind, query, games)?,
            Err(mistake) => (link::read_record(what, games).map_err(|_| mistake)?, None),
        };
        Ok(Self {
            game,
            friends,
            relays: query.text("relays"),
            time_limit: query.text("limit").map(read_limit).transpose()?.flatten(),
            hints: query.switch("hints")?,
            odds: query.switch("odds")?,
        })
    }
}

/// To a game, a friend's seat is a person's.
fn read_new_game(
    kind: GameKind,
    query: &mut Query,
    games: &dyn Formats,
) -> Result<(Packed, Option<Vec<bool>>), Mistake> {
    let given = query.text("seats").map(|seats| seats.to_ascii_lowercase());
    *query = std::mem::take(query).unread();
    query.set("seats", given.as_ref().map(|seats| seats.replace(FRIEND, "human")));
    let game = (games.format(kind).new_game)(query).map_err(|mistake| match mistake {
        Mistake::Value { parameter: parameter @ "seats", given, allowed } => {
            Mistake::Value { parameter, given, allowed: format!("{FRIEND}, {allowed}") }
        }
        other => other,
    })?;
    let friends = given.map(|seats| {
        let seats = seats.split(',').map(str::trim).filter(|seat| !seat.is_empty());
        seats.map(|seat| seat == FRIEND).cycle().take(game.header.players.len()).collect()
    });
    Ok((game, friends))
}

fn read_limit(given: String) -> Result<Option<u32>, Mistake> {
    let text = given.to_ascii_lowercase();
    let in_unit = |(unit, seconds): (char, u32)| {
        text.strip_suffix(unit)?.parse::<u16>().ok().map(u32::from)?.checked_mul(seconds)
    };
    match UNITS.into_iter().find_map(in_unit) {
        Some(seconds @ 1..) => Ok(Some(seconds)),
        _ if text == "none" => Ok(None),
        _ => Err(Mistake::Value {
            parameter: "limit",
            given,
            allowed: "none, 30s, 5m, 2h, 3d".into(),
        }),
    }
}
