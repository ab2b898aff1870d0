//! The files in `golden/`, which every release must go on opening.

use std::fs;
use std::path::{Path, PathBuf};

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::notation::StepNames;
use tidetable_rules::record::Packed;
use tidetable_rules::spill::Spill;

use super::{Save, VERSION};
use crate::app::GAMES;
use crate::samples;
use crate::store::address::{Address, Purpose, Route, of_record};
use crate::store::{Formats, export};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("golden")
}

fn text(version: u8, file: &str) -> String {
    fs::read_to_string(root().join(version.to_string()).join(file)).unwrap()
}

fn games(version: u8) -> Vec<Packed> {
    samples::import(text(version, "games.json")).unwrap()
}

#[test]
fn every_versions_file_links_and_saves_hold_the_same_games() {
    for version in 1..=VERSION {
        let (games, links, saves) =
            (games(version), text(version, "links.txt"), text(version, "saves.txt"));
        let routes: Vec<_> =
            links.lines().map(|link| Address::parse(link, &GAMES).unwrap().route).collect();
        assert_eq!(routes, games.iter().cloned().map(Route::Shared).collect::<Vec<_>>());

        let saves: Vec<_> = saves.lines().map(|line| Save::from_text(line).unwrap()).collect();
        assert_eq!(saves.iter().map(|save| save.game.clone()).collect::<Vec<_>>(), games);
        assert!(saves.iter().all(|save| GAMES.summarise(&save.game) == Ok(save.summary)));
    }
}

#[test]
fn what_is_written_is_the_latest_version() {
    let games = games(VERSION);
    assert_eq!(export::write(&games, &GAMES), text(VERSION, "games.json"));
    let links: String = games.iter().map(|game| of_record(Purpose::Share, game) + "\n").collect();
    assert_eq!(links, text(VERSION, "links.txt"));
    for line in text(VERSION, "saves.txt").lines() {
        let (_, stamp) = line.rsplit_once(';').unwrap();
        assert_eq!(Save::from_text(line).unwrap().to_text(stamp.parse().unwrap()), line);
    }
}

#[test]
fn no_step_has_changed_its_name() {
    let files = [
        ("deep-sea-steps.txt", StepNames::of::<DeepSea>()),
        ("spill-steps.txt", StepNames::of::<Spill>()),
    ];
    for (file, names) in files {
        for line in text(1, file).lines() {
            let (code, name) = line.split_once(' ').unwrap();
            assert_eq!(names.code(name), code.parse().ok(), "{line}");
        }
    }
}
