use tidetable_bots::Luck;
use tidetable_bots::odds::{home_chance, landings, spill_risk, worth};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Level, Phase, Place, Position};
use tidetable_rules::deep_sea::{Setup, Treasure, Value};
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{self, Difficulty, Quadrant, Spill};
use tidetable_rules::{Game, Seat, Step};

use crate::{dive, game_at, states};

#[test]
fn a_lone_diver_gets_home_as_often_as_the_known_table_says() {
    let table = [
        (1, 3, 8, 0.7695),
        (1, 4, 12, 0.5844),
        (1, 6, 16, 0.8100),
        (2, 4, 8, 0.5844),
        (2, 6, 12, 0.5694),
        (3, 4, 4, 0.6667),
        (3, 6, 8, 0.3577),
    ];
    for (load, rolls, depth, expected) in table {
        let game =
            game_at(&dive(load * (rolls - 1), Heading::Up, &[(depth, load.into()), (25, 0)]));
        let chance = home_chance(&game, None).unwrap();
        assert!((chance - expected).abs() < 5e-5, "load {load}, depth {depth}: {chance}");
    }
}

/// Plays the first diver's turns by the rules, and puts the others back after each.
fn gets_home(start: &Position, first: Action, luck: &mut Luck) -> bool {
    let (mut position, mut action) = (start.clone(), first);
    let others: u8 = start.divers[1..].iter().map(|diver| diver.hand.len() as u8).sum();
    loop {
        let mut game = game_at(&position);
        if matches!(game.phase(), Phase::Declare | Phase::Search) {
            game.play(Step::Action(action), &mut ()).unwrap();
        }
        if !position.has_swum {
            game.play(Step::Outcome(game.draw(luck.bits()).unwrap()), &mut ()).unwrap();
            if game.phase() != Phase::Search || game.seat() != Seat::FIRST {
                return true;
            }
        }
        if position.air <= others {
            return false;
        }
        let air = (position.air - others).saturating_sub(game.diver(Seat::FIRST).load());
        position = Position { air, seat: Seat::FIRST, has_swum: false, ..Position::of(&game) };
        action = Action::Swim { heading: Heading::Up, boost: false };
    }
}

#[test]
fn the_chance_of_getting_home_agrees_with_simulation_in_a_crowd() {
    const TRIALS: usize = 10_000;
    let mut luck = Luck::new(1);
    let crowds: [(u8, &[(u8, usize)]); 3] = [
        (20, &[(11, 2), (10, 1), (8, 1), (5, 0), (12, 1), (1, 0)]),
        (15, &[(9, 1), (7, 2), (8, 1), (10, 3), (11, 0)]),
        (22, &[(6, 3), (2, 1), (4, 0), (7, 1)]),
    ];
    for (air, divers) in crowds {
        for has_swum in [false, true] {
            let position = Position { has_swum, ..dive(air, Heading::Down, divers) };
            let game = game_at(&position);
            for action in game.actions() {
                let homes = (0..TRIALS).filter(|_| gets_home(&position, action, &mut luck)).count();
                let (seen, exact) =
                    (homes as f32 / TRIALS as f32, home_chance(&game, Some(action)));
                assert!((seen - exact.unwrap()).abs() < 0.02, "{action:?}: {seen}, {exact:?}");
            }
        }
    }
}

#[test]
fn with_boost_dice_the_diver_keeps_the_best_pair() {
    // On the last air, 5 tiles from home with a load of 1: only two threes will do, or any
    // boost of 6.
    let mut setup = Setup::at(dive(1, Heading::Up, &[(5, 1), (20, 1)]));
    setup.variants.boost = true;
    let game = DeepSea::new(&setup).unwrap();
    let chance = |boost| home_chance(&game, Some(Action::Swim { heading: Heading::Up, boost }));
    assert_eq!((chance(false), chance(true)), (Some(2.0 / 8.0), Some(3.0 / 8.0)));
}

#[test]
fn a_roll_jumps_other_divers_and_a_low_one_stays_put() {
    let game = game_at(&dive(9, Heading::Down, &[(5, 3), (6, 0)]));
    let ninths = |heading| -> Vec<(u8, f32)> {
        let landings = landings(&game, heading, false).into_iter();
        landings.map(|(depth, chance)| (depth, (chance * 9.0).round())).collect()
    };
    assert_eq!(ninths(Heading::Down), [(5, 3.0), (7, 3.0), (8, 2.0), (9, 1.0)]);
    assert_eq!(ninths(Heading::Up), [(5, 3.0), (4, 3.0), (3, 2.0), (2, 1.0)]);
}

#[test]
fn a_chip_is_worth_the_mean_of_those_not_yet_seen() {
    let mut position = Position { dive: 2, ..dive(9, Heading::Down, &[(5, 1), (6, 0)]) };
    position.path.drain(..2);
    position.divers[1].banked = vec![Value::new(3).unwrap(); 2];
    position.divers[1].place = Place::Waiting;
    let stack = Treasure::stack([Level::Triangle, Level::Square]).unwrap();
    assert_eq!(worth(&game_at(&position), stack), 1.0 + 5.5);
}

/// Drops the dice through the rules, in every order.
fn loss_by_the_rules(game: &Spill) -> f64 {
    if game.phase() != spill::Phase::Spill {
        return f64::from(u8::from(game.danger().loss().is_some()));
    }
    let total: u32 = game.outcomes().map(|(_, weight)| weight).sum();
    let branch = |(outcome, weight)| {
        let mut next = game.clone();
        next.play(Step::Outcome(outcome), &mut ()).unwrap();
        f64::from(weight) / f64::from(total) * loss_by_the_rules(&next)
    };
    game.outcomes().map(branch).sum()
}

#[test]
fn the_risk_of_a_spill_is_what_dropping_every_die_gives() {
    let (mut risky, mut with_booms) = (0, 0);
    for seed in 0..150 {
        for (game, step) in
            states::<Spill>(&spill::Setup::new(Difficulty::Easy), Strength::Medium, seed)
        {
            let has_boom = Quadrant::ALL.into_iter().any(|quadrant| game.boom(quadrant) > 0);
            let is_due = step == Step::Action(spill::Action::EndTurn) && game.verdict().is_none();
            let is_wanted = risky < 20 || has_boom && with_booms < 3;
            if !is_due || !is_wanted || game.next_spill().dice() > 3 {
                continue;
            }
            let (risk, mut next) = (spill_risk(&game), game.clone());
            next.play(step, &mut ()).unwrap();
            assert!((f64::from(risk.loss) - loss_by_the_rules(&next)).abs() < 1e-6, "{game:?}");
            assert!(risk.sectors.iter().sum::<f32>() >= risk.loss * 0.999);
            assert!(risk.sectors.iter().chain(&risk.species).all(|&it| it <= risk.loss * 1.001));
            risky += u32::from(risk.loss > 0.0);
            with_booms += u32::from(risk.loss > 0.0 && has_boom);
        }
        if risky >= 20 && with_booms >= 3 {
            return;
        }
    }
    unreachable!("only {risky} risky spills, {with_booms} of them with booms");
}
