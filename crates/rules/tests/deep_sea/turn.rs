//! The start of a game, and the four steps of a turn.

use tidetable_rules::deep_sea::{Action, DeepSea, Effect, Heading, HouseRule, Illegal, Outcome};
use tidetable_rules::deep_sea::{Phase, Place, Setup, SetupError, Tile, Variants};
use tidetable_rules::{Game, Step};

use crate::table::{Table, house, seat};

#[test]
fn the_path_starts_as_eight_chips_of_each_level() {
    let levels = ["1 ", "2 ", "3 ", "4 "].map(|level| level.repeat(8)).concat();
    assert_eq!(Table::new(2).path_from(1), levels.trim_end());
}

#[test]
fn a_game_is_for_two_to_six_divers() {
    assert_eq!(DeepSea::new(&Setup::new(1)), Err(SetupError::Divers(1)));
    assert_eq!(DeepSea::new(&Setup::new(7)), Err(SetupError::Divers(7)));
}

#[test]
fn the_starter_is_drawn_evenly_unless_named() {
    let mut setup = Setup::new(3);
    let mut game = DeepSea::new(&setup).unwrap();
    assert!(game.outcomes().eq((0..3).map(|at| (Outcome::Starter(seat(at)), 1))));
    game.play(Step::Outcome(Outcome::Starter(seat(2))), &mut ()).unwrap();

    setup.starter = Some(seat(2));
    assert_eq!(DeepSea::new(&setup), Ok(game));
    setup.starter = Some(seat(3));
    assert_eq!(DeepSea::new(&setup), Err(SetupError::Starter));
}

#[test]
fn air_starts_at_25_or_at_20_when_thin() {
    let thin = Variants { thin_air: true, ..Variants::default() };
    assert_eq!((Table::new(2).air(), Table::with(2, thin).air()), (25, 20));
    assert_eq!(Table::with(2, thin).run("2 take, 2 take, up 6, up 6. =0 =0").air(), 20);
}

#[test]
fn a_diver_breathes_their_load_before_choosing() {
    let table = Table::new(2).run("2 take, 6,");
    assert_eq!((table.air(), table.phase()), (24, Phase::Declare));
    assert_eq!(table.run("2 take, 6,").air(), 22);
}

#[test]
fn an_empty_handed_diver_may_not_turn_back() {
    assert_eq!(Table::new(2).run("4, 4,").phase(), Phase::Roll { boosted: false });
    let boost = Table::with(2, Variants { boost: true, ..Variants::default() });
    assert_eq!(boost.run("312 keep4, 312 keep4,").refusal("up"), Some(Illegal::EmptyHanded));
}

#[test]
fn free_turn_lets_an_empty_handed_diver_turn_once_in_the_water() {
    let table = Table::with(2, house(HouseRule::FreeTurn));
    assert_eq!(table.phase(), Phase::Roll { boosted: false });
    assert!(table.run("4, 4, up 4,").diver(seat(0)).is_aboard());
}

#[test]
fn a_diver_facing_up_is_not_asked_the_way() {
    let table = Table::new(2).run("6 take, 2, up 2, 2,");
    assert_eq!((table.seat(), table.phase()), (seat(0), Phase::Roll { boosted: false }));
}

#[test]
fn divers_are_jumped_and_not_counted() {
    assert_eq!(Table::new(4).run("2, 2, 2, 3,").depths(), [2, 3, 4, 6]);
    assert_eq!(Table::new(3).run("6 take, 5, 4, up 2,").depths(), [3, 5, 4]);
}

#[test]
fn blanks_are_counted() {
    assert_eq!(Table::new(2).run("2 take, 6, 4, 2, up 5,").depths(), [1, 9]);
}

#[test]
fn a_roll_below_the_load_stays_put_and_still_searches() {
    let table = Table::new(2).run("2 take, 6, 2 take, 2, 3 take, 2, 2");
    assert_eq!((table.depths()[0], table.phase()), (4, Phase::Search));
}

