//! Numbers that follow from the rules, worked out here through the engine.

use tidetable_rules::deep_sea::{Effect, Heading, Outcome, Phase, Roll};
use tidetable_rules::{Game, Weight};

use crate::boost::boost_table;
use crate::table::{Table, seat};

fn mean(table: &Table, of: impl Fn(Roll) -> f64) -> f64 {
    let total: Weight = table.rolls().iter().map(|&(_, weight)| weight).sum();
    let weighted = table.rolls().iter().map(|&(roll, weight)| of(roll) * f64::from(weight));
    weighted.sum::<f64>() / f64::from(total)
}

/// Seat 0 has taken `load` treasures, and seat 1 is aboard.
fn laden(load: usize) -> Table {
    let table = Table::new(2).run("6, 2 take, 2, up 6,");
    (0..load).fold(table, |table, load| table.run(&format!("{} take,", (load + 1).max(2))))
}

#[test]
fn the_mean_move_falls_with_the_load() {
    let expected = [4.0, 3.0, 2.0, 10.0 / 9.0, 4.0 / 9.0, 1.0 / 9.0, 0.0];
    for (load, expected) in expected.into_iter().enumerate() {
        let table = laden(load);
        let reached = |roll: Roll| table.destination(seat(0), Heading::Down, roll.total());
        let moved = mean(&table, |roll| f64::from(reached(roll) - table.depths()[0]));
        assert!((moved - expected).abs() < 1e-9, "load {load} moves {moved}");
    }
}

#[test]
fn boost_dice_give_4_375_for_the_best_pair_and_5_boosted() {
    assert_eq!(mean(&boost_table(), |roll| roll.pair_sums().max().unwrap().into()), 4.375);
    assert_eq!(mean(&boost_table(), |roll| roll.total().into()), 5.0);
}

#[test]
fn each_roll_is_drawn_as_often_as_its_weight_says() {
    for table in [Table::new(2), boost_table().run("on")] {
        let tickets: Vec<Outcome> = table
            .outcomes()
            .flat_map(|(outcome, weight)| std::iter::repeat_n(outcome, weight as usize))
            .collect();
        let width = u32::MAX / tickets.len() as u32;
        for (ticket, at) in tickets.into_iter().zip(0..) {
            assert_eq!(table.draw(at * width + width / 2), Some(ticket));
        }
    }
}

fn chance_home(table: &Table, rolls: u8) -> f64 {
    if table.diver(seat(0)).is_aboard() || rolls == 0 {
        return table.diver(seat(0)).is_aboard().into();
    }
    mean(table, |roll| chance_home(&table.clone().run(&format!("{},", roll.total())), rolls - 1))
}

#[test]
fn a_lone_diver_gets_home_as_often_as_the_table_says() {
    let journeys = [
        ("6, 2 take, 2 take, up 6,", (1, 3, 8), 0.7695),
        ("6, 2 take, 6 take, up 6,", (1, 4, 12), 0.5844),
        ("6, 2 take, 6, up 6, 4 take,", (1, 6, 16), 0.8100),
        ("6 take, 2 take, 3 take, up 6,", (2, 4, 8), 0.5844),
        ("6, 2 take, 4 take, up 6, 3 take,", (2, 6, 12), 0.5694),
        ("2 take, 6 take, 2 take, up 6, 3 take, 6,", (3, 4, 4), 0.6667),
        ("6 take, 2 take, 2 take, up 6, 3 take,", (3, 6, 8), 0.3577),
    ];
    for (dive, (load, rolls, depth), expected) in journeys {
        let table = Table::new(2).run(dive).run("up");
        assert_eq!((table.diver(seat(0)).load(), table.depths()), (load, vec![depth, 0]));
        let chance = chance_home(&table, rolls);
        assert!((chance - expected).abs() < 0.000_05, "{dive} gives {chance}");
    }
}

#[test]
fn a_load_can_reach_six_and_then_the_diver_cannot_move() {
    let table = laden(6);
    assert_eq!(table.diver(seat(0)).load(), 6);
    assert_eq!(table.destination(seat(0), Heading::Up, 6), table.depths()[0]);
}

#[test]
fn a_load_can_reach_seven_with_boost() {
    let first = boost_table().run("332 keep6 take, 011 keep1 take, 332 keep6 take, up 332 keep6,");
    let six = first.run(&"332 keep6 take, ".repeat(4));
    let seven = six.run("boost 332 take,");
    assert!(seven.effects.contains(&Effect::Breathed { seat: seat(0), load: 7, air: 0 }));
}

#[test]
fn a_game_can_pass_450_turns() {
    let mut table = Table::with(6, boost_table().variants());
    while table.phase() != Phase::Over {
        // In single file, so that nobody gains by jumping.
        table = table.run("332 keep6, 332 keep5, 331 keep4, 312 keep3, 011 keep2, 011 keep1,");
        table = table.until_dive_ends("011 keep1,");
    }
    let turns = table.effects.iter().filter(|effect| matches!(effect, Effect::Breathed { .. }));
    assert!(turns.count() > 450);
}
