//! The `spill` and `train-spill` commands, run as a person would run them.

#![cfg(test)]

use std::process::{Command, Output};

use serde_json::Value;

fn arena(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_arena")).args(args.split(' ')).output().unwrap()
}

fn json(args: &str) -> Value {
    serde_json::from_slice(&arena(&format!("spill {args} --json")).stdout).unwrap()
}

fn win_rate(args: &str) -> f64 {
    json(args)["win_rate"].as_f64().unwrap()
}

/// The figures come from a million games of two other models of the rules.
#[test]
fn an_idle_team_loses_as_it_should() {
    let report = json("--team idle --difficulty easy --games 30000");
    let near = |found: &Value, known: f64, by: f64| (found.as_f64().unwrap() - known).abs() <= by;
    let endings = &report["endings"];
    assert!(
        near(&report["mean_turns"], 7.98, 0.04) && near(&report["win_rate"], 0.0, 0.0),
        "{report}"
    );
    assert!(near(&endings["spill_outs"], 0.064, 0.008), "{report}");
    assert!(near(&endings["sick_bay"], 0.936, 0.008), "{report}");
    assert!(near(&endings["goals"], 0.0, 0.0) && near(&endings["bag"], 0.0, 0.0), "{report}");
}

#[test]
fn medium_wins_within_each_difficultys_band() {
    for (difficulty, low, high) in [("easy", 0.85, 0.95), ("medium", 0.5, 0.7), ("hard", 0.2, 0.4)]
    {
        let rate = win_rate(&format!("--team medium --difficulty {difficulty} --games 300"));
        assert!((low..=high).contains(&rate), "{difficulty}: {rate}");
    }
}

#[test]
fn with_the_default_crew_the_persons_own_turns_decide() {
    let [sound, idle] = ["medium", "idle"].map(|first| {
        win_rate(&format!("--team medium --first {first} --difficulty easy --games 40"))
    });
    assert!(sound > idle + 0.3, "{sound} against {idle}");
}

#[test]
fn the_levels_are_written_as_they_are_reported() {
    let file = format!("{}/measured.in", env!("CARGO_TARGET_TMPDIR"));
    let report = arena(&format!("spill-levels --games 1 --json --out {file}")).stdout;
    let report: Value = serde_json::from_slice(&report).unwrap();
    let written = std::fs::read_to_string(file).unwrap();
    let written: [[u8; 2]; 5] = serde_json::from_str(written.lines().last().unwrap()).unwrap();
    assert_eq!(report["win_percents"], serde_json::json!(written));
}

#[test]
fn hard_beats_medium_which_beats_every_one_note_plan() {
    let [hard, medium, rest @ ..] = ["hard", "medium", "drainer", "returner", "random"]
        .map(|team| win_rate(&format!("--team {team} --games 50")));
    assert!(
        hard > medium + 0.1 && rest.iter().all(|&rate| rate < medium),
        "{hard} {medium} {rest:?}"
    );
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let run = |flags: &str| {
        let mut report = json(&format!("--team hard --games 3 --shuffled {flags}"));
        assert!(report["games_per_second"].take().as_f64() > Some(0.0));
        assert!(report["calibration"]["brier"].is_f64());
        report
    };
    let first = run("--threads 1");
    assert_eq!(first, run("--threads 3"));
    assert_ne!(first["calibration"], run("--seed 2")["calibration"]);
}

#[test]
fn a_named_card_brings_its_own_difficulty() {
    let turns = |flags: &str| {
        let report = json(&format!("--team idle --games 200 --card The-Ark{flags}"));
        assert_eq!(report["win_rate_by_card"], serde_json::json!({"the-ark": 0.0}));
        report["mean_turns"].as_f64()
    };
    assert_eq!(turns(""), turns(" --difficulty hard"));
    assert!(turns("") < turns(" --difficulty easy"));
}

#[test]
fn the_balance_tables_name_specialists_and_cards() {
    let text = String::from_utf8(arena("spill --team medium --games 30 --balance").stdout).unwrap();
    assert!(
        ["risk-engineer", "skimmer", "safe-harbour"].iter().all(|key| text.contains(key)),
        "{text}"
    );
    assert!(!text.contains("NaN"), "{text}");
}

#[test]
fn a_bad_flag_is_named_with_its_cause() {
    for (args, flag, cause) in [
        ("spill --team ace", "--team", "idle"),
        ("spill --team idle --difficulty brutal", "--difficulty", "easy, medium, hard"),
        ("spill --team idle --card ark", "--card", "the-ark"),
        ("spill --team idle --specialists vet,cook", "--specialists", "dispatcher"),
        ("spill --team idle --specialists vet,hazmat", "--specialists", "4 specialists, not 2"),
        ("spill --team idle --specialists vet,hazmat,vet,captain", "--specialists", "vet is named"),
        ("train-spill --out no/such/folder/weights.bin", "--out", "no/such/folder"),
    ] {
        let output = arena(args);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(flag) && message.contains(cause), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}

#[test]
fn a_printed_pack_plays_as_the_built_in_one_and_an_edited_one_as_it_says() {
    let file = String::from_utf8(arena("pack").stdout).unwrap();
    let path = format!("{}/pack.json", env!("CARGO_TARGET_TMPDIR"));
    let run = |bytes: &[u8]| {
        std::fs::write(&path, bytes).unwrap();
        let flags = ["spill", "--team", "medium", "--games", "20", "--json", "--pack", &path];
        let output = Command::new(env!("CARGO_BIN_EXE_arena")).args(flags).output().unwrap();
        let report = serde_json::from_slice(&output.stdout).unwrap_or(Value::Null);
        (report, String::from_utf8(output.stderr).unwrap())
    };
    let built_in = json("--team medium --games 20");
    let utf_16: Vec<_> =
        format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [file.as_bytes(), &utf_16] {
        assert_eq!(run(bytes).0["card_use"], built_in["card_use"]);
    }
    let renamed = file.replace("\"ours\": \"skimmer\"", "\"name\": \"Écumeur\"");
    assert_eq!(run(renamed.as_bytes()).0["card_use"]["Écumeur"], built_in["card_use"]["skimmer"]);
    let (_, message) = run(file.replace("\"reach\"", "\"raech\"").as_bytes());
    assert!(message.contains("specialists[3]") && message.contains("raech"), "{message}");
}

#[test]
fn random_packs_sets_the_two_bots_side_by_side() {
    let output = arena("random-packs --packs 3 --games 8 --json");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["win_rates"].as_array().map(Vec::len), Some(3));
    assert!(report["hard_ahead"].as_u64() >= Some(2), "{report}");
}
