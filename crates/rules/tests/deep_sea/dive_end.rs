//! Running out of air, banking, sinking, and who starts next.

use tidetable_rules::Game;
use tidetable_rules::deep_sea::Variants;
use tidetable_rules::deep_sea::{Action, Effect, HouseRule, Illegal, Level, Outcome, Phase, Place};

use crate::table::{Table, house, seat};

/// Seat 0 holds two triangles at depth 3, and has just breathed the last of the air.
fn last_breath() -> Table {
    let table = Table::new(2).run("2 take, 6, 2 take, 2,").run(&"2, 2, ".repeat(11));
    assert_eq!((table.air(), table.seat(), table.dive()), (0, seat(0), 1));
    table
}

#[test]
fn the_turn_that_empties_the_tank_is_played_to_its_end() {
    assert!(last_breath().effects.contains(&Effect::LastTurn { seat: seat(0) }));
    assert_eq!(last_breath().run("up 5 =3 =2").score(seat(0)), 5);
    assert_eq!(last_breath().run("3 take").path_from(30), "111");
    assert_eq!(last_breath().run("2 drop0").path_from(32), "1");
}

#[test]
fn the_dive_ends_at_exactly_no_air() {
    let table = last_breath().run("2,");
    assert!(table.effects.contains(&Effect::Breathed { seat: seat(0), load: 2, air: 2 }));
    assert!(table.effects.contains(&Effect::DiveEnded { dive: 1, out_of_air: true }));
}

#[test]
fn the_dive_goes_on_with_one_air() {
    let table = Table::new(2).run("2 take, 6, 2, 2, 2 take, 2,").run(&"2, 2, ".repeat(10));
    assert_eq!(table.air(), 1);
    assert_eq!(table.run("2, 2,").dive(), 1);
}

#[test]
fn an_empty_handed_diver_who_drowns_adds_no_tile() {
    assert_eq!(last_breath().run("2,").path_from(30), "4 11");
}

fn everyone_home() -> Table {
    Table::new(2).run("2 take, 2 take, up 6, up 6.")
}

#[test]
fn blanks_go_also_when_everyone_got_home() {
    let table = everyone_home().run("=3 =1");
    assert!(table.effects.contains(&Effect::DiveEnded { dive: 1, out_of_air: false }));
    assert_eq!((table.path().len(), table.path_from(1).contains('_')), (30, false));
}

#[test]
fn the_next_dive_starts_afresh_and_banked_chips_cost_no_air() {
    let table = everyone_home().run("=3 =1");
    assert!(table.divers().iter().all(|diver| diver.place() == Place::Waiting));
    let table = table.run("2, 2, 2, 2,");
    assert_eq!((table.dive(), table.air(), table.depths()), (2, 25, vec![6, 5]));
}

#[test]
fn a_banked_value_does_not_turn_up_again() {
    let weights = |table: &Table| -> Vec<_> {
        let points =
            |outcome| if let Outcome::Reveal(value) = outcome { value.points() } else { 99 };
        table.outcomes().map(|(outcome, weight)| (points(outcome), weight)).collect()
    };
    assert_eq!(weights(&everyone_home().run("=3")), [(0, 2), (1, 2), (2, 2), (3, 1)]);
    let table = everyone_home().run("=3 =3 2 take, 2 take, up 6, up 6.");
    assert_eq!(weights(&table), [(0, 2), (1, 2), (2, 2)]);
    assert_eq!(table.refusal("=3"), Some(Illegal::ImpossibleValue));
    assert_eq!(table.refusal("=4"), Some(Illegal::ImpossibleValue));
}

#[test]
fn a_face_down_value_cannot_leak_since_the_state_has_none() {
    let drowned = last_breath().run("2,");
    let mut values = Level::ALL.into_iter().flat_map(Level::values);
    assert!(values.all(|value| drowned.unseen(value) == 2));
    assert_eq!(everyone_home().outcomes().count(), 4);
}

/// Seat 0 drowns with two squares at depth 15, and seat 1 with two triangles at depth 3.
fn both_drown(variants: Variants) -> Table {
    Table::with(2, variants).run("6, 2 take, 6 take, 2 take, 4 take,").until_dive_ends("2,")
}

