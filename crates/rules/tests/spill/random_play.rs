//! Conformance over the set-up's variants, and the pieces that every state must hold.

use tidetable_rules::spill::*;

use crate::conformance;

pub(crate) fn conserved(game: &Spill) {
    let off_the_board = [game.bag(), game.pool(), game.falling(), game.caught(), game.removed()];
    let dice = game.sea().dice() + off_the_board.iter().sum::<u8>() + game.weather_spent();
    let pack = game.pack();
    assert_eq!(dice, pack.bag.oil + pack.bag.weather, "{game:?}");

    let unplaced = match game.phase() {
        Phase::PlaceAnimal(space) => pack.homes().filter(|&(home, _)| home >= space).count(),
        _ => 0,
    };
    let count = |species| {
        let at_sea = game.sea().animals().filter(|(_, animal)| animal.species == species).count();
        at_sea + usize::from(game.rescued()[species] + game.sick_bay()[species])
    };
    let counts = Species::ALL.map(count);
    let all = Species::ALL.map(|species| usize::from(pack.animals_of(species)));
    assert!(counts.iter().zip(all).all(|(&count, all)| count <= all), "{game:?}");
    assert_eq!(counts.iter().sum::<usize>() + unplaced, all.iter().sum::<usize>(), "{game:?}");
}

fn varied_setup(seed: usize) -> Setup {
    let mut setup = Setup::new(Difficulty::ALL[seed % 3]);
    setup.specialists = [0, 1, 3, 6].map(|seat| Specialist::ALL[(seed + seat) % 8]);
    setup.quadrants.rotate_left(seed % 4);
    setup.shuffled = seed % 5 < 2;
    if seed % 7 < 3 {
        setup.win_card = WinCardChoice::Named(WinCard::ALL[seed % 9]);
        setup.track_start = (seed % TRACK.len()) as u8;
    }
    setup
}

#[test]
fn every_kind_of_setup_conforms() {
    for seed in 0..100 {
        conformance::check::<Spill>(&varied_setup(seed), seed as u64, conserved);
    }
}

/// Even choices seldom earn a cube, so these lean towards the work that does.
#[test]
fn every_power_conforms() {
    let keenness = |action| match action {
        Action::Use { .. } | Action::Remove(_) => 200,
        Action::Rescue(_) | Action::Extra => 40,
        Action::Move(_) => 5,
        _ => 1,
    };
    let mut unused = PowerKind::ALL.to_vec();
    for seed in 0..600 {
        let setup = varied_setup(seed);
        let record = conformance::check_keenly::<Spill>(&setup, seed as u64, conserved, keenness);
        let mut effects = Vec::new();
        record.replay(record.steps().len(), &mut effects);
        for effect in effects {
            if let Effect::CardUsed { power, .. } = effect {
                unused.retain(|&kind| kind != power.kind);
            }
        }
    }
    assert_eq!(unused, []);
}
