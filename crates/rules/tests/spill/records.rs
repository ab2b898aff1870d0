//! The codes and the seeded dice, which saved games and links depend on.

use tidetable_rules::record::{SetupCode, StepCode};
use tidetable_rules::spill::*;
use tidetable_rules::{Game, Record, Step, seeded_draw};

/// Reads a seeded game, and checks that it is written the same and would roll the same.
fn golden(text: &str) -> Record<Spill> {
    let record = Record::<Spill>::unpack(&text.trim_end().parse().unwrap()).unwrap();
    assert_eq!(record.pack().to_string(), text.trim_end());
    let chances = record.history().filter(|(_, step)| matches!(step, Step::Outcome(_)));
    for ((before, step), n) in chances.zip(0..) {
        let drawn = before.draw(seeded_draw(record.header().seed.unwrap(), n));
        assert_eq!(drawn.map(Step::Outcome), Some(step));
    }
    record
}

/// The ending and its turn, and the counts of removed dice, rescued and sick animals, and the bag.
fn result(game: &Spill) -> (Option<Ending>, u16, [u8; 4]) {
    let counts = [game.removed(), game.rescued().total(), game.sick_bay().total(), game.bag()];
    (game.ending(), game.turn(), counts)
}

#[test]
fn a_standard_game_replays_as_it_was_played() {
    let record = golden(include_str!("golden/standard.txt"));
    assert_eq!(record.setup(), &Setup::new(Difficulty::Medium));
    assert_eq!(result(record.state()), (Some(Ending::Goals), 18, [12, 21, 3, 20]));
}

#[test]
fn a_custom_game_replays_as_it_was_played() {
    use Specialist::{Biologist, Dispatcher, RiskEngineer, Technician};
    let mut setup = Setup::new(Difficulty::Medium);
    setup.specialists = [Dispatcher, Technician, RiskEngineer, Biologist];
    setup.quadrants.reverse();
    (setup.shuffled, setup.track_start) = (true, 7);
    setup.win_card = WinCardChoice::Named(WinCard::TheArk);
    let record = golden(include_str!("golden/custom.txt"));
    assert_eq!(record.setup(), &setup);
    assert_eq!(result(record.state()), (Some(Ending::SpillOuts), 10, [4, 23, 6, 17]));
}

#[test]
fn step_codes_never_change() {
    let line = |code| Some(format!("{code} {:?}\n", Step::<Spill>::from_code(code)?));
    let codes: String = (0..=u8::MAX).filter_map(line).collect();
    assert_eq!(codes, include_str!("golden/step-codes.txt"));
}

#[test]
fn setup_bytes_of_the_wrong_shape_are_refused() {
    let good = [0x00, 0x11, 0x22, 0x33, 0, 1, 0];
    assert_eq!(Setup::from_bytes(&good), Some(Setup::new(Difficulty::Easy)));
    assert_eq!(Setup::from_bytes(&good[..6]), None);
    for (place, byte) in [(0, 0x08), (1, 0x41), (4, 2), (5, 25)] {
        let mut bytes = good;
        bytes[place] = byte;
        assert_eq!(Setup::from_bytes(&bytes), None, "{bytes:?}");
    }
}
