//! The `mine` and `verify` commands, run as a person would run them.

#![cfg(test)]

use std::path::Path;
use std::process::{Command, Output};

use tidetable_book::{Entry, Idea, read, shipped};
use tidetable_rules::GameKind;

fn arena(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_arena"));
    command.args(args.split(' '));
    command
}

fn verify(game: &str, name: &str, text: &str) -> Output {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    arena(&format!("verify {game} --book")).arg(path).output().unwrap()
}

fn complaint(output: &Output) -> String {
    assert_eq!(output.status.code(), Some(2));
    String::from_utf8_lossy(&output.stderr).into_owned()
}

/// The shortest to play out.
fn late_puzzle() -> Entry {
    let book = read(shipped(GameKind::DeepSea)).unwrap().into_iter();
    book.filter(|it| it.idea == Idea::LastDive).max_by_key(|it| it.record.len()).unwrap()
}

#[test]
fn what_is_mined_is_a_book_with_its_answers_well_ahead() {
    let output = arena("mine deep-sea --games 3 --each 1").output().unwrap();
    let book = read(&String::from_utf8(output.stdout).unwrap()).unwrap();
    assert!(!book.is_empty());
    assert!(book.iter().all(|it| it.choices[0].win - it.choices[1].win > 0.079));
}

#[test]
fn a_right_answer_holds_and_a_wrong_one_fails_the_command() {
    let mut entry = late_puzzle();
    let right = arena(&format!("verify deep-sea --only {}", entry.id)).output().unwrap();
    assert!(String::from_utf8_lossy(&right.stdout).contains("1 of 1 answers hold"));

    entry.choices.swap(0, 1);
    let wrong = verify("deep-sea", "wrong.jsonl", &serde_json::to_string(&entry).unwrap());
    assert!(complaint(&wrong).contains("BEATEN") && complaint(&wrong).contains("0 of 1"));
}

#[test]
fn a_book_that_cannot_be_verified_is_refused_with_the_cause() {
    let line = serde_json::to_string(&late_puzzle()).unwrap();
    let cases = [
        (verify("deep-sea", "empty.jsonl", ""), "it has no puzzles"),
        (verify("deep-sea", "cut.jsonl", &format!("{line}\n\n{{")), "line 3"),
        (verify("spill", "other-game.jsonl", &line), "is not a legal choice in this game"),
        (arena("verify deep-sea --only zz").output().unwrap(), "the book has no puzzle zz"),
    ];
    for (output, cause) in cases {
        assert!(complaint(&output).contains(cause), "{}", complaint(&output));
    }
}
