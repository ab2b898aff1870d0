//! The `deep-sea` command, run as a person would run it.

#![cfg(test)]

use std::process::{Command, Output};

use serde_json::Value;

fn arena(args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.arg("deep-sea").args(args.split(' ')).output().unwrap()
}

fn json(args: &str) -> Value {
    serde_json::from_slice(&arena(&format!("{args} --json")).stdout).unwrap()
}

/// The figures come from a million games of two other models of the rules. The tolerances are
/// about four standard errors of the games played here.
#[track_caller]
fn gives(seats: &str, scores: &[f64], shares: &[f64]) {
    let report = json(&format!("--games 20000 --seats {seats}"));
    for (field, expected, tolerance) in [("mean_score", scores, 0.3), ("win_share", shares, 0.014)]
    {
        let found: Vec<f64> = serde_json::from_value(report[field].clone()).unwrap();
        let agrees = found.iter().zip(expected).all(|(a, b)| (a - b).abs() < tolerance);
        assert!(agrees && found.len() == expected.len(), "{field} is {found:?}");
    }
}

#[test]
fn four_thumbs() {
    gives("thumb,thumb,thumb,thumb", &[24.67; 4], &[0.25; 4]);
}

#[test]
fn plunger_against_thumb() {
    gives("plunger,thumb", &[20.93, 40.33], &[0.001, 0.999]);
}

#[test]
fn all_four_scripts() {
    gives(
        "grabber,plunger,thumb,saboteur",
        &[9.64, 6.90, 4.05, 0.0],
        &[0.448, 0.341, 0.179, 0.032],
    );
}

#[test]
fn all_four_scripts_with_house_rules() {
    let seats = "grabber,plunger,thumb,saboteur --house deepest-sinks,deepest-starts";
    gives(seats, &[8.64, 5.91, 3.41, 0.0], &[0.484, 0.311, 0.173, 0.032]);
}

#[test]
fn a_short_game_in_thin_air() {
    gives(
        "grabber,plunger,thumb --dives 2 --air 20",
        &[11.55, 12.62, 6.44],
        &[0.353, 0.581, 0.067],
    );
}

#[test]
fn boost() {
    gives("grabber,plunger,thumb --boost", &[23.46, 24.94, 35.13], &[0.055, 0.052, 0.893]);
}

#[test]
fn the_seed_decides_the_result_and_the_threads_do_not() {
    let run = |flags: &str| {
        let mut report = json(&format!("--seats hard,easy,random --games 6 {flags}"));
        assert!(report["games_per_second"].take().as_f64() > Some(0.0));
        assert!(report["calibration"]["brier"].is_f64());
        report
    };
    assert_eq!(run("--threads 1"), run("--threads 3"));
    assert_ne!(run("--seed 1")["mean_score"], run("--seed 2")["mean_score"]);
}

#[test]
fn the_table_names_each_seat() {
    let text = String::from_utf8(arena("--seats Thumb,random --games 1").stdout).unwrap();
    assert!(
        text.contains("1 thumb") && text.contains("2 random") && !text.contains("NaN"),
        "{text}"
    );
}

#[test]
fn a_bad_flag_is_named_with_what_it_allows() {
    for (args, flag, allowed) in [
        ("--seats thumb", "--seats", "2 to 6"),
        ("--seats thumb,ace", "--seats", "saboteur"),
        ("--seats easy,easy --dives 4", "--dives", "2, 3"),
        ("--seats easy,easy --air 30", "--air", "20, 25"),
        ("--seats easy,easy --house free", "--house", "deepest-starts"),
        ("--seats easy,easy --games 0", "--games", "1.."),
        ("--seats easy,easy --threads 0", "--threads", "1.."),
    ] {
        let output = arena(args);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(message.contains(flag) && message.contains(allowed), "{message}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    }
}
