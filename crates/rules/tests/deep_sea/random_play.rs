//! What holds in every state of every game.

use tidetable_rules::deep_sea::{DeepSea, HouseRule, Level, Setup, Treasure, Variants};

use crate::conformance;

fn every_setup() -> impl Iterator<Item = Setup> {
    Setup::DIVERS.flat_map(|divers| {
        (0..64).map(move |bits| {
            let on = |bit: usize| bits >> bit & 1 == 1;
            let house = (0..3).filter(|&at| on(3 + at)).map(|at| HouseRule::ALL[at]).collect();
            let mut setup = Setup::new(divers);
            setup.variants = Variants { short_game: on(0), thin_air: on(1), boost: on(2), house };
            setup
        })
    })
}

fn holds_the_same_32_chips(game: &DeepSea) {
    let on_path = game.path().iter().filter_map(|tile| tile.treasure()).flat_map(Treasure::chips);
    let in_hand = game.divers().iter().flat_map(|diver| diver.chips());
    let face_down: Vec<Level> = on_path.chain(in_hand).collect();
    let banked: Vec<_> = game.seats().flat_map(|seat| game.bank_of(seat)).collect();
    for level in Level::ALL {
        let unseen: u8 = level.values().map(|value| game.unseen(value)).sum();
        assert_eq!(face_down.iter().filter(|&&chip| chip == level).count(), unseen.into());
        for value in level.values() {
            let seen = banked.iter().filter(|chip| chip.value == value).count();
            assert_eq!(seen + usize::from(game.unseen(value)), 2);
        }
    }
}

fn no_two_divers_share_a_tile(game: &DeepSea) {
    let depths: Vec<u8> = game.divers().iter().map(|diver| diver.depth()).collect();
    for (at, &depth) in depths.iter().enumerate().filter(|&(_, &depth)| depth > 0) {
        assert!(game.tile(depth).is_some() && !depths[..at].contains(&depth), "{game:?}");
    }
}

#[test]
fn every_variant_conforms_at_every_table_size() {
    for (setup, seed) in every_setup().zip(0..) {
        conformance::check(&setup, seed, |game| {
            holds_the_same_32_chips(game);
            no_two_divers_share_a_tile(game);
        });
    }
}
