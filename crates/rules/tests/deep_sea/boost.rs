//! The three dice of Boost.

use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, Effect, Illegal, Phase, Variants};

use crate::table::{Table, seat};

pub(crate) fn boost_table() -> Table {
    Table::with(2, Variants { boost: true, ..Variants::default() })
}

#[test]
fn each_game_takes_only_its_own_dice() {
    assert_eq!(Table::new(2).refusal("312"), Some(Illegal::WrongDice));
    assert_eq!(boost_table().run("on").refusal("4"), Some(Illegal::WrongDice));
    assert_eq!(Table::new(2).run("2 take, 2,").refusal("boost"), Some(Illegal::NoBoost));
}

#[test]
fn the_diver_chooses_two_dice_and_equal_sums_are_one_choice() {
    assert!(boost_table().run("312").actions().eq([3, 4, 5].map(Action::Keep)));
    assert!(boost_table().run("331").actions().eq([4, 6].map(Action::Keep)));
    assert_eq!(boost_table().run("331").refusal("keep7"), Some(Illegal::NoSuchPair));
    assert_eq!(boost_table().run("312 keep3,").depths(), [3, 0]);
}

#[test]
fn a_boost_costs_one_air_and_adds_all_three_dice_even_empty_handed() {
    let table = boost_table().run("boost 332,");
    assert_eq!((table.air(), table.depths()), (24, vec![8, 0]));
}

#[test]
fn a_boost_comes_after_the_direction_and_the_load_still_counts() {
    let table = boost_table().run("boost 332 take, 011 keep1, up-boost 312,");
    assert_eq!((table.air(), table.depths()[0]), (22, 3));
}

#[test]
fn a_boost_comes_before_the_roll() {
    assert_eq!(boost_table().run("312").refusal("boost"), Some(Illegal::NotNow));
}

#[test]
fn a_diver_turns_back_only_once() {
    let table = boost_table().run("boost 332 take, 011 keep1, up 011 keep2, 011 keep1,");
    assert_eq!(table.refusal("down"), Some(Illegal::AlreadyTurned));
}

/// Seat 0 carries one treasure and has just breathed the air down to 1.
fn with_one_air_left() -> Table {
    let table = boost_table().run("011 keep1 take, 011 keep1,");
    let table = table.run(&"boost 011, boost 011, ".repeat(7)).run("boost 011, 011 keep1,");
    assert_eq!((table.air(), table.seat()), (1, seat(0)));
    table
}

#[test]
fn a_boost_that_takes_the_last_air_makes_it_the_last_turn() {
    let table = with_one_air_left().run("boost");
    assert_eq!(table.effects.last(), Some(&Effect::LastTurn { seat: seat(0) }));
    assert_eq!(table.run("011,").dive(), 2);
}

#[test]
fn there_is_no_boost_without_air() {
    let table = with_one_air_left().run("011 keep1, 011 keep1,");
    assert_eq!((table.air(), table.phase()), (0, Phase::Declare));
    assert_eq!(table.refusal("boost"), Some(Illegal::NoAir));
}
