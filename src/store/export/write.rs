//! Writing a file.

use std::borrow::Cow;
use std::ops::Not;

use jiff::{SignedDuration, Timestamp};
use serde::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::RawValue;
use tidetable_rules::record::{Header, Packed, Player};

use super::steps::{Glossaries, Glossary};
use super::{ALL_SEATS, FORMAT, SETUP_BYTES, Spelling, VERSION, layout};
use crate::keyed::Keyed;
use crate::store::Format;

/// Takes a game at a time, so that a caller can show progress between them.
#[derive(Default)]
pub(crate) struct Writer {
    games: Vec<Box<RawValue>>,
    glossaries: Glossaries,
}

impl Writer {
    pub(crate) fn add(&mut self, game: &Packed, format: &Format) {
        let Some(spelling) = &(format.spelling)() else { return };
        let glossary = self.glossaries.of(game.kind, spelling);
        self.games.push(layout::game(&GameEntry::of(game, spelling, glossary)));
    }

    pub(crate) fn finish(self) -> String {
        layout::file(&File { format: FORMAT, version: VERSION, games: self.games })
    }
}

#[derive(Serialize)]
struct File {
    format: &'static str,
    version: u32,
    games: Vec<Box<RawValue>>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct GameEntry<'a> {
    game: &'static str,
    edition: u8,
    id: String,
    started: String,
    updated: String,
    /// In quotes, since JSON's numbers cannot hold 64 bits.
    seed: Option<String>,
    #[serde(skip_serializing_if = "Not::not")]
    by_hand: bool,
    hints_used: bool,
    taken_over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    odds_seats: Option<String>,
    players: Vec<PlayerEntry<'a>>,
    setup: SetupEntry,
    steps: Vec<Cow<'a, str>>,
}

impl<'a> GameEntry<'a> {
    fn of(game: &'a Packed, spelling: &Spelling, glossary: &'a Glossary) -> Self {
        // Every field is named, so that a new one cannot be left out of exports unnoticed.
        let Packed { kind, edition, header, setup, steps } = game;
        let Header { id, started, updated, seed: _, hints_used, odds_seats, taken_over, players } =
            header;
        Self {
            game: kind.key(),
            edition: *edition,
            id: id.to_string(),
            started: date(*started),
            updated: date(*updated),
            seed: header.dice_seed().map(|seed| seed.to_string()),
            by_hand: header.is_by_hand(),
            hints_used: *hints_used,
            taken_over: *taken_over,
            odds_seats: odds_seats.map(seats),
            players: players.iter().map(PlayerEntry::of).collect(),
            setup: SetupEntry::of(setup, spelling),
            steps: match (spelling.names_in_play)(game) {
                Some(names) => names.into_iter().map(Cow::from).collect(),
                None => steps.iter().map(|&code| glossary.name(code).into()).collect(),
            },
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PlayerEntry<'a> {
    name: &'a str,
    colour: &'static str,
    played_by: &'static str,
}

impl<'a> PlayerEntry<'a> {
    fn of(Player { name, colour, controller }: &'a Player) -> Self {
        Self { name: name.as_str(), colour: colour.key(), played_by: controller.key() }
    }
}

/// A game's own fields, in its own order.
struct SetupEntry(Vec<(&'static str, String)>);

impl SetupEntry {
    fn of(setup: &[u8], spelling: &Spelling) -> Self {
        let mut fields = (spelling.setup_fields)(setup);
        let written = |name: &str| {
            let (_, text) = fields.iter().find(|(field, _)| *field == name)?;
            Some(text.to_ascii_lowercase())
        };
        if (spelling.setup_bytes)(&written).as_deref() != Ok(setup) {
            let bytes: Vec<_> = setup.iter().map(u8::to_string).collect();
            fields.push((SETUP_BYTES, bytes.join(" ")));
        }
        Self(fields)
    }
}

impl Serialize for SetupEntry {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let typed = |text: &str| match (text.parse::<u8>(), text.parse::<bool>()) {
            (Ok(number), _) => Value::from(number),
            (_, Ok(truth)) => Value::from(truth),
            _ => Value::from(text),
        };
        serializer.collect_map(self.0.iter().map(|(name, text)| (name, typed(text))))
    }
}

fn date(seconds: u32) -> String {
    (Timestamp::UNIX_EPOCH + SignedDuration::from_secs(seconds.into())).to_string()
}

fn seats(bits: u8) -> String {
    if bits == u8::MAX {
        return ALL_SEATS.to_owned();
    }
    let seats = (1..=u8::BITS).filter(|seat| bits >> (seat - 1) & 1 == 1);
    seats.map(|seat| seat.to_string()).collect::<Vec<_>>().join(",")
}
