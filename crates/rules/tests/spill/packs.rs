//! Games with any pack that passes: none panics, hangs or overflows, and a record holds its pack.

use tidetable_rules::record::{Header, SetupCode};
use tidetable_rules::spill::*;
use tidetable_rules::{Game, Record, Step, seeded_draw};

use crate::conformance;
use crate::random_play::conserved;
use crate::wild::{self, edited};

/// Leans towards the work that earns cubes and spends them.
fn keenness(action: Action) -> usize {
    match action {
        Action::Use { .. } | Action::Remove(_) => 60,
        Action::Rescue(_) | Action::Extra | Action::Stem => 15,
        _ => 1,
    }
}

/// A whole game, quicker than [`conformance`] plays one. It picks only among the keenest actions.
fn play(setup: &Setup, seed: u64, keenness: fn(Action) -> usize) -> Record<Spill> {
    let mut record = Record::<Spill>::new(Header::for_people(TEAM), setup.clone()).unwrap();
    for bits in (0..).map(|n| seeded_draw(seed, n)) {
        let game = record.state();
        let keenest = game.actions().map(keenness).max();
        let actions: Vec<_> = game.actions().filter(|&it| Some(keenness(it)) == keenest).collect();
        let action = actions.get(bits as usize % actions.len().max(1)).copied();
        let Some(step) = action.map(Step::Action).or(game.draw(bits).map(Step::Outcome)) else {
            break;
        };
        record.play(step, &mut ()).unwrap();
    }
    assert!(record.state().ending().is_some(), "stuck in {:?}", record.state());
    record
}

#[test]
fn random_packs_conform() {
    for seed in 0..40 {
        conformance::check_keenly::<Spill>(&wild::setup(seed), seed, conserved, keenness);
    }
}

#[test]
fn random_packs_play_to_an_end_and_can_be_shown_and_taken_up() {
    play_random_packs(400);
}

#[test]
#[ignore = "takes a minute"]
fn ten_thousand_random_packs() {
    play_random_packs(10_000);
}

fn play_random_packs(count: u64) {
    for seed in 0..count {
        let record = play(&wild::setup(seed), seed, keenness);
        let (mut picture, mut effects) = (Picture::of(record.start()), Vec::new());
        let end = record.replay(record.steps().len(), &mut effects);
        effects.into_iter().for_each(|effect| picture.follow(effect));
        assert_eq!((picture.sea(), picture.cards()), (end.sea(), end.cards()));
        assert_eq!((picture.bag(), picture.stem()), (end.bag(), end.stem()));
        conserved(&end);

        for (game, _) in record.history().step_by(41) {
            for payment in Sector::all().filter_map(|to| game.sail_and(Action::Remove(to)).ok()) {
                let mut game = game.clone();
                payment
                    .actions
                    .iter()
                    .for_each(|&it| game.play(Step::Action(it), &mut ()).unwrap());
            }
            let Some(position) = Position::of(&game) else { continue };
            let setup = Setup::at(position).unwrap();
            assert_eq!(Setup::from_bytes(&setup.to_bytes()).as_ref(), Some(&setup));
            assert!(Spill::new(&setup).unwrap().actions().eq(game.actions()));
        }
    }
}

#[test]
fn bytes_that_are_changed_at_random_are_refused_or_make_a_sound_game() {
    let mut accepted = 0;
    for seed in 0..30 {
        let start = wild::setup(seed);
        let position = play(&start, seed, keenness).history().find_map(|it| Position::of(&it.0));
        let bytes = if seed % 2 == 0 { start.to_bytes() } else { position.unwrap().to_bytes() };
        for n in 0..60 {
            let [high, low, value, shift] = seeded_draw(seed, n).to_le_bytes();
            let mut changed = bytes.clone();
            changed[usize::from(u16::from_be_bytes([high, low])) % bytes.len()] =
                value >> (shift % 8);
            assert_eq!(Setup::from_bytes(&bytes[..usize::from(high).min(bytes.len() / 2)]), None);
            if let Some(setup) = Setup::from_bytes(&changed).filter(|it| Spill::new(it).is_ok()) {
                conserved(play(&setup, seed, keenness).state());
                accepted += 1;
            }
        }
    }
    assert!(accepted > 150, "{accepted}");
}

