use serde_json::{Value, json};
use tidetable_rules::record::{MAX_STEPS, Name, Unreadable};

use super::problem::Fault;
use super::samples::{deep_sea, mutated, spill};
use super::*;
use crate::platform::json::Json;
use crate::saves::Summary;

impl Json for Value {
    fn parse(text: &str) -> Result<Self, String> {
        serde_json::from_str(text).map_err(|error| error.to_string())
    }

    fn field(&self, name: &str) -> Option<Self> {
        self.get(name).filter(|value| !value.is_null()).cloned()
    }

    fn items(&self) -> Option<impl ExactSizeIterator<Item = Self>> {
        Some(self.as_array()?.iter().cloned())
    }

    fn text(&self) -> Option<String> {
        let spelled = (self.is_boolean() || self.is_i64()).then(|| self.to_string());
        self.as_str().map(str::to_owned).or(spelled)
    }
}

fn games() -> Vec<Packed> {
    let mut named = deep_sea(1);
    named.header.seed = Some(u64::MAX);
    for (player, name) in named.header.players.iter_mut().zip(["\"&'\\", "نور 🐙", "<img src=x>"])
    {
        player.name = Name::new(name).unwrap();
    }
    vec![named, spill(2)]
}

fn import(file: impl AsRef<[u8]>) -> Result<Vec<Packed>, Problem> {
    read::<Value>(file.as_ref())
}

/// Imports the file of `games()`, with the value at `pointer` replaced.
fn import_with(pointer: &str, value: Value) -> Result<Vec<Packed>, Problem> {
    let mut file = Value::parse(&write(&games())).unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    import(file.to_string())
}

#[test]
fn games_come_back_whole() {
    assert_eq!(import(write(&games())), Ok(games()));
    assert_eq!(import(write(&[])), Ok(Vec::new()));
}

#[test]
fn an_editor_or_an_email_changes_nothing() {
    let text = write(&games());
    let utf_16 = |text: &str, bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    };
    let marked = format!("\u{feff}{text}");
    let handled = [
        marked.clone().into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("  ", "\u{a0}\u{a0}").into_bytes(),
        format!("```json\n{text}\n```\n").into_bytes(),
        format!("// Our games\n{text}\nSent from my phone").into_bytes(),
        // On one line, with its keys in alphabetical order.
        Value::parse(&text).unwrap().to_string().into_bytes(),
        utf_16(&marked, u16::to_le_bytes),
        utf_16(&marked, u16::to_be_bytes),
        utf_16(&text, u16::to_le_bytes),
        utf_16(&text, u16::to_be_bytes),
    ];
    for (number, file) in handled.iter().enumerate() {
        assert_eq!(import(file), Ok(games()), "{number}");
    }
}

#[test]
fn a_date_may_be_in_any_zone() {
    for date in [
        "2027-01-15 08:00:00Z",
        "2027-01-15T08:00:00.000+00:00",
        "2027-01-15T13:30:00+05:30",
        "2027-01-14T22:30:00-0930",
    ] {
        assert_eq!(import_with("/games/0/started", date.into()), Ok(games()), "{date}");
    }
}

#[test]
fn a_file_cut_anywhere_says_so() {
    let text = write(&games()[..1]);
    for length in 1..text.trim_end().len() {
        assert_eq!(import(&text.as_bytes()[..length]), Err(Problem::CutShort), "{length}");
    }
}

#[test]
fn other_files_are_told_apart() {
    assert_eq!(import(" \n"), Err(Problem::Empty));
    assert_eq!(import(b"\x89PNG\r\n"), Err(Problem::NotText));
    assert_eq!(import("name,score"), Err(Problem::NotOurs));
    assert_eq!(import("body\n{ margin: 0 }"), Err(Problem::NotOurs));
    assert_eq!(import(r#"{ "name": "x" }"#), Err(Problem::NotOurs));
    assert!(matches!(import(write(&games()).replacen(',', "", 1)), Err(Problem::NotJson(_))));
    assert_eq!(import_with("/version", json!(2)), Err(Problem::Newer));
    assert_eq!(import_with("/games", json!(vec![0; MAX_GAMES + 1])), Err(Problem::TooMany));
}

#[test]
fn a_fault_names_its_game_and_its_cause() {
    let faults = [
        ("steps/2", json!("Fly"), Fault::UnknownStep(3, "Fly".into())),
        ("steps/0", json!("End Turn"), Fault::IllegalStep(1, "end turn".into())),
        ("steps", json!(vec!["done"; MAX_STEPS + 1]), Unreadable::TooLong.into()),
        ("players/0/name", json!("W".repeat(25)), Unreadable::NameTooLong.into()),
        ("players/0/colour", json!("plaid"), Fault::Field("colour")),
        ("players", json!([]), Unreadable::Players.into()),
        ("setup/winCard", json!("level-4"), Fault::Field("winCard")),
        ("setup/specialists", json!("vet,vet,vet,vet"), Unreadable::Setup.into()),
        ("started", json!("yesterday"), Fault::Field("started")),
        ("seed", json!(1.8e19), Fault::Field("seed")),
        ("edition", json!(99), Unreadable::Edition(99).into()),
    ];
    for (pointer, value, fault) in faults {
        let problem = Problem::InGame(2, fault);
        assert_eq!(import_with(&format!("/games/1/{pointer}"), value), Err(problem));
    }
}

#[test]
fn a_mutated_file_is_refused_or_legal() {
    let text = write(&games());
    let outcomes: Vec<_> = (0..600).map(|seed| import(mutated(text.as_bytes(), seed))).collect();
    for games in outcomes.iter().flatten() {
        assert!(games.iter().all(|game| Summary::of(game).is_ok()));
        assert_eq!(import(write(games)).as_ref(), Ok(games));
    }
    let has = |wanted: fn(&Result<_, _>) -> bool| outcomes.iter().any(wanted);
    assert!(has(Result::is_ok) && has(|outcome| matches!(outcome, Err(Problem::InGame(..)))));
}
