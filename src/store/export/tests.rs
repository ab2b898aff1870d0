use serde_json::{Value, json};
use tidetable_rules::record::{Header, MAX_STEPS, Name, Packed, Unreadable};

use super::problem::Fault;
use super::{MAX_GAMES, MAX_MEGABYTES, Problem, Text, read};
use crate::app::GAMES;
use crate::samples::{deep_sea, first_steps, import, mutated, spill, spill_with_pack};
use crate::store::Formats;

fn write(games: &[Packed]) -> String {
    super::write(games, &GAMES)
}

fn file_of(game: &Packed) -> (String, String) {
    super::file_of(game, GAMES.format(game.kind))
}

fn games() -> Vec<Packed> {
    let mut named = deep_sea(1);
    named.header.seed = Some(u64::MAX);
    named.header.odds_seats = Some(0b101);
    for (player, name) in named.header.players.iter_mut().zip(["\"&'\\", "نور 🐙", "<img src=x>"])
    {
        player.name = Name::new(name).unwrap();
    }
    vec![named, spill(2)]
}

/// Imports the file of `games()`, with the value at `pointer` replaced.
fn import_with(pointer: &str, value: Value) -> Result<Vec<Packed>, Problem> {
    let mut file: Value = write(&games()).parse().unwrap();
    *file.pointer_mut(pointer).unwrap() = value;
    import(file.to_string())
}

#[test]
fn games_come_back_whole() {
    assert_eq!(import(write(&games())), Ok(games()));
    assert_eq!(import(write(&[])), Ok(Vec::new()));
}

#[test]
fn games_with_an_owners_pack_come_back_whole_and_number_their_cards() {
    let games: Vec<_> = (0..12).map(spill_with_pack).collect();
    let text = write(&games);
    for step in ["\"card 1\"", "\"card 40\"", "\"keep 2", "2 middle\""] {
        assert!(text.contains(step), "{step}");
    }
    assert_eq!(import(text), Ok(games));
}

