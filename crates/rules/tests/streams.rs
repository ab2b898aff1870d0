//! Luck stays the same when choices differ.

#![cfg(test)]

use std::collections::BTreeMap;

use tidetable_rules::deep_sea::{self, DeepSea, Effect, Level};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::streams::{Fortune, Stream, Streams};
use tidetable_rules::{Game, Next, Record, Seat, Step, seeded_draw};

fn divers(seed: u64) -> Record<DeepSea> {
    let mut setup = deep_sea::Setup::new(2 + seed as usize % 5);
    setup.variants.boost = seed.is_multiple_of(3);
    Record::new(Header::for_people(setup.divers), setup).unwrap()
}

fn crew(seed: u64) -> Record<Spill> {
    let mut setup = spill::Setup::new(Difficulty::Easy);
    setup.shuffled = seed.is_multiple_of(2);
    Record::new(Header::for_people(spill::TEAM), setup).unwrap()
}

/// Plays to the end with the random choices that `chooser` seeds.
fn finish<G: Streams>(
    mut record: Record<G>,
    chooser: u64,
    chance: impl Fn(&Record<G>) -> Option<Step<G>>,
) -> Record<G> {
    while !matches!(record.state().next(), Next::Over(_)) {
        let step = chance(&record).unwrap_or_else(|| {
            let actions: Vec<_> = record.state().actions().collect();
            let bits = seeded_draw(chooser, record.steps().len() as u32);
            Step::Action(actions[bits as usize % actions.len()])
        });
        record.play(step, &mut ()).unwrap();
    }
    record
}

fn dealt<G: Streams>(table: &Record<G>, fortune: &Fortune<G>, chooser: u64) -> Record<G> {
    finish(table.clone(), chooser, |record| fortune.step(record))
}

/// Pairs of games with the same luck and other choices: from a seed, and from a game that had
/// ordinary dice.
fn pairs<G: Streams>(table: fn(u64) -> Record<G>) -> impl Iterator<Item = [Record<G>; 2]> {
    (0..25).flat_map(move |seed| {
        let table = table(seed);
        let seeded = Fortune::new(table.start(), seed);
        let ordinary = finish(table.clone(), seed, |record| {
            record.state().draw(seeded_draw(!seed, record.chance_count())).map(Step::Outcome)
        });
        let again = dealt(&table, &Fortune::of(&ordinary), seed + 100);
        [[seed, seed + 100].map(|chooser| dealt(&table, &seeded, chooser)), [ordinary, again]]
    })
}

fn drawn<G: Streams>(record: &Record<G>, stream: Stream) -> Vec<G::Outcome> {
    let from_stream = |(game, step): (G, _)| match step {
        Step::Outcome(outcome) if game.stream(outcome) == stream => Some(outcome),
        _ => None,
    };
    record.history().filter_map(from_stream).collect()
}

/// How many draws the two games have in common, all of which must be alike.
fn compare<G: Streams>(pair: &[Record<G>; 2], stream: Stream) -> usize {
    assert_ne!(pair[0].steps(), pair[1].steps());
    let [one, other] = pair.each_ref().map(|record| drawn(record, stream));
    let both = one.len().min(other.len());
    assert_eq!(one[..both], other[..both], "{stream:?}");
    both
}

#[test]
fn a_different_choice_leaves_every_seats_later_rolls_unchanged() {
    for pair in pairs(divers) {
        assert_eq!(compare(&pair, Stream::SetUp), 1);
        for seat in Seat::all(pair[0].state().seat_count()) {
            assert!(compare(&pair, Stream::Rolls(seat)) >= 3);
        }
    }
}

#[test]
fn a_different_choice_leaves_the_tower_the_weather_and_the_deck_unchanged() {
    let mut weathers = 0;
    for pair in pairs(crew) {
        assert!(compare(&pair, Stream::SetUp) >= 12);
        assert!(compare(&pair, Stream::Tower) >= 3);
        assert!(compare(&pair, Stream::Deck) >= 8);
        weathers += compare(&pair, Stream::Weather);
    }
    assert!(weathers > 25, "{weathers}");
}

