//! Games that are taken up in the middle.

use tidetable_rules::deep_sea::{DeepSea, Heading, Impossible, Level, Phase, Place, Position};
use tidetable_rules::deep_sea::{Setup, SetupError, Tile, Treasure, Value};
use tidetable_rules::record::{Header, SetupCode};
use tidetable_rules::{Game, Record, Seat, seeded_draw};

use crate::conformance;

/// Every state of some random games that a position can stand for, with its setup.
fn met_in_play() -> Vec<(DeepSea, Setup)> {
    let mut met = Vec::new();
    for seed in 0..20 {
        let mut setup = Setup::new(2 + seed % 5);
        setup.variants.boost = seed % 2 == 1;
        for (game, _) in conformance::check::<DeepSea>(&setup, seed as u64, |_| {}).history() {
            if matches!(game.phase(), Phase::Declare | Phase::Search) {
                setup.position = Some(Position::of(&game));
                met.push((game, setup.clone()));
            }
        }
    }
    met
}

#[test]
fn every_position_of_real_play_is_accepted_and_comes_back_whole() {
    for (game, setup) in met_in_play() {
        assert_eq!(Setup::from_bytes(&setup.to_bytes()).as_ref(), Some(&setup));
        let taken_up = DeepSea::new(&setup).unwrap();
        assert_eq!(Position::of(&taken_up), Position::of(&game));
        assert!(taken_up.actions().eq(game.actions()));
    }
}

#[test]
fn a_position_with_changed_bytes_is_refused_or_plays_to_its_end() {
    let mut played = 0;
    for ((_, setup), seed) in met_in_play().into_iter().zip(0..) {
        let mut bytes = setup.to_bytes();
        let (place, value) = (seeded_draw(seed, 0) as usize, seeded_draw(seed, 1));
        let place = place % bytes.len();
        bytes[place] = if seed % 3 == 0 { value as u8 } else { value as u8 % 34 };
        if let Some(setup) = Setup::from_bytes(&bytes).filter(|it| DeepSea::new(it).is_ok()) {
            conformance::check::<DeepSea>(&setup, seed, |_| {});
            played += 1;
        }
    }
    assert!(played > 50, "{played}");
}

/// The first diver is at depth 20, with the first `load` treasures of the path.
fn laden(load: usize) -> Position {
    let mut position = Position::of(&DeepSea::new(&Setup::new(2)).unwrap());
    for tile in &mut position.path[..load] {
        position.divers[0].hand.extend(std::mem::replace(tile, Tile::Blank).treasure());
    }
    position.divers[0].place = Place::Water(20);
    Position { air: 10, ..position }
}

fn refusal(position: Position, boost: bool) -> Option<Impossible> {
    let mut setup = Setup::at(position);
    setup.variants.boost = boost;
    match DeepSea::new(&setup) {
        Err(SetupError::Position(why)) => Some(why),
        _ => None,
    }
}

#[test]
fn the_heaviest_load_cannot_stand_on_more_treasure() {
    for (boost, most) in [(false, 6), (true, 8)] {
        assert_eq!(refusal(laden(most - 1), boost), None);
        assert_eq!(refusal(laden(most), boost), Some(Impossible::Overloaded(Seat::FIRST)));
        let mut on_blank = laden(most);
        on_blank.divers[0].place = Place::Water(3);
        let mut setup = Setup::at(on_blank);
        setup.variants.boost = boost;
        (0..20).for_each(|seed| drop(conformance::check::<DeepSea>(&setup, seed, |_| {})));
    }
}

#[test]
fn an_impossible_position_says_what_is_wrong() {
    let (first, second) = (Seat::FIRST, Seat::FIRST.after(2));
    let zero = Value::new(0).unwrap();
    let bank = |position: &mut Position, count| {
        position.path.drain(2..2 + count);
        position.divers[1].banked = vec![zero; count];
    };
    let check = |edit: &dyn Fn(&mut Position), expected| {
        let mut position = laden(2);
        edit(&mut position);
        assert_eq!(refusal(position, false), Some(expected));
    };
    check(&|it| it.dive = 4, Impossible::Dive { most: 3 });
    check(&|it| it.air = 24, Impossible::Air { least: 0, most: 23 });
    check(&|it| (it.seat, it.air) = (second, 0), Impossible::Air { least: 1, most: 25 });
    check(
        &|it| it.path.push(Tile::Treasure(Treasure::chip(Level::Square))),
        Impossible::Chips { level: Level::Square, count: 9 },
    );
    check(&|it| bank(it, 3), Impossible::BankedThrice(zero));
    check(&|it| bank(it, 1), Impossible::TooEarly);
    check(&|it| it.path.push(Tile::Blank), Impossible::Blanks { blanks: 3, carried: 2 });
    check(&|it| it.divers[0].place = Place::Water(33), Impossible::OffPath(first));
    check(&|it| it.divers[1].place = Place::Water(20), Impossible::SharedTile(first, second));
    check(&|it| it.divers[0].place = Place::Waiting, Impossible::LadenInSubmarine(first));
    check(&|it| it.divers[0].place = Place::Aboard, Impossible::NoTurn);
    check(&|it| (it.seat, it.has_swum) = (second, true), Impossible::NothingToSearch);
    check(&|it| it.divers[1].place = Place::Aboard, Impossible::LastAboard);
}

#[test]
fn the_bytes_of_a_position_are_frozen() {
    let mut position = laden(1);
    position.path.drain(1..29);
    position.path[3] = Tile::Treasure(Treasure::stack([Level::Triangle, Level::Hexagon]).unwrap());
    position.divers[0].heading = Heading::Up;
    position.divers[1].banked.extend(Value::new(13));
    let expected = [2, 0, 0, 1, 10, 0, 0, 0, 4, 0, 4, 4, 21, 148, 1, 1, 0, 0, 0, 1, 13];
    assert_eq!(Setup::at(position).to_bytes(), expected);
}

#[test]
fn a_record_remembers_who_is_shown_the_odds() {
    let header = Header { odds_seats: Some(0b10), seed: Some(7), ..Header::for_people(2) };
    let record = Record::<DeepSea>::new(header, Setup::at(laden(2))).unwrap();
    assert_eq!(Record::unpack(&record.pack().to_string().parse().unwrap()), Ok(record));
}
