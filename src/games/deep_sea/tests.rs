use tidetable_bots::{Bot, Luck, Random, Thinking};
use tidetable_rules::deep_sea::{Action, DeepSea, Effect, Heading, Phase, Place, Setup};
use tidetable_rules::record::{Controller, Header};
use tidetable_rules::{Game, Next, Step};

use super::scene::DiveScene;
use crate::play::tests::{seat, session};
use crate::play::{Beat, Cue, Move};
use crate::table::{Roster, TableGame};

#[test]
fn the_board_reads_as_its_air_its_divers_and_its_runs_of_tiles() {
    let mut table = session(&[Controller::Person; 2], |_| {});
    table.throw(&[1, 2]);
    table.tap(Move::of([Action::Take]), None);
    let roster = Roster::new(&table.record().header().players);
    assert_eq!(
        super::read_out::lines(table.scene(), &roster)[..7],
        [
            "Air: 25 of 25.",
            "Ana is at depth 3, going down, with a load of 1.",
            "Bo is ready to dive.",
            "Depths 1 to 2, each: triangle",
            "Depth 3: blank",
            "Depths 4 to 8, each: triangle",
            "Depths 9 to 16, each: square",
        ]
    );
}

/// Each step of some random games, as the state after it and its effects.
fn random_games() -> impl Iterator<Item = (DeepSea, Vec<(DeepSea, Vec<Effect>)>)> {
    (0..60).map(|seed| {
        let mut setup = Setup::new(2 + seed % 5);
        (setup.variants.boost, setup.variants.thin_air) = (seed % 2 == 0, seed % 3 == 0);
        let start = DeepSea::new(&setup).unwrap();
        let (mut dice, mut thinking) = (Luck::new(seed as u64), Thinking::unhurried(seed as u64));
        let mut game = start.clone();
        let steps = std::iter::from_fn(|| {
            let step = match game.next() {
                Next::Choice(_) => Step::Action(Random.choose(&game, &mut thinking)?),
                Next::Chance => Step::Outcome(game.draw(dice.bits())?),
                Next::Over(_) => return None,
            };
            let mut effects = Vec::new();
            game.play(step, &mut effects).unwrap();
            Some((game.clone(), effects))
        });
        (start, steps.collect())
    })
}

/// Shows all of an effect, and gives the milliseconds that it takes.
fn show(scene: &mut DiveScene, effect: Effect) -> u32 {
    match scene.show(effect) {
        Beat::Partway(millis) => millis + show(scene, effect),
        Beat::Done(millis) => millis,
    }
}

#[test]
fn the_scene_catches_up_with_the_state() {
    for (start, steps) in random_games() {
        let mut scene = DiveScene::of(&start);
        for (game, effects) in steps {
            effects.into_iter().for_each(|effect| _ = show(&mut scene, effect));
            assert_eq!((scene.dive, scene.air), (game.dive(), game.air()));
            assert!(scene.tiles.iter().map(|laid| &laid.tile).eq(game.path()));
            for seat in game.seats() {
                let (shown, real) = (scene.diver(seat), game.diver(seat));
                let place = if game.phase() == Phase::Over { Place::Aboard } else { real.place() };
                assert_eq!((shown.place, shown.heading), (place, real.heading()));
                assert!(shown.chips().eq(real.chips()));
                assert_eq!(scene.score(seat), game.score(seat));
            }
        }
    }
}

#[test]
fn a_turn_is_shown_in_under_a_second_and_a_half() {
    for (start, steps) in random_games() {
        let (mut scene, mut turn) = (DiveScene::of(&start), 0);
        for effect in steps.into_iter().flat_map(|(_, effects)| effects) {
            let millis = show(&mut scene, effect);
            turn = match effect {
                Effect::Breathed { .. } => millis,
                // Announcements and the end of the dive are no part of a turn.
                Effect::LastTurn { .. } => turn,
                _ if !scene.hauls.is_empty() || matches!(effect, Effect::DiveBegan { .. }) => 0,
                _ => turn + millis,
            };
            assert!(turn <= 1400, "{turn} ms at {effect:?}");
        }
    }
}

#[test]
fn every_line_of_the_log_is_filled_in() {
    let roster = Roster::new(&Header::for_people(6).players);
    let game = DeepSea::new(&Setup::new(6)).unwrap();
    for effect in random_games().flat_map(|(_, steps)| steps).flat_map(|(_, effects)| effects) {
        let Some(line) = game.narrate(effect, &roster) else { continue };
        assert!(line.text.contains(' ') && !line.text.contains('{'), "{}", line.text);
    }
}

#[test]
fn swimming_on_passes_and_rolls_down_to_the_tile() {
    let mut game = session(&[Controller::Person; 2], |_| {});
    game.tap(Move::roll(), Some(7));
    game.land(&[1, 2]);
    assert_eq!(game.cue(), Cue::Ask(seat(1)), "the other person is still asked");
    game.throw(&[1, 1]);
    game.tap(Move::of([Action::Pass]), None);
    game.land(&[2, 3]);
    assert_eq!((game.cue(), game.game().phase()), (Cue::Ask(seat(0)), Phase::Search));
    assert_eq!((game.game().diver(seat(0)).depth(), game.order(seat(0))), (8, None));
}

#[test]
fn swimming_on_stops_once_air_falls() {
    let mut game = session(&[Controller::Person; 2], |_| {});
    game.tap(Move::roll(), Some(30));
    game.land(&[1, 2]);
    game.throw(&[1, 1]);
    game.tap(Move::of([Action::Take]), None);
    game.land(&[1, 2]);
    game.tap(Move::of([Action::Swim { heading: Heading::Down, boost: false }]).and_roll(), None);
    game.land(&[1, 1]);
    game.tap(Move::of([Action::Pass]), None);
    assert_eq!((game.cue(), game.game().air(), game.order(seat(0))), (Cue::Ask(seat(0)), 24, None));
}

#[test]
fn boost_dice_that_all_lead_home_are_not_a_question() {
    let mut game = session(&[Controller::Person; 2], |setup| setup.variants.boost = true);
    let swim = |heading| Move::of([Action::Swim { heading, boost: false }]).and_roll();
    for search in [Action::Take, Action::Pass] {
        game.tap(swim(Heading::Down), None);
        game.land(&[0, 1, 1]);
        game.tap(Move::of([Action::Keep(1), search]), None);
    }
    game.tap(swim(Heading::Up), None);
    game.land(&[3, 3, 2]);
    assert!(game.game().diver(seat(0)).is_aboard());
    assert!(!game.can_undo());
}
