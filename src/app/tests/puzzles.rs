use tidetable_rules::Record;
use tidetable_rules::deep_sea::DeepSea;

use crate::app::GAMES;
use crate::play::{chooser, latest_choice};
use crate::samples::deep_sea;
use crate::store::address::{Address, Puzzle, Route};

#[test]
fn a_puzzle_comes_back_from_its_address_whatever_its_author_wrote() {
    let question = "Up & away? 100% <b>“sure”</b> + &amp; 深海 (no).".to_owned();
    let comment = "a=b&embed=1\n#2!".to_owned();
    let puzzle = Puzzle { question, comment, ..Puzzle::new(&deep_sea(1), 30) };
    let address = Address::parse(&puzzle.fragment(), &GAMES).unwrap();
    assert_eq!((address.route, address.embedded), (Route::Puzzle(puzzle), false));
}

#[test]
fn a_puzzle_stops_at_the_latest_choice_and_gives_nothing_away() {
    let mut game = deep_sea(1);
    game.header.seed = Some(7);
    let record = Record::<DeepSea>::unpack(&game).unwrap();
    assert_eq!(latest_choice(&record, 0), None);
    for at in 10..=game.steps.len() {
        let puzzle = Puzzle::new(&game, latest_choice(&record, at).unwrap()).game;
        assert!(puzzle.steps.len() <= at && puzzle.header.seed.is_none());
        assert!(chooser(Record::<DeepSea>::unpack(&puzzle).unwrap().state()).is_some());
    }
}