#[test]
fn a_game_stays_marked_as_entered_by_hand() {
    let mut game = deep_sea(1);
    assert!(!file_of(&game).1.contains("byHand"));
    game.header.set_by_hand(true);
    let text = file_of(&game).1;
    assert!(text.contains(r#""byHand": true"#));
    assert_eq!(import(&text), Ok(vec![game]));
    let seeded = text.replace(r#""seed": null"#, r#""seed": "7""#);
    assert_eq!(import(seeded), Err(Problem::InGame(1, Fault::SeededRealDice)));
}

#[test]
fn an_editor_or_an_email_changes_nothing() {
    let text = write(&games());
    let handled = [
        format!("\u{feff}{text}").into_bytes(),
        format!("{text}Sent from my phone :-}}").into_bytes(),
        format!("{text}\0\0").into_bytes(),
        format!("{}\u{1a}", text.trim_end()).into_bytes(),
        text.replace('\n', "\r\n").into_bytes(),
        text.replace('\n', "\r").into_bytes(),
        text.replace("  ", "\u{a0}\u{a0}").into_bytes(),
        format!("```json\n{text}\n```\n").into_bytes(),
        format!("// Our games\n{text}\nSent from my phone").into_bytes(),
        // On one line, with its keys in alphabetical order.
        text.parse::<Value>().unwrap().to_string().into_bytes(),
    ];
    for (number, file) in handled.iter().enumerate() {
        assert_eq!(import(file), Ok(games()), "{number}");
    }
}

#[test]
fn values_may_be_spelled_loosely() {
    let spellings = [
        (r#""version": 1"#, r#""version": " 1 ""#),
        (r#""edition": 1"#, r#""edition": 1.0"#),
        (r#""edition": 1"#, r#""edition": 7, "edition": 1"#),
        (r#""edition": 1"#, r#""edition": 1, "note": [{ "n": 1e999 }, "\ud83d"]"#),
        (r#""hintsUsed": false"#, r#""hintsUsed": "false""#),
        (r#""hintsUsed": false"#, r#""hintsUsed": null"#),
        (r#""takenOver": false,"#, ""),
        (r#""name": """#, r#""name": null"#),
        (r#""1,3""#, r#""3, 1""#),
        (r#""divers": 4"#, r#""divers": "4", "bytes": null"#),
        (r#""boost": false"#, r#""boost": "False""#),
        (r#""deep-sea""#, r#"" Deep-Sea ""#),
        (r#""coral""#, r#""CORAL""#),
        (r#""end turn""#, r#"" End\u0020Turn ""#),
    ];
    let text = write(&games());
    for (ours, theirs) in spellings {
        assert!(text.contains(ours), "{ours}");
        assert_eq!(import(text.replace(ours, theirs)), Ok(games()), "{theirs}");
    }
}

#[test]
fn the_seats_that_see_the_odds_come_back() {
    let mut game = first_steps(&deep_sea(1), 0);
    assert!(!file_of(&game).1.contains("oddsSeats"));
    for seats in 0..=u8::MAX {
        game.header.odds_seats = Some(seats);
        assert_eq!(import(file_of(&game).1), Ok(vec![game.clone()]));
    }
    for seats in ["0", "9", "some"] {
        let problem = Problem::InGame(1, Fault::Field("oddsSeats"));
        assert_eq!(import_with("/games/0/oddsSeats", seats.into()), Err(problem));
    }
}

#[test]
fn a_replacement_character_in_a_name_is_told_from_bytes_that_are_not_text() {
    let mut games = games();
    games[0].header.players[0].name = Name::new("Zo\u{fffd}").unwrap();
    let text = write(&games);
    let (before, after) = text.split_once("\\ufffd").unwrap();
    let spelled = |letter: &[u8]| import([before.as_bytes(), letter, after.as_bytes()].concat());
    assert_eq!(import(&text), Ok(games.clone()));
    assert_eq!(spelled("\u{fffd}".as_bytes()), Ok(games));
    assert_eq!(spelled(b"\xeb"), Err(Problem::NotText));
    assert_eq!(spelled(&"🐙".as_bytes()[..3]), Err(Problem::NotText));
}

#[test]
fn a_second_export_in_one_file_is_not_passed_over() {
    let text = write(&games());
    assert_eq!(import(text.repeat(2)), Err(Problem::NotJson(text.lines().count())));
}

#[test]
fn games_are_counted_first_and_checked_in_turn() {
    let file = write(&games()).replace("end turn", "fly");
    let text = Text::new(file.clone().into_bytes(), file).unwrap();
    let mut entries = read(&text, &GAMES).unwrap();
    assert_eq!(entries.len(), 2);
    assert_eq!(entries.next(), Some(Ok(games().remove(0))));
    assert!(matches!(entries.next(), Some(Err(Problem::InGame(2, Fault::UnknownStep(..))))));
}

/// A save holds at least its id and its record. No part of a game, repeated until it fills storage,
/// passes a limit, and so no mixture of parts does.
#[test]
fn the_export_of_a_full_storage_is_within_the_limits() {
    const STORAGE_CHARS: usize = 10 << 20;
    let stored = |game: &Packed| game.header.id.to_string().len() + game.to_string().len();
    let fits = |exported: usize, stored: usize| {
        exported * STORAGE_CHARS <= stored * MAX_MEGABYTES as usize * 1_000_000
    };
    for game in games() {
        let mut bare = first_steps(&game, 0);
        assert!(fits(file_of(&bare).1.len(), stored(&bare)));
        bare.header = Header::for_people(1);
        assert!(STORAGE_CHARS / stored(&bare) <= MAX_GAMES);
        let (bare_file, bare_save) = (file_of(&bare).1.len(), stored(&bare));
        assert!(fits(bare_file, bare_save));
        for code in 0..=u8::MAX {
            let long = Packed { steps: vec![code; 240], ..bare.clone() };
            assert!(fits(file_of(&long).1.len() - bare_file, stored(&long) - bare_save), "{code}");
        }
    }
}

#[test]
fn a_date_may_be_in_any_zone() {
    for date in [
        "2027-01-15 08:00:00Z",
        "2027-01-15T08:00:00.000+00:00",
        "2027-01-15T13:30:00+05:30",
        "2027-01-14T22:30:00-0930",
        "2027-01-15T09:00:00+01",
        "2027-01-15t08:00:00z",
        "2027-01-15 08:00:00",
        "2027-01-15T08:00:00.9999999",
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
    assert_eq!(import(format!("```\n{}\n```", &text[..100])), Err(Problem::CutShort));
}

#[test]
fn other_files_are_told_apart() {
    assert_eq!(import(" \n"), Err(Problem::Empty));
    assert_eq!(import(b"\x89PNG\r\n"), Err(Problem::NotText));
    assert_eq!(import("name,score"), Err(Problem::NotOurs));
    assert_eq!(import("body\n{ margin: 0 }"), Err(Problem::NotOurs));
    assert_eq!(import(r#"{ "name": "x" }"#), Err(Problem::NotOurs));
    let no_comma = write(&games()).replacen(',', "", 1);
    assert_eq!(import(&no_comma), Err(Problem::NotJson(3)));
    assert_eq!(import(format!("Ours:\r\n\r\n{no_comma}")), Err(Problem::NotJson(5)));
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
        ("players/0/colour", json!("plaid"), Fault::Unfamiliar("colour", "plaid".into())),
        ("players/0/colour", json!(null), Fault::Field("colour")),
        ("players/0/playedBy", json!("expert"), Fault::Unfamiliar("playedBy", "expert".into())),
        ("game", json!("pig"), Fault::Unfamiliar("game", "pig".into())),
        ("players", json!([]), Unreadable::Players.into()),
        ("setup/winCard", json!("level-4"), Fault::Field("winCard")),
        ("setup/specialists", json!("vet,vet,vet,vet"), Unreadable::Setup.into()),
        ("started", json!("yesterday"), Fault::Field("started")),
        ("started", json!("2027-01-15"), Fault::Field("started")),
        ("updated", json!("1969-12-31T23:59:59Z"), Fault::Field("updated")),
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
        assert!(games.iter().all(|game| GAMES.summarise(game).is_ok()));
        assert_eq!(import(write(games)).as_ref(), Ok(games));
    }
    let has = |wanted: fn(&Result<_, _>) -> bool| outcomes.iter().any(wanted);
    assert!(has(Result::is_ok) && has(|outcome| matches!(outcome, Err(Problem::InGame(..)))));
}
