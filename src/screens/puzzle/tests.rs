use tidetable_rules::deep_sea::DeepSea;

use super::*;
use crate::store::address::{Address, Route};
use crate::store::export::samples::deep_sea;

#[test]
fn a_puzzle_comes_back_from_its_address_whatever_its_author_wrote() {
    let question = "Up & away? 100% <b>“sure”</b> + &amp; 深海 (no).".to_owned();
    let puzzle = Puzzle {
        question,
        comment: "a=b&embed=1\n#2!".into(),
        ..Puzzle::at(&deep_sea(1), 30).unwrap()
    };
    let address = Address::parse(&puzzle.fragment()).unwrap();
    assert_eq!((address.route, address.embedded), (Route::Puzzle(puzzle), false));
}

#[test]
fn a_puzzle_stops_at_the_latest_choice_and_gives_nothing_away() {
    let mut game = deep_sea(1);
    game.header.seed = Some(7);
    assert_eq!(Puzzle::at(&game, 0), None);
    for at in 10..=game.steps.len() {
        let puzzle = Puzzle::at(&game, at).unwrap().game;
        assert!(puzzle.steps.len() <= at && puzzle.header.seed.is_none());
        assert!(chooser(Record::<DeepSea>::unpack(&puzzle).unwrap().state()).is_some());
    }
}