#[test]
fn the_nearest_diver_sinks_first_and_a_stack_is_filled_whoever_owns_the_chips() {
    assert_eq!(both_drown(Variants::default()).path_from(28), "4 112 2");
}

#[test]
fn deepest_sinks_reverses_the_order() {
    assert_eq!(both_drown(house(HouseRule::DeepestSinks)).path_from(28), "4 221 1");
}

/// In the second dive seat 0 takes the stack `112`, and leaves a lone `2` at the end of the path.
fn with_a_stack() -> Table {
    let table = both_drown(Variants::default()).run("6, 2, 6, 2, 6, 2, 6, 2, 5 take, 2,");
    assert_eq!(table.diver(seat(0)).chips().count(), 3);
    table
}

#[test]
fn a_stack_weighs_one() {
    let table = with_a_stack();
    assert_eq!((table.air(), table.diver(seat(0)).load()), (24, 1));
    assert_eq!(table.run("up 4,").depths()[0], 26);
}

#[test]
fn a_stack_is_split_to_sink_and_the_first_chip_starts_a_new_stack() {
    let table = with_a_stack().run("up 2 take,").until_dive_ends("2,");
    assert_eq!(table.seat(), seat(0));
    assert_eq!(table.run("sink2 sink4").path_from(27), "4 2 241 1");
}

/// Seat 0 drowns with the chips 1, 2, 2 and 3.
fn mixed_hand_drowns(table: Table) -> Table {
    table.run("6 take, 2, 6 take, 2, 6 take, 2, 6 take, 2,").until_dive_ends("2,")
}

#[test]
fn the_owner_orders_the_chips_while_they_differ_and_span_stacks() {
    let table = mixed_hand_drowns(Table::new(2));
    assert!(
        table.actions().eq([Level::Triangle, Level::Square, Level::Pentagon].map(Action::Sink))
    );
    assert_eq!(table.refusal("sink4"), Some(Illegal::NotCarried));
    assert_eq!(table.clone().run("sink2 sink2 sink3").path_from(29), "223 1");
    assert_eq!(table.run("sink3 sink1").path_from(29), "312 2");
}

#[test]
fn no_order_is_asked_for_chips_that_fit_one_stack() {
    let table = Table::new(2).run("6 take, 2, 6 take, 2,").until_dive_ends("2,");
    assert_eq!((table.dive(), table.path_from(31)), (2, "12".to_owned()));
}

#[test]
fn no_order_is_asked_for_after_the_last_dive() {
    let short = Variants { short_game: true, ..Variants::default() };
    let second_dive = Table::with(2, short).run("2 take, 2 take, 2, up 6, up 6. =0 =0");
    assert_eq!(mixed_hand_drowns(second_dive).phase(), Phase::Over);
}

#[test]
fn the_last_to_board_starts_the_next_dive() {
    assert_eq!(everyone_home().run("=0 =0").seat(), seat(1));
    assert_eq!(one_boards_and_two_drown(Variants::default()).seat(), seat(0));
}

#[test]
fn the_deepest_starts_if_nobody_boarded() {
    assert_eq!(both_drown(Variants::default()).seat(), seat(0));
    assert_eq!(last_breath().run("2,").seat(), seat(1));
}

/// Seat 0 boards, and seat 2 drowns deeper than seat 1.
fn one_boards_and_two_drown(variants: Variants) -> Table {
    let table = Table::with(3, variants).run("2 take, 2 take, 6 take, up 6, 2 take, 2 take,");
    let table = table.until_dive_ends("2,").run("=0 sink1");
    assert_eq!(table.dive(), 2);
    table
}

#[test]
fn deepest_starts_prefers_the_deepest_stranded_diver() {
    let rule = house(HouseRule::DeepestStarts);
    assert_eq!(one_boards_and_two_drown(rule).seat(), seat(2));
    assert_eq!(Table::with(2, rule).run("2 take, 2 take, up 6, up 6. =0 =0").seat(), seat(1));
}
