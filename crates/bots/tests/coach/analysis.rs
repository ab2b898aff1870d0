//! Win chances that are played out.

use tidetable_bots::HasBots;
use tidetable_bots::advice::after;
use tidetable_bots::analysis::{Estimate, PlayOut};
use tidetable_bots::odds::spill_risk;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading};
use tidetable_rules::record::{SetupCode, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Game, Seat, deep_sea, seeded_draw};

use crate::{dive, game_at, states};

fn estimate(game: &impl PlayOut, numbers: std::ops::Range<u32>) -> Estimate {
    numbers.map(|number| game.sample(number)).collect()
}

#[test]
fn the_margin_is_that_of_a_mean() {
    let tosses: Estimate = (0..100_u8).map(|toss| [f32::from(toss % 2); Seat::MAX]).collect();
    assert_eq!((tosses.count(), tosses.chance(Seat::FIRST)), (100, 0.5));
    assert!((tosses.margin(Seat::FIRST) - 0.0985).abs() < 1e-4);
}

#[test]
fn the_margin_holds_about_19_times_in_20() {
    let game = game_at(&dive(12, Heading::Down, &[(9, 1), (7, 2)]));
    let truth = estimate(&game, 0..2560).chance(Seat::FIRST);
    let holds =
        |part: &Estimate| (part.chance(Seat::FIRST) - truth).abs() < part.margin(Seat::FIRST);
    let parts = (0..40).map(|part| estimate(&game, part * 64..(part + 1) * 64));
    assert!(parts.filter(holds).count() >= 34);
}

#[test]
fn a_diver_who_is_short_of_air_surely_does_better_to_turn_back() {
    let game = game_at(&dive(5, Heading::Down, &[(8, 1), (2, 0)]));
    let [back, deeper] = [Heading::Up, Heading::Down].map(|heading| {
        estimate(&after(&game, &[Action::Swim { heading, boost: false }]).unwrap(), 0..128)
    });
    assert!(back.is_surely_above(&deeper, Seat::FIRST), "{back:?} {deeper:?}");
}

/// Playouts repeat, and over several games they lean little from the quick estimate.
fn agrees_with_the_estimate<G: PlayOut + HasBots>(setup: &G::Setup) {
    let states = (0..8).flat_map(|seed| states::<G>(setup, Strength::Medium, seed));
    let gap = |(game, _): (G, _)| {
        assert_eq!(game.sample(1), game.sample(1));
        estimate(&game, 0..8).chance(Seat::FIRST) - game.win_chances()[0]
    };
    let gaps: Vec<f32> = states.step_by(31).map(gap).collect();
    assert!((gaps.iter().sum::<f32>() / gaps.len() as f32).abs() < 0.08, "{gaps:?}");
}

#[test]
fn playouts_agree_with_the_estimate_in_both_games() {
    agrees_with_the_estimate::<DeepSea>(&deep_sea::Setup::new(3));
    agrees_with_the_estimate::<Spill>(&spill::Setup::new(Difficulty::Hard));
}

#[test]
fn any_position_that_the_rules_allow_can_be_rated() {
    let states = states::<Spill>(&spill::Setup::new(Difficulty::Hard), Strength::Medium, 1);
    let position = states.iter().rev().find_map(|(game, _)| spill::Position::of(game));
    let mut bytes = position.unwrap().to_bytes();
    for n in 0..500 {
        let [place, value, shift, _] = seeded_draw(9, n).to_le_bytes();
        let mut changed = bytes.clone();
        changed[usize::from(place) % bytes.len()] = value >> (shift % 8);
        let Some(setup) = spill::Setup::from_bytes(&changed) else { continue };
        let game = Spill::new(&setup).unwrap();
        assert!(game.sample(n)[0].is_finite());
        assert!(n % 20 > 0 || game.falling() > 0 || spill_risk(&game).loss < 1.001);
        bytes = changed;
    }
}