/// Seat 0 is on the last tile and seat 1 just above it, both empty-handed, and seat 0 is to search.
fn at_the_bottom() -> Table {
    Table::new(2).run("6, 6, 5, 5, 5, 5, 5, 5, 5, 4, 6")
}

#[test]
fn a_diver_stops_at_the_end_of_the_path_and_never_bounces() {
    let table = Table::new(2).run("6, 2, 6, 2, 6, 2, 6, 2, 6, 2, 6 take, 2,");
    assert_eq!(table.depths()[0], 32);
    assert_eq!(table.run("6,").depths()[0], 32);
}

#[test]
fn the_end_of_the_path_is_the_deepest_free_tile() {
    assert_eq!(at_the_bottom().run("take, 6 take, 6, 6,").depths(), [32, 31]);
}

#[test]
fn an_empty_handed_diver_at_the_end_must_turn_back() {
    let table = at_the_bottom().run("pass, 6,");
    assert_eq!(table.effects.last(), Some(&Effect::TurnedBack { seat: seat(0), forced: true }));
}

#[test]
fn an_empty_handed_diver_must_turn_back_if_the_deeper_tiles_are_occupied() {
    let table = at_the_bottom().run("take, 6, 6,");
    assert_eq!(table.depths(), [32, 31]);
    assert_eq!(table.diver(seat(1)).heading(), Heading::Up);
}

#[test]
fn reaching_or_passing_the_submarine_boards_with_no_search() {
    for roll in ["up 4", "up 6"] {
        let table = Table::new(2).run("3 take, 6,").run(roll);
        assert_eq!(table.diver(seat(0)).place(), Place::Aboard);
        assert_eq!((table.seat(), table.refusal("pass")), (seat(1), Some(Illegal::NotNow)));
    }
}

#[test]
fn turns_skip_those_aboard_who_use_no_air() {
    let table = Table::new(3).run("2 take, 6, 6, up 6, 2, 2,");
    assert_eq!((table.seat(), table.air()), (seat(1), 24));
}

#[test]
fn taking_moves_the_chip_and_leaves_a_blank() {
    let table = Table::new(2).run("2 take,");
    assert_eq!((table.tile(2), table.diver(seat(0)).load()), (Some(Tile::Blank), 1));
}

#[test]
fn dropping_moves_the_chosen_treasure_onto_a_blank_for_anyone_to_take() {
    let table = Table::new(2).run("6 take, 2, 5 take, 2, up 6");
    assert!(table.actions().eq([Action::Drop(0), Action::Drop(1), Action::Pass]));
    assert_eq!(table.refusal("take"), Some(Illegal::NothingToTake));
    let table = table.run("drop1,");
    assert!(table.path_from(5).starts_with("1 2 1 1 2 _ 2"));
    let table = table.run("2, 2, 2, 2, 2,");
    assert_eq!(table.diver(seat(0)).load(), 1);
    let taken = Table::new(2).run("4 take, 2, 2 take, 6, 2 drop0, 2 take, 2 take,");
    assert_eq!(taken.diver(seat(0)).load(), 2);
}

#[test]
fn nothing_is_dropped_on_a_treasure() {
    assert_eq!(Table::new(2).run("2 take, 6, 3").refusal("drop0"), Some(Illegal::TileNotBlank));
}

#[test]
fn alike_treasures_are_one_choice() {
    let table = Table::new(2).run("2 take, 6, 2 take, 6, 2");
    assert!(table.actions().eq([Action::Drop(0), Action::Pass]));
}

#[test]
fn a_diver_who_has_dropped_everything_keeps_going_up_and_boards() {
    let table = Table::new(2).run("6 take, 2 take, up 2, 6, 4 drop0, 2, 2");
    assert_eq!(table.diver(seat(0)).load(), 0);
    assert!(table.diver(seat(0)).is_aboard());
}
