//! Games that are taken up in the middle.

use tidetable_rules::record::SetupCode;
use tidetable_rules::spill::*;
use tidetable_rules::{Game, Record, Seat, Step, seeded_draw};

use crate::conformance;
use crate::random_play::conserved;

fn played(seed: u64) -> Record<Spill> {
    let keenness = |action| match action {
        Action::Use { .. } | Action::Remove(_) => 200,
        Action::Rescue(_) | Action::Extra => 40,
        _ => 1,
    };
    conformance::check_keenly(&Setup::new(Difficulty::Easy), seed, |_| {}, keenness)
}

fn first_turn() -> Position {
    played(1).history().find_map(|(game, _)| Position::of(&game)).unwrap()
}

#[test]
fn every_position_of_a_real_game_is_possible_and_plays_on_as_that_game_did() {
    for record in (0..12).map(played) {
        let end = record.state();
        for (at, (game, _)) in record.history().enumerate() {
            let Some(position) = Position::of(&game) else { continue };
            let setup = Setup::at(position.clone()).unwrap();
            assert_eq!(Setup::from_bytes(&setup.to_bytes()).as_ref(), Some(&setup));
            let mut taken_up = Spill::new(&setup).unwrap();
            assert_eq!(Position::of(&taken_up), Some(position));
            assert_eq!((taken_up.seat(), taken_up.bag()), (game.seat(), game.bag()));
            assert!(taken_up.outcomes().eq(game.outcomes()));
            record.steps()[at..].iter().for_each(|&step| taken_up.play(step, &mut ()).unwrap());
            assert_eq!((taken_up.ending(), taken_up.rescued()), (end.ending(), end.rescued()));
        }
    }
}

#[test]
fn each_impossible_position_is_refused_for_its_reason() {
    let refusal = |edit: fn(&mut Position)| {
        let mut position = first_turn();
        edit(&mut position);
        Setup::at(position).unwrap_err()
    };
    assert_eq!(refusal(|it| it.track = 11), Impossible::OutOfRange);
    let twice = Impossible::SameSpecialist(Specialist::Vet);
    assert_eq!(refusal(|it| it.team[1].specialist = Specialist::Vet), twice);
    assert_eq!(refusal(|it| it.removed = 53), Impossible::Oil { count: 61 });
    assert_eq!(refusal(|it| (it.removed, it.falling) = (52, 5)), Impossible::Bag { left: 4 });
    assert_eq!(refusal(|it| it.pool = 1), Impossible::Pool);
    let rays = Impossible::Animals { species: Species::Ray, count: 7 };
    assert_eq!(refusal(|it| it.sick_bay[Species::Ray] = 1), rays);
    let rescued = Impossible::Rescued(Species::Ray);
    assert_eq!(refusal(|it| it.rescued_contaminated[Species::Ray] = 1), rescued);
    assert_eq!(refusal(|it| it.oil[0] = 2), Impossible::CleanUnderOil(Sector::FIRST));
    let unrolled = Impossible::Weather { kinds: 1, spent: 0 };
    assert_eq!(refusal(|it| it.team[0].sky = Sky::CLEAR.with(Weather::Fog)), unrolled);
    let proof = Impossible::Weatherproof(Seat::new(3).unwrap());
    assert_eq!(refusal(|it| it.team[3].sky = Sky::CLEAR.with(Weather::Fog)), proof);
    assert!(matches!(refusal(|it| it.cards[0] = it.cards[1]), Impossible::SameCard(_)));
    assert_eq!(refusal(|it| it.cards[0] = None), Impossible::EmptySlot);
    let unearned = Impossible::Cubes { placed: 1, earned: 0 };
    assert_eq!(refusal(|it| it.cards[0].as_mut().unwrap().cubes = 1), unearned);
}

#[test]
fn bytes_that_are_changed_at_random_are_refused_or_make_a_sound_game() {
    let (mut bytes, mut accepted) = (first_turn().to_bytes(), 0);
    for n in 0..1500 {
        let [place, value, shift, _] = seeded_draw(5, n).to_le_bytes();
        let mut changed = bytes.clone();
        changed[usize::from(place) % bytes.len()] = value >> (shift % 8);
        if let Some(setup) = Setup::from_bytes(&changed) {
            conformance::check::<Spill>(&setup, n.into(), conserved);
            (bytes, accepted) = (changed, accepted + 1);
        }
    }
    assert!(accepted > 200, "{accepted}");
    assert!((8..bytes.len()).all(|length| Setup::from_bytes(&bytes[..length]).is_none()));
}

#[test]
fn the_bytes_of_a_position_are_frozen() {
    let mut game = Spill::in_edition(1).unwrap()(&Setup::new(Difficulty::Hard)).unwrap();
    for n in 0..27 {
        let drawn = game.draw(seeded_draw(1, n)).map(Step::Outcome);
        let step = drawn.or(game.actions().next().map(Step::Action));
        game.play(step.unwrap(), &mut ()).unwrap();
    }
    let bytes = Position::of(&game).unwrap().to_bytes();
    let hex: String = bytes.iter().map(|byte| format!("{byte:02x}")).collect();
    assert_eq!(hex, include_str!("golden/position.txt").trim());
}