#[test]
fn a_copy_of_the_built_in_pack_plays_the_same_games() {
    let setup = Setup::new(Difficulty::Hard);
    let own = Pack::new(Content::clone(&Pack::default())).unwrap();
    let mut copy = Setup::for_pack(&own, 0);
    (copy.win_card, copy.track_start) = (setup.win_card, setup.track_start);
    for seed in 0..20 {
        assert_eq!(play(&copy, seed, keenness).steps(), play(&setup, seed, keenness).steps());
    }
}

#[test]
fn a_reach_of_one_still_moves_in_rough_seas() {
    let pack = edited(|it| it.specialists[0].ability.reach = 1);
    let sky = Sky::CLEAR.with(Weather::RoughSeas);
    let sailor = pack.sailor(Member { specialist: Specialist::Vet, ship: Sector::FIRST, sky });
    assert_eq!((sailor.reach(), sailor.moves_to(Sector::FIRST.offset(5))), (1, 5));
}

#[test]
fn a_team_that_stems_every_die_wins_when_the_well_runs_dry() {
    let pack = edited(|it| it.specialists.iter_mut().for_each(|role| role.ability.stem = 3));
    let stalling = |action| match action {
        Action::Stem => 2,
        _ => usize::from(action == Action::EndTurn),
    };
    let record = play(&Setup::for_pack(&pack, 0), 1, stalling);
    assert_eq!((record.state().ending(), record.state().turn()), (Some(Ending::Bag), 120));
}

/// `docs/spill.md` lists what is known of it.
#[test]
fn a_pack_can_say_what_the_printed_box_does() {
    let goals = vec![Goal::Removed(12), Goal::Sets(2), Goal::Contaminated(3)];
    let pack = edited(|it| {
        it.bag.first_oil_per_sector = 1;
        it.difficulties[1].track = vec![4, 5, 6];
        it.win_cards[3..6].iter_mut().for_each(|card| card.goals = goals.clone());
    });
    let setup = Setup::for_pack(&pack, 1);
    assert_eq!(pack.difficulty_of(&setup), Some(1));
    for seed in 0..30 {
        let record = play(&setup, seed, keenness);
        let (first, _) = record.history().find(|(game, _)| game.turn() == 1).unwrap();
        assert_eq!(first.sea().oiled(Depth::Inner).len(), 8);
        assert_eq!((first.next_spill().track, first.targets()), (6, &goals[..]));
    }
}

#[test]
fn a_set_up_that_names_what_the_pack_lacks_is_refused() {
    let pack = edited(|it| {
        it.specialists.truncate(4);
        it.win_cards.truncate(1);
        it.difficulties.truncate(1);
    });
    let refusal = |edit: fn(&mut Setup)| {
        let mut setup = Setup::for_pack(&pack, 0);
        edit(&mut setup);
        Spill::new(&setup).unwrap_err()
    };
    let absent = SetupError::SameSpecialist(Specialist::Biologist);
    assert_eq!(refusal(|it| it.specialists[0] = Specialist::Biologist), absent);
    assert_eq!(refusal(|it| it.win_card = WinCardChoice::Level(2)), SetupError::Level(2));
    let ark = |it: &mut Setup| it.win_card = WinCardChoice::Named(WinCard::TheArk);
    assert_eq!(refusal(ark), SetupError::Level(0));
    assert_eq!(refusal(|it| it.track = 1), SetupError::TrackStart(0));
}

#[cfg(feature = "expansions")]
#[test]
fn the_fortieth_card_is_dealt_kept_and_recorded() {
    use tidetable_rules::notation::Notation;

    let pack = edited(|it| it.cards.resize(40, it.cards[0].clone()));
    let last = Card::at(39).unwrap();
    let mut games = (0..).map(|seed| play(&Setup::for_pack(&pack, 0), seed, keenness));
    let record = games.find(|it| it.steps().contains(&Step::Action(Action::Keep(last)))).unwrap();
    let packed = record.pack().to_string().parse().unwrap();
    assert_eq!(Record::unpack(&packed).as_ref(), Ok(&record));

    let names = Spill::names_in_play(&packed).unwrap();
    for (name, code) in [("card 40", 120), ("keep 40", 38)] {
        assert_eq!(packed.steps[names.iter().position(|it| it == name).unwrap()], code);
        assert!(Spill::more_names().contains(&(name.to_owned(), code)));
    }
}
