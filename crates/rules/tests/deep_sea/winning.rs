//! The end of the game, and who wins it.

use tidetable_rules::deep_sea::{Level, Phase, Variants};
use tidetable_rules::{Game, Next};

use crate::table::{Table, seat};

fn short_game() -> Table {
    Table::with(2, Variants { short_game: true, ..Variants::default() })
}

fn shares(table: &Table) -> Vec<f32> {
    let Next::Over(shares) = table.next() else { panic!("the game is not over") };
    table.seats().map(|seat| shares.of(seat)).collect()
}

/// Each brings home a triangle. The diver who started boards first, so the other starts next.
const QUICK_DIVE: &str = "2 take, 2 take, up 6, up 6.";

#[test]
fn a_game_is_three_dives_and_the_highest_sum_wins() {
    let table = Table::new(2).run(QUICK_DIVE).run("=3 =0").run(QUICK_DIVE).run("=0 =2");
    assert_eq!(table.dive(), 3);
    let table = table.run(QUICK_DIVE).run("=1 =3");
    assert_eq!([table.score(seat(0)), table.score(seat(1))], [4, 5]);
    assert_eq!(table.score_in_dive(seat(1), 2), 2);
    assert_eq!((shares(&table), table.deciding_level()), (vec![0.0, 1.0], None));
}

#[test]
fn a_short_game_is_two_dives() {
    let table = short_game().run(QUICK_DIVE).run("=3 =0").run(QUICK_DIVE).run("=0 =2");
    assert_eq!(table.phase(), Phase::Over);
}

#[test]
fn a_tie_goes_to_the_higher_chips_and_not_to_the_first_seat() {
    let first_dive = "2 take, 6 take, up 6, up 6, 6. =3 =0";
    let table = short_game().run(first_dive).run("6, 2 take, 2 take, up 6, up 6, 6. =1 =4");
    assert_eq!([table.score(seat(0)), table.score(seat(1))], [4, 4]);
    assert_eq!((shares(&table), table.deciding_level()), (vec![0.0, 1.0], Some(Level::Square)));
    assert_eq!([table.rank(seat(0)), table.rank(seat(1))], [2, 1]);
}

#[test]
fn a_tie_falls_through_to_the_lowest_level() {
    let first_dive = "2 take, 2 take, up 6, up 3 take, 6. =2 =1 =1";
    let table = short_game().run(first_dive).run(QUICK_DIVE).run("=0 =0");
    assert_eq!((shares(&table), table.deciding_level()), (vec![0.0, 1.0], Some(Level::Triangle)));
}

#[test]
fn divers_who_are_level_in_everything_share_the_win() {
    let table = short_game().run(QUICK_DIVE).run("=3 =3").run(QUICK_DIVE).run("=1 =1");
    assert_eq!((shares(&table), table.deciding_level()), (vec![0.5, 0.5], None));
    assert_eq!([table.rank(seat(0)), table.rank(seat(1))], [1, 1]);
}
