//! A pack's file and bytes, and why one is refused.

#![cfg(test)]

#[path = "../../rules/tests/spill/wild.rs"]
mod wild;

use serde_json::Value;
use tidetable_packs::Json;
use tidetable_rules::record::SetupCode;
use tidetable_rules::spill::*;

const FILE: &str = include_str!("golden/pack.json");

fn first() -> Content {
    Content::clone(&wild::edited(|_| {}))
}

fn refusal(from: &str, to: &str) -> String {
    assert!(FILE.contains(from), "{from}");
    Pack::from_json(&FILE.replacen(from, to, 1)).unwrap_err().to_string()
}

#[test]
fn the_first_editions_file_and_bytes_never_change() {
    assert_eq!(first().to_json(), FILE);
    let bytes = Pack::from_json(FILE).unwrap().to_bytes();
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, include_str!("golden/pack.txt").trim());
}

#[test]
fn random_packs_come_back_from_their_files_and_bytes() {
    for pack in (0..60).map(|seed| wild::setup(seed).pack()) {
        assert_eq!(Pack::from_json(&pack.to_json()).as_ref(), Ok(&pack));
        assert_eq!(Pack::from_bytes(&pack.to_bytes()), Some(pack));
    }
}

#[test]
fn a_file_as_editors_save_it_reads_the_same() {
    let sorted = FILE.parse::<Value>().unwrap();
    for text in [
        format!("\u{feff}{FILE}"),
        FILE.replace('\n', "\r\n"),
        FILE.replace('\n', "\r"),
        FILE.replace("  ", "\t"),
        FILE.to_uppercase().replace("TRUE", "true"),
        FILE.to_lowercase(),
        FILE.replace(": 60", ": \"60\"").replace(": 8", ": 8.0").replace("\"\"", "null"),
        sorted.to_string(),
        format!("{sorted:#}"),
    ] {
        assert_eq!(Content::from_json(&text), Ok(first()), "{text}");
    }
}

#[test]
fn every_misspelt_field_is_named() {
    for (end, _) in FILE.match_indices("\":") {
        let name = format!("{}x", &FILE[FILE[..end].rfind('"').unwrap() + 1..end]);
        let flaw = Pack::from_json(&format!("{}x{}", &FILE[..end], &FILE[end..])).unwrap_err();
        assert_eq!(flaw.reason, Reason::Unknown { name });
    }
}

#[test]
#[rustfmt::skip]
fn a_bad_file_is_refused_with_the_field_and_the_reason() {
    for (from, to, message) in [
        ("\"reach\": 4", "\"reach\": 0", "specialists[3].reach: must be from 1 to 6"),
        ("\"oil\": 60", "\"oil\": 6000", "bag.oil: must be from 10 to 120"),
        ("\"weather\": 4", "\"weather\": -1", "bag.weather: must be from 0 to 12"),
        ("\"oil\": 60", "\"oil\": 60.5", "bag.oil: must be a whole number"),
        ("\"oil\": 60", "\"oil\": 60, \"Oil\": 50", "bag.oil: is given twice"),
        ("\"oil\": 60, ", "", "bag.oil: is missing"),
        ("[3, 3,", "[3, 0,", "difficulties[1].track[2]: must be from 1 to 9"),
        ("\"start\": 4", "\"start\": 11", "difficulties[3].start: must be from 0 to 10"),
        ("\"winLevel\": 3", "\"winLevel\": 4", "difficulties[3].winLevel: no win card has level 4"),
        ("\"cubes\": 2", "\"cubes\": 0", "resourceCards[2].lines[1].cubes: must be from 1 to 6"),
        ("\"amount\": 22", "\"amount\": 37", "winCards[2].goals[2].amount: must be from 1 to 36"),
        ("\"sets\"", "\"removed\"", "winCards[1].goals[2].goal: is given twice"),
        ("\"N2\"", "\"n1\"", "animals[2].sector: is given twice"),
        (", \"calm\"", "", "weather.faces: must have 6 entries"),
        ("\"dolphin\"", "\"cod\"", "animals[1].middle: must be one of dolphin, turtle, pelican"),
        ("\"name\": \"\"", "\"name\": \"a\\nb\"", "name: must be one line"),
        ("\"name\": \"\"", "\"name\": 7", "name: must be text in quotes"),
        ("\"version\": 1", "\"version\": 2, \"boats\": 1", "the pack was made by a newer release"),
        ("spill-pack", "games", "the file is not a pack"),
        ("\"version\": 1,", "\"version\": 1", "the file is not JSON, at line 4, column 3"),
    ] {
        let refusal = refusal(from, to);
        assert!(refusal.starts_with(message), "{refusal}");
    }
    let padding = " ".repeat(limits::FILE);
    assert_eq!(refusal("{", &format!("{{{padding}")), "the file has more than 1000000 bytes");
}

#[test]
fn every_flaw_of_a_draft_is_listed() {
    let mut content = first();
    content.name = "é".repeat(41);
    content.animals = [[Some(Species::Ray), None]; Sector::COUNT];
    content.cards.truncate(7);
    content.cards.iter_mut().for_each(|card| card.label.note = "海".repeat(200));
    let flaws = content.flaws();
    for (place, reason) in [
        ("name", Reason::TooLong { most: 40 }),
        ("animals", Reason::Species { species: Species::Turtle, count: 0 }),
        ("animals", Reason::Species { species: Species::Ray, count: 24 }),
        ("resourceCards", Reason::Count { least: 8, most: *limits::CARDS.end() }),
        ("", Reason::TooMuchText { most: 4000 }),
    ] {
        assert!(flaws.iter().any(|it| it.place() == place && it.reason == reason), "{reason}");
    }
    assert_eq!(Content::from_json(&content.to_json()), Ok(content));
}