/// The values of the chips that the first dive brought home, by the depth that they lay at. It is
/// worked out apart from the streams, and so leaves out what was ever dropped.
fn values_by_depth(record: &Record<DeepSea>) -> BTreeMap<u8, u8> {
    let mut effects = Vec::new();
    record.replay(record.steps().len(), &mut effects);
    let (mut hands, mut values) = (BTreeMap::<_, Vec<u8>>::new(), BTreeMap::new());
    for effect in effects {
        match effect {
            Effect::Took { seat, depth, .. } => hands.entry(seat.index()).or_default().push(depth),
            Effect::Banked { seat, value } => {
                values.insert(hands.get_mut(&seat.index()).unwrap().remove(0), value.points());
            }
            Effect::Dropped { .. } | Effect::PathClosed { .. } => break,
            _ => {}
        }
    }
    values
}

#[test]
fn a_chip_has_its_value_whoever_takes_it() {
    let (table, mut compared) = (divers(1), 0);
    let fortune = Fortune::new(table.start(), 5);
    let mut known = BTreeMap::new();
    for game in (0..150).map(|chooser| dealt(&table, &fortune, chooser)) {
        for (depth, value) in values_by_depth(&game) {
            compared += usize::from(known.contains_key(&depth));
            assert_eq!(*known.entry(depth).or_insert(value), value, "at depth {depth}");
        }
    }
    assert!(compared > 50 && known.len() > 5, "{compared} of {known:?}");
}

#[test]
fn a_chip_keeps_its_value_through_drops_and_sinking() {
    let mut compared = 0;
    for pair in pairs(divers) {
        let [one, other] = pair.map(|record| {
            let faces = drawn(&record, Stream::Pieces);
            DeepSea::turned(&record).into_iter().zip(faces).collect::<Vec<_>>()
        });
        for (piece, face) in &one {
            assert_eq!(one.iter().filter(|it| it.0 == *piece).count(), 1);
            assert!(piece.place < deep_sea::CHIPS / Level::ALL.len());
            if let Some((_, again)) = other.iter().find(|it| it.0 == *piece) {
                assert_eq!(face, again);
                compared += 1;
            }
        }
    }
    assert!(compared > 50, "{compared}");
}

fn comes_again<G: Streams>(table: fn(u64) -> Record<G>) {
    for [mut game, other] in pairs(table) {
        let fortune = Fortune::of(&game);
        assert!(fortune.brought(&game));
        let steps = game.steps().to_vec();
        game.truncate(0);
        let bot = Controller::Bot(Strength::Easy);
        game.edit_header(|header| header.players.iter_mut().for_each(|it| it.controller = bot));
        assert_eq!(dealt(&game, &fortune, 999).steps(), steps);
        assert!(!Fortune::new(other.start(), 12345).brought(&other));
    }
}

#[test]
fn any_game_comes_again_from_its_own_luck_and_choices() {
    comes_again(divers);
    comes_again(crew);
}

#[test]
fn the_bag_gives_weather_as_often_as_the_rules_say() {
    let (mut expected, mut seen) = (0.0, 0.0);
    let is_weather = |outcome| matches!(outcome, spill::Outcome::Weather(_));
    for [record, _] in pairs(crew) {
        for (game, step) in record.history().filter(|(game, _)| game.next() == Next::Chance) {
            let weight = |wanted| game.outcomes().filter(move |it| is_weather(it.0) == wanted);
            let [weather, other] = [true, false].map(|it| weight(it).map(|it| it.1).sum::<u32>());
            expected += f64::from(weather) / f64::from(weather + other);
            seen += f64::from(matches!(step, Step::Outcome(it) if is_weather(it)));
        }
    }
    assert!((seen - expected).abs() < 3.0 * f64::sqrt(expected), "{seen} for {expected}");
}
