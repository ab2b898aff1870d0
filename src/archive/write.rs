//! Writing a file, laid out for a person to read.

use std::time::{Duration, UNIX_EPOCH};

use tidetable_rules::notation::{Notation, StepNames};
use tidetable_rules::record::{Packed, Player, SetupCode};

use super::{FORMAT, SETUP_BYTES, VERSION};
use crate::games::with_game;
use crate::keyed::Keyed;

/// Few enough that mail programs seldom wrap a line.
const STEPS_A_LINE: usize = 4;

pub(crate) fn write(games: &[Packed]) -> String {
    let games: Vec<String> = games.iter().map(game).collect();
    let fields =
        [("format", quote(FORMAT)), ("version", VERSION.to_string()), ("games", list(&games, 1))];
    object(&fields, 0) + "\n"
}

fn game(game: &Packed) -> String {
    let header = &game.header;
    let (setup, names) =
        with_game!(game.kind, G => (setup::<G>(&game.setup), StepNames::of::<G>()));
    let players: Vec<String> = header.players.iter().map(player).collect();
    let line = |codes: &[u8]| {
        let names = codes.iter().map(|&code| quote(names.name(code).unwrap_or_default()));
        names.collect::<Vec<_>>().join(", ")
    };
    let lines: Vec<String> = game.steps.chunks(STEPS_A_LINE).map(line).collect();
    let fields = [
        ("game", quote(game.kind.key())),
        ("edition", game.edition.to_string()),
        ("id", quote(&header.id.to_string())),
        ("started", date(header.started)),
        ("updated", date(header.updated)),
        // In quotes, since JSON's numbers cannot hold 64 bits.
        ("seed", header.seed.map_or_else(|| "null".to_owned(), |seed| quote(&seed.to_string()))),
        ("hintsUsed", header.hints_used.to_string()),
        ("takenOver", header.taken_over.to_string()),
        ("players", list(&players, 3)),
        ("setup", object(&setup, 3)),
        ("steps", list(&lines, 3)),
    ];
    object(&fields, 2)
}

fn player(Player { name, colour, controller }: &Player) -> String {
    let [name, colour, controller] = [name.as_str(), colour.key(), controller.key()].map(quote);
    format!(r#"{{ "name": {name}, "colour": {colour}, "playedBy": {controller} }}"#)
}

fn setup<G: Notation>(bytes: &[u8]) -> Vec<(&'static str, String)> {
    let setup = G::Setup::from_bytes(bytes);
    let mut fields = setup.as_ref().map(G::setup_fields).unwrap_or_default();
    let written = |name: &str| {
        fields.iter().find(|(field, _)| *field == name).map(|(_, text)| text.to_ascii_lowercase())
    };
    if G::setup_from(&written).ok().is_none_or(|named| Some(named) != setup) {
        fields.push((SETUP_BYTES, bytes.iter().map(u8::to_string).collect::<Vec<_>>().join(" ")));
    }
    for (_, text) in &mut fields {
        if text.parse::<u8>().is_err() && text.parse::<bool>().is_err() {
            *text = quote(text);
        }
    }
    fields
}

fn date(seconds: u32) -> String {
    let time = UNIX_EPOCH + Duration::from_secs(seconds.into());
    quote(&humantime::format_rfc3339_seconds(time).to_string())
}

/// No name has a control character, which would need more escapes than these.
fn quote(text: &str) -> String {
    format!("\"{}\"", text.replace('\\', "\\\\").replace('"', "\\\""))
}

fn object(fields: &[(&str, String)], depth: usize) -> String {
    let lines: Vec<String> =
        fields.iter().map(|(name, value)| format!("\"{name}\": {value}")).collect();
    block('{', &lines, '}', depth)
}

fn list(lines: &[String], depth: usize) -> String {
    block('[', lines, ']', depth)
}

fn block(open: char, lines: &[String], close: char, depth: usize) -> String {
    if lines.is_empty() {
        return format!("{open}{close}");
    }
    let margin = "  ".repeat(depth);
    format!("{open}\n{margin}  {}\n{margin}{close}", lines.join(&format!(",\n{margin}  ")))
}
