//! Reading a file. Every game in it is replayed.

use std::str::FromStr;

use jiff::Timestamp;
use serde::Deserialize;
use tidetable_rules::record::{Header, MAX_STEPS, Name, Packed, Player, Unreadable};
use tidetable_rules::{GameKind, Seat};

use super::loose::Loose;
use super::problem::Fault;
use super::steps::{Glossaries, Glossary};
use super::{ALL_SEATS, FORMAT, MAX_GAMES, Problem, SETUP_BYTES, Spelling, Text, VERSION};
use crate::keyed::Keyed;
use crate::store::Formats;

/// As much of a wrong value as a message quotes.
const QUOTED_CHARS: usize = 40;

#[derive(Default, Deserialize)]
#[serde(default)]
struct File<'a> {
    #[serde(borrow)]
    format: Loose<'a>,
    version: Loose<'a>,
    games: Loose<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct GameEntry<'a> {
    #[serde(borrow)]
    game: Loose<'a>,
    edition: Loose<'a>,
    id: Loose<'a>,
    started: Loose<'a>,
    updated: Loose<'a>,
    seed: Loose<'a>,
    by_hand: Loose<'a>,
    hints_used: Loose<'a>,
    taken_over: Loose<'a>,
    odds_seats: Loose<'a>,
    players: Loose<'a>,
    setup: Loose<'a>,
    steps: Loose<'a>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct PlayerEntry<'a> {
    #[serde(borrow)]
    name: Loose<'a>,
    colour: Loose<'a>,
    played_by: Loose<'a>,
}

/// A file's games. Each is read and replayed only when it is asked for, so that a caller can show
/// progress between them.
pub(crate) fn read<'a>(
    text: &'a Text,
    games: &'a dyn Formats,
) -> Result<impl ExactSizeIterator<Item = Result<Packed, Problem>>, Problem> {
    let file: File = text.object()?.fields();
    if file.format.text().as_deref() != Some(FORMAT) {
        return Err(Problem::NotOurs);
    }
    match file.version.text().as_deref().and_then(parsed) {
        Some(VERSION) => {}
        Some(version) if version > VERSION => return Err(Problem::Newer),
        _ => return Err(Problem::NotOurs),
    }
    let entries = file.games.items(MAX_GAMES).ok_or(Problem::NotOurs)?;
    if entries.len() > MAX_GAMES {
        return Err(Problem::TooMany);
    }
    let mut glossaries = Glossaries::default();
    Ok(entries.into_iter().enumerate().map(move |(index, entry)| {
        game(entry, games, &mut glossaries).map_err(|fault| Problem::InGame(index + 1, fault))
    }))
}

fn parsed<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}

/// A field with a list of values, which any release may add to.
fn one_of<T>(value: Loose, name: &'static str, read: fn(&str) -> Option<T>) -> Result<T, Fault> {
    let text = value.required(name, |text| (!text.is_empty()).then(|| text.to_owned()))?;
    read(&text).ok_or_else(|| Fault::Unfamiliar(name, text.chars().take(QUOTED_CHARS).collect()))
}

fn game(entry: Loose, games: &dyn Formats, glossaries: &mut Glossaries) -> Result<Packed, Fault> {
    let entry: GameEntry = entry.object().unwrap_or_default().fields();
    let kind = one_of(entry.game, "game", GameKind::from_key)?;
    let spelling = &(games.format(kind).spelling)().ok_or(Unreadable::OtherGame)?;
    let glossary = glossaries.of(kind, spelling);
    let game = Packed {
        kind,
        edition: entry.edition.required("edition", parsed)?,
        header: header(&entry)?,
        setup: setup(entry.setup, spelling)?,
        steps: steps(entry.steps, glossary)?,
    };
    match games.summarise(&game) {
        Ok(_) => Ok(game),
        Err(Unreadable::IllegalStep(number)) => {
            let name = game.steps.get(number - 1).map(|&code| glossary.name(code));
            Err(Fault::IllegalStep(number, name.unwrap_or_default().to_owned()))
        }
        Err(problem) => Err(problem.into()),
    }
}

fn header(entry: &GameEntry) -> Result<Header, Fault> {
    let players = entry.players.items(Seat::MAX).ok_or(Fault::Field("players"))?;
    if players.len() > Seat::MAX {
        return Err(Unreadable::Players.into());
    }
    let mut header = Header {
        id: entry.id.required("id", parsed)?,
        started: entry.started.required("started", seconds)?,
        updated: entry.updated.required("updated", seconds)?,
        seed: entry.seed.optional("seed", parsed)?,
        hints_used: entry.hints_used.optional("hintsUsed", parsed)?.unwrap_or_default(),
        taken_over: entry.taken_over.optional("takenOver", parsed)?.unwrap_or_default(),
        odds_seats: entry.odds_seats.optional("oddsSeats", seat_bits)?,
        players: players.into_iter().map(player).collect::<Result<_, _>>()?,
    };
    if entry.by_hand.optional("byHand", parsed)?.unwrap_or_default() {
        if header.seed.is_some() {
            return Err(Fault::SeededRealDice);
        }
        header.set_by_hand(true);
    }
    Ok(header)
}

/// A date that names no zone is in UTC, as it was written.
fn seconds(date: &str) -> Option<u32> {
    let time: Timestamp = parsed(date).or_else(|| parsed(&format!("{date}Z")))?;
    time.as_second().try_into().ok()
}

fn seat_bits(seats: &str) -> Option<u8> {
    if seats.eq_ignore_ascii_case(ALL_SEATS) {
        return Some(u8::MAX);
    }
    seats.split_terminator(',').try_fold(0, |bits, seat| {
        let index = parsed::<u32>(seat.trim())?.checked_sub(1)?;
        Some(bits | 1_u8.checked_shl(index)?)
    })
}

fn player(entry: Loose) -> Result<Player, Fault> {
    let entry: PlayerEntry = entry.object().unwrap_or_default().fields();
    let name = entry.name.optional("name", |name| Some(Name::new(name)))?;
    Ok(Player {
        name: name.transpose()?.unwrap_or_default(),
        colour: one_of(entry.colour, "colour", Keyed::from_key)?,
        controller: one_of(entry.played_by, "playedBy", Keyed::from_key)?,
    })
}

fn setup(setup: Loose, spelling: &Spelling) -> Result<Vec<u8>, Fault> {
    let setup = setup.object().ok_or(Fault::Field("setup"))?;
    let bytes = |list: &str| list.split(' ').map(parsed).collect();
    if let Some(bytes) = setup.field(SETUP_BYTES).optional(SETUP_BYTES, bytes)? {
        return Ok(bytes);
    }
    (spelling.setup_bytes)(&|name| Some(setup.field(name).text()?.to_ascii_lowercase()))
}

fn steps(steps: Loose, glossary: &Glossary) -> Result<Vec<u8>, Fault> {
    let steps = steps.items(MAX_STEPS).ok_or(Fault::Field("steps"))?;
    if steps.len() > MAX_STEPS {
        return Err(Unreadable::TooLong.into());
    }
    let read = |(step, number): (Loose, usize)| {
        let name = step.text().unwrap_or_default();
        let unknown = || Fault::UnknownStep(number, name.chars().take(QUOTED_CHARS).collect());
        glossary.code(&name).ok_or_else(unknown)
    };
    steps.into_iter().zip(1..).map(read).collect()
}
