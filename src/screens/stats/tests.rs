use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};

use super::finished::{Played, best, finished, wins};
use crate::games::{deep_sea, spill as spill_game};
use crate::play::new_game;
use crate::samples::played;
use crate::store::saves::{Claim, Save};

const EASY: Option<Strength> = Some(Strength::Easy);

fn claimed(game: &Packed, claim: Claim, named: Option<Seat>) -> Vec<Played> {
    let mut save = Save::fresh(game.clone(), Default::default());
    save.notes.claim = claim;
    Vec::from_iter(Played::of(save, named))
}

fn here(game: &Packed) -> Vec<Played> {
    claimed(game, Claim::default(), None)
}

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
    let records: Vec<_> = dives.iter().flat_map(|(game, ..)| here(game)).collect();
    let games = finished(&records, deep_sea::stats::standing);
    let won = |dives: &[(Packed, bool, u16)]| dives.iter().filter(|dive| dive.1).count() as u32;
    let rows: Vec<_> =
        wins(&games).into_iter().map(|(it, (played, won))| (&*it.name, played, won)).collect();
    assert_eq!(
        rows,
        [("One easy bot", 3, won(&dives[1..])), ("2 bots, up to medium", 1, won(&dives[..1]))]
    );

    let mut scores: Vec<_> = dives.iter().map(|dive| Some(i32::from(dive.2))).collect();
    scores.sort_by(|one, other| other.cmp(one));
    assert_eq!(
        best(&games, 2).iter().map(|game| game.standing.merit).collect::<Vec<_>>(),
        scores[..2]
    );
}

#[test]
fn only_a_game_that_a_person_played_from_the_start_counts() {
    let (mut game, ..) = dive(&[EASY, EASY], 1);
    let count = |game| finished(&here(&game), deep_sea::stats::standing).len();
    assert_eq!(count(game.clone()), 1);
    assert_eq!(count(new_game::play_on(&game, game.steps.len())), 0);
    game.header.players[0].controller = Controller::Bot(Strength::Easy);
    assert_eq!(count(game), 0);
}

#[test]
fn the_seat_that_counts_is_the_claimed_one_or_else_the_named_one_or_else_the_first() {
    let (mut game, ..) = dive(&[EASY, EASY], 1);
    game.header.players[1].controller = Controller::Person;
    let (first, second) = (Some(Seat::FIRST), Seat::new(1));
    let counted = |seats, is_reseated, named| {
        let games = claimed(&game, Claim { seats, is_reseated, received: 0 }, named);
        finished(&games, deep_sea::stats::standing).first().map(|game| game.own[0])
    };
    assert_eq!(counted(Some(0b10), false, first), second);
    assert_eq!(counted(None, false, second), second);
    assert_eq!(counted(None, false, None), first);
    assert_eq!(counted(Some(0), false, first), None);
    assert_eq!(counted(None, true, first), None);
}

#[test]
fn a_lost_spill_is_no_best_game() {
    let record = played::<Spill>(spill::Setup::new(Difficulty::Hard), &[None; 4], 1);
    let games = finished(&here(&record.pack()), spill_game::stats::standing);
    let rows: Vec<_> = wins(&games).into_iter().map(|(it, row)| (&*it.name, row)).collect();
    assert_eq!(rows, [("Hard", (1, 0))]);
    assert!(best(&games, 3).is_empty());
}
