use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};

use super::games::{Finished, Opposition, best, wins};
use crate::screens::review::tests::played;
use crate::table::new_game;

const EASY: Option<Strength> = Some(Strength::Easy);

fn dive(seats: &[Option<Strength>], seed: u64) -> (Packed, bool, u16) {
    let record = played::<DeepSea>(Setup::new(seats.len()), seats, seed);
    (record.pack(), record.state().rank(Seat::FIRST) == 1, record.state().score(Seat::FIRST))
}

#[test]
fn wins_are_counted_by_the_toughest_opponent_and_the_size_of_the_table() {
    let tables =
        [&[EASY, EASY, Some(Strength::Medium)][..], &[EASY, EASY], &[EASY, EASY], &[EASY, EASY]];
    let dives: Vec<_> =
        tables.into_iter().zip(0..).map(|(seats, seed)| dive(seats, seed)).collect();
    let games: Vec<_> = dives.iter().filter_map(|(game, ..)| Finished::of(game.clone())).collect();
    let won = |dives: &[(Packed, bool, u16)]| dives.iter().filter(|dive| dive.1).count() as u32;
    let rows: Vec<_> =
        wins(&games).into_iter().map(|(it, played, won)| (it.name(), played, won)).collect();
    assert_eq!(
        rows,
        [
            ("One easy bot".into(), 3, won(&dives[1..])),
            ("2 bots, up to medium".into(), 1, won(&dives[..1]))
        ]
    );

    let mut scores: Vec<_> = dives.iter().map(|dive| dive.2).collect();
    scores.sort_by(|one, other| other.cmp(one));
    assert_eq!(best(&games, 2).iter().map(|game| game.score).collect::<Vec<_>>(), scores[..2]);
}

#[test]
fn only_a_game_that_a_person_played_from_the_start_counts() {
    let (mut game, ..) = dive(&[EASY, EASY], 1);
    assert_eq!(Finished::of(new_game::play_on(&game, game.steps.len())), None);
    game.header.players[0].controller = Controller::Bot(Strength::Easy);
    assert_eq!(Finished::of(game), None);
}

#[test]
fn a_lost_spill_is_no_best_game() {
    let record = played::<Spill>(spill::Setup::new(Difficulty::Hard), &[None; 4], 1);
    let games = [Finished::of(record.pack()).unwrap()];
    assert_eq!(wins(&games), [(Opposition::Rig(Some(Difficulty::Hard)), 1, 0)]);
    assert_eq!(games[0].win_card, record.state().win_card());
    assert!(best(&games, 3).is_empty());
}
