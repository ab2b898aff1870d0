use tidetable_bots::Thinking;
use tidetable_bots::advice::{Advise, DiveReason, SpillReason, advise, after};
use tidetable_rules::Next;
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Setup};
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{self, Difficulty, Spill};

use crate::{dive, game_at, states};

#[test]
fn a_diver_who_is_short_of_air_is_told_to_turn_back_and_why() {
    let game = game_at(&dive(15, Heading::Down, &[(6, 2), (20, 2), (22, 3)]));
    let advice = advise(&game, &[], &mut Thinking::unhurried(1));
    assert_eq!(advice.options[0].actions, [Action::Swim { heading: Heading::Up, boost: false }]);
    assert!(!advice.is_near_best(1));
    assert_eq!(
        advice.reasons(&game, 0),
        [DiveReason::AirIsShort { others: 5, left: 3, needed: 3 }]
    );
}

fn every_option_is_legal_and_has_a_reason<G: Advise>(setup: &G::Setup, every: usize) {
    let states = states::<G>(setup, Strength::Easy, 3).into_iter().map(|(game, _)| game);
    for game in states.filter(|game| matches!(game.next(), Next::Choice(_))).step_by(every) {
        let advice = advise(&game, &[], &mut Thinking::unhurried(1));
        assert!(!advice.options.is_empty(), "{game:?}");
        for (place, option) in advice.options.iter().enumerate() {
            assert!(after(&game, &option.actions).is_some());
            assert!((0.0..=1.001).contains(&option.chance));
            assert!(!advice.reasons(&game, place).is_empty(), "{:?} in {game:?}", option.actions);
        }
    }
}

#[test]
fn every_choice_of_a_dive_is_explained() {
    let mut setup = Setup::new(4);
    every_option_is_legal_and_has_a_reason::<DeepSea>(&setup, 1);
    setup.variants.boost = true;
    every_option_is_legal_and_has_a_reason::<DeepSea>(&setup, 1);
}

#[test]
fn every_choice_of_a_spill_is_explained() {
    every_option_is_legal_and_has_a_reason::<Spill>(&spill::Setup::new(Difficulty::Medium), 3);
}

#[test]
fn a_turn_that_throws_the_game_away_ranks_below_the_one_that_saves_it() {
    let setup = spill::Setup::new(Difficulty::Hard);
    let mut turns = (0..).flat_map(|seed| states::<Spill>(&setup, Strength::Medium, seed));
    let idle = [spill::Action::EndTurn];
    let (game, advice) = turns
        .find_map(|(game, _)| {
            game.danger().loss().filter(|_| game.phase() == spill::Phase::Act)?;
            let advice = advise(&game, &idle, &mut Thinking::unhurried(1));
            (advice.options[0].chance > 0.1).then_some((game, advice))
        })
        .unwrap();
    let (loss, place) = (game.danger().loss().unwrap(), advice.place_of(&game, &idle).unwrap());
    assert_eq!(advice.options[place].chance, 0.0);
    assert_eq!(advice.reasons(&game, place), [SpillReason::Ends(loss)]);
    assert_ne!(advice.reasons(&game, 0), [SpillReason::Ends(loss)]);
}
