//! The `odds` command, run as a person would run it.

#![cfg(test)]

use std::process::Command;

use serde_json::Value;

#[test]
fn the_tenths_hold_their_own_chances_and_the_likeliest_mostly_come_true() {
    let args = "odds --seats medium,easy --games 6 --json".split(' ');
    let output = Command::new(env!("CARGO_BIN_EXE_arena")).args(args).output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let rows = report["rows"].as_array().unwrap();
    for row in rows {
        let above = row["shown"].as_f64().unwrap() - row["from"].as_f64().unwrap();
        assert!((0.0..=0.101).contains(&above), "{report}");
    }
    assert!(rows.last().unwrap()["happened"].as_f64().unwrap() > 0.7, "{report}");
}
