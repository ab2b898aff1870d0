//! The `review` command, run as a person would run it.

#![cfg(test)]

use std::process::{Command, Output};

use serde_json::Value;

fn arena(args: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_arena")).arg("review").args(args.split(' ')).output().unwrap()
}

#[test]
fn between_two_divers_one_s_luck_and_remainder_are_the_other_s_loss() {
    let report: Value =
        serde_json::from_slice(&arena("deep-sea --seats medium,random --games 8 --json").stdout)
            .unwrap();
    let pair = |field: &str| [0, 1].map(|seat| report[field][seat].as_f64().unwrap());
    for [one, other] in ["luck", "remainder"].map(pair) {
        assert!((one + other).abs() < 0.1, "{report}");
    }
    assert!(pair("remainder_size")[0] >= pair("remainder")[0].abs(), "{report}");
    assert!(pair("accuracy")[0] > pair("accuracy")[1], "{report}");
}

#[test]
fn a_crew_of_the_wrong_size_is_refused() {
    let output = arena("spill --seats hard,hard");
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("needs 4 players, not 2"));
}
