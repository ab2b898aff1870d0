//! Reading a file. Every game in it is replayed, and one fault refuses the whole.

use std::time::UNIX_EPOCH;

use tidetable_rules::notation::{Notation, StepNames};
use tidetable_rules::record::{Header, MAX_STEPS, Name, Packed, Player, SetupCode, Unreadable};
use tidetable_rules::{GameKind, Record, Seat};

use super::problem::Fault;
use super::{FORMAT, MAX_GAMES, Problem, SETUP_BYTES, VERSION, text};
use crate::games::with_game;
use crate::keyed::Keyed;
use crate::platform::json::Json;

/// As much of a wrong value as a message quotes.
const QUOTED_CHARS: usize = 40;

pub(crate) fn read<J: Json>(bytes: &[u8]) -> Result<Vec<Packed>, Problem> {
    let text = text::decode(bytes)?;
    let text = text::json_within(&text).ok_or(Problem::NotOurs)?;
    let file = J::parse(text).map_err(|detail| {
        if text::is_cut_short(text) { Problem::CutShort } else { Problem::NotJson(detail) }
    })?;
    value(&file, "format", |format| (format == FORMAT).then_some(())).or(Err(Problem::NotOurs))?;
    match value(&file, "version", |version| version.parse().ok()) {
        Ok(VERSION) => {}
        Ok(version) if version > VERSION => return Err(Problem::Newer),
        _ => return Err(Problem::NotOurs),
    }
    let games = file.field("games").ok_or(Problem::NotOurs)?;
    let games = games.items().ok_or(Problem::NotOurs)?;
    if games.len() > MAX_GAMES {
        return Err(Problem::TooMany);
    }
    let read = |(entry, number)| game(&entry).map_err(|fault| Problem::InGame(number, fault));
    games.zip(1..).map(read).collect()
}

fn value<J: Json, T>(
    parent: &J,
    name: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, Fault> {
    let text = parent.field(name).and_then(|field| field.text());
    text.and_then(|text| read(text.trim())).ok_or(Fault::Field(name))
}

fn optional<J: Json, T>(
    parent: &J,
    name: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Fault> {
    parent.field(name).map(|_| value(parent, name, read)).transpose()
}

fn game<J: Json>(entry: &J) -> Result<Packed, Fault> {
    let kind = value(entry, "game", GameKind::from_key)?;
    let edition = value(entry, "edition", |edition| edition.parse().ok())?;
    let header = header(entry)?;
    let (setup, names) = with_game!(kind, G => (setup::<G, J>(entry)?, StepNames::of::<G>()));
    let game = Packed { kind, edition, header, setup, steps: steps(entry, &names)? };
    match with_game!(kind, G => Record::<G>::unpack(&game).err()) {
        None => Ok(game),
        Some(Unreadable::IllegalStep(number)) => {
            let name = game.steps.get(number - 1).and_then(|&code| names.name(code));
            Err(Fault::IllegalStep(number, name.unwrap_or_default().to_owned()))
        }
        Some(problem) => Err(problem.into()),
    }
}

fn header<J: Json>(entry: &J) -> Result<Header, Fault> {
    let flag =
        |name| optional(entry, name, |flag| flag.parse().ok()).map(Option::unwrap_or_default);
    let players = entry.field("players").ok_or(Fault::Field("players"))?;
    let players = players.items().ok_or(Fault::Field("players"))?;
    if players.len() > Seat::MAX {
        return Err(Unreadable::Players.into());
    }
    let mut header = Header::for_people(0);
    header.id = value(entry, "id", |id| id.parse().ok())?;
    header.started = value(entry, "started", seconds)?;
    header.updated = value(entry, "updated", seconds)?;
    header.seed = optional(entry, "seed", |seed| seed.parse().ok())?;
    header.hints_used = flag("hintsUsed")?;
    header.taken_over = flag("takenOver")?;
    header.players = players.map(|entry| player(&entry)).collect::<Result<_, _>>()?;
    Ok(header)
}

/// Tools that rewrite JSON may also rewrite its dates, in their own time zone.
fn seconds(date: &str) -> Option<u32> {
    let zone_at = date.rfind(['+', '-']).filter(|&at| at > "2000-01-01".len());
    let (local, zone) = date.split_at(zone_at.unwrap_or(date.len()));
    let zone: i16 = if zone.is_empty() { 0 } else { zone.replace(':', "").parse().ok()? };
    let ahead = i64::from(zone / 100) * 3600 + i64::from(zone % 100) * 60;
    let since = humantime::parse_rfc3339_weak(local).ok()?.duration_since(UNIX_EPOCH).ok()?;
    since.as_secs().checked_add_signed(-ahead)?.try_into().ok()
}

fn player<J: Json>(entry: &J) -> Result<Player, Fault> {
    let name = optional(entry, "name", |name| Some(Name::new(name)))?;
    Ok(Player {
        name: name.transpose()?.unwrap_or_default(),
        colour: value(entry, "colour", Keyed::from_key)?,
        controller: value(entry, "playedBy", Keyed::from_key)?,
    })
}

fn setup<G: Notation, J: Json>(entry: &J) -> Result<Vec<u8>, Fault> {
    let fields = entry.field("setup").ok_or(Fault::Field("setup"))?;
    let bytes = |list: &str| list.split(' ').map(|byte| byte.parse().ok()).collect();
    if let Some(bytes) = optional(&fields, SETUP_BYTES, bytes)? {
        return Ok(bytes);
    }
    let field = |name: &str| Some(fields.field(name)?.text()?.trim().to_ascii_lowercase());
    let setup = G::setup_from(&field).map_err(Fault::Field)?;
    G::new(&setup).or(Err(Unreadable::Setup))?;
    Ok(setup.to_bytes())
}

fn steps<J: Json>(entry: &J, names: &StepNames) -> Result<Vec<u8>, Fault> {
    let steps = entry.field("steps").ok_or(Fault::Field("steps"))?;
    let steps = steps.items().ok_or(Fault::Field("steps"))?;
    if steps.len() > MAX_STEPS {
        return Err(Unreadable::TooLong.into());
    }
    let read = |(step, number): (J, usize)| {
        let name = step.text().unwrap_or_default();
        let unknown = || Fault::UnknownStep(number, name.chars().take(QUOTED_CHARS).collect());
        names.code(name.trim()).ok_or_else(unknown)
    };
    steps.zip(1..).map(read).collect()
}
