//! Deep Sea's bots and win chances. Their strength is measured in the arena; these are the floors.

#![cfg(test)]

use tidetable_bots::deep_sea::{Challenger, Script};
use tidetable_bots::{Bot, Effort, Evaluate, HasBots, Random, Thinking, plan, play_out};
use tidetable_rules::deep_sea::{Action, DeepSea, HouseRule, Phase, Setup, Variants};
use tidetable_rules::record::Header;
use tidetable_rules::record::Strength::{Easy, Hard, Medium};
use tidetable_rules::{Game, Next, Record, Seat, Step};

type Player = Box<dyn Bot<DeepSea>>;

fn game(setup: Setup, mut bots: Vec<Player>, seed: u64) -> Record<DeepSea> {
    let mut record = Record::<DeepSea>::new(Header::for_people(setup.divers), setup).unwrap();
    let mut game = record.start().clone();
    play_out(&mut game, &mut bots, seed, |_, step| record.play(step, &mut ()).unwrap()).unwrap();
    record
}

fn standard_game(bots: Vec<Player>, seed: u64) -> Record<DeepSea> {
    game(Setup::new(bots.len()), bots, seed)
}

fn first_seats_share(games: u64, bots: impl Fn() -> Vec<Player>) -> f32 {
    let share = |seed| standard_game(bots(), seed).state().win_chances()[0];
    (0..games).map(share).sum::<f32>() / games as f32
}

/// Every table size, and every variant and house rule both on and off.
fn varied_games() -> impl Iterator<Item = Record<DeepSea>> {
    (0..10).map(|seed: usize| {
        let on = |bit: usize| (seed * 7) >> bit & 1 == 1;
        let house = HouseRule::ALL.into_iter().zip(3..).filter(|it| on(it.1)).map(|it| it.0);
        let mut setup = Setup::new(2 + seed % 5);
        setup.variants =
            Variants { boost: on(0), short_game: on(1), thin_air: on(2), house: house.collect() };
        let [hard, medium, easy] = [Hard, Medium, Easy].map(DeepSea::bot);
        let mut bots = vec![
            hard,
            Box::new(Random),
            medium,
            easy,
            Box::new(Script::Saboteur),
            Box::new(Random),
        ];
        bots.truncate(setup.divers);
        game(setup, bots, seed as u64)
    })
}

fn after(position: &DeepSea, step: Step<DeepSea>) -> DeepSea {
    let mut next = position.clone();
    next.play(step, &mut ()).unwrap();
    next
}

fn best_chance(position: &DeepSea) -> f32 {
    let chance = |action| after(position, Step::Action(action)).win_chances();
    position.actions().map(|action| chance(action)[position.seat().index()]).fold(0.0, f32::max)
}

#[test]
fn win_chances_share_out_one_win_in_every_position_and_are_exact_at_the_end() {
    for record in varied_games() {
        for (position, _) in record.history() {
            let chances = position.win_chances();
            assert!(chances.iter().all(|chance| (0.0..=1.0001).contains(chance)), "{chances:?}");
            let seated: f32 = chances[..position.seat_count()].iter().sum();
            assert!((seated - 1.0).abs() < 1e-4, "{chances:?}");
        }
        let Next::Over(shares) = record.state().next() else { panic!("the game is not over") };
        assert!(Seat::all(6).map(|seat| shares.of(seat)).eq(record.state().win_chances()));
    }
}

#[test]
fn a_choice_is_worth_its_best_action() {
    let record = standard_game(vec![DeepSea::bot(Medium), DeepSea::bot(Easy)], 1);
    for (position, _) in record.history().filter(|(it, _)| it.phase() == Phase::Declare) {
        let chance = position.win_chances()[position.seat().index()];
        assert!((chance - best_chance(&position)).abs() < 0.005);
    }
}

#[test]
fn the_last_chip_of_a_game_is_counted_exactly() {
    let record = standard_game(vec![Box::new(Script::Thumb), Box::new(Script::Thumb)], 3);
    let (position, _) = record.history().last().unwrap();
    let (mut won, mut total) = (0.0, 0.0);
    for (outcome, weight) in position.outcomes() {
        won += weight as f32 * after(&position, Step::Outcome(outcome)).win_chances()[0];
        total += weight as f32;
    }
    assert!((position.win_chances()[0] - won / total).abs() < 1e-6);
}

#[test]
fn hard_gives_up_less_than_easy_and_easy_less_than_random() {
    let mut given_up = [0.0; 3];
    for seed in 0..30 {
        let bots = vec![DeepSea::bot(Hard), DeepSea::bot(Easy), Box::new(Random)];
        for (position, step) in standard_game(bots, seed).history() {
            if let Next::Choice(seat) = position.next() {
                let chosen = after(&position, step).win_chances()[seat.index()];
                given_up[seat.index()] += best_chance(&position) - chosen;
            }
        }
    }
    assert!(given_up.is_sorted(), "{given_up:?}");
}

#[test]
fn each_strength_beats_the_one_below() {
    assert!(first_seats_share(200, || vec![DeepSea::bot(Easy), Box::new(Random)]) > 0.8);
    assert!(first_seats_share(200, || vec![DeepSea::bot(Medium), DeepSea::bot(Easy)]) > 0.65);
    assert!(first_seats_share(200, || vec![DeepSea::bot(Medium), Box::new(Script::Thumb)]) > 0.6);
    assert!(first_seats_share(60, || vec![DeepSea::bot(Hard), DeepSea::bot(Medium)]) > 0.5);
}

#[test]
fn the_challenger_beats_the_rule_of_thumb() {
    let challenger = Challenger { playouts: 300 };
    assert!(first_seats_share(16, || vec![Box::new(challenger), Box::new(Script::Thumb)]) > 0.6);
}

#[test]
fn hard_follows_patient_rivals_into_the_deep() {
    let mut depths = Vec::new();
    for seed in 0..8 {
        let mut bots = vec![DeepSea::bot(Hard)];
        bots.extend([Script::Thumb; 3].map(|script| Box::new(script) as Player));
        let record = standard_game(bots, seed);
        let first_takes = record.history().filter(|(position, step)| {
            *step == Step::Action(Action::Take) && position.air() == position.variants().air()
        });
        depths.extend(first_takes.map(|(it, _)| it.diver(it.seat()).depth()).max());
    }
    assert!(depths.iter().filter(|&&depth| depth > 22).count() >= 2, "{depths:?}");
}

#[test]
fn hard_out_of_time_plays_as_at_low_effort() {
    let mut record = standard_game(vec![Box::new(Script::Plunger), Box::new(Script::Thumb)], 1);
    let mut second_thoughts = 0;
    for count in (0..record.steps().len()).rev() {
        record.truncate(count);
        let plan = |mut thinking: Thinking| plan(&record, Hard, &mut thinking);
        let quick = plan(Thinking { effort: Effort::Low, ..Thinking::unhurried(1) });
        assert_eq!(quick.is_empty(), !matches!(record.state().next(), Next::Choice(_)));
        assert_eq!(plan(Thinking { out_of_time: &|| true, ..Thinking::unhurried(1) }), quick);
        second_thoughts += usize::from(plan(Thinking::unhurried(1)) != quick);
    }
    assert!(second_thoughts > 0, "the playouts never changed a choice");
}

#[test]
fn a_well_played_four_diver_game_is_under_440_characters() {
    for seed in 0..50 {
        let record = standard_game([Medium; 4].map(DeepSea::bot).into(), seed);
        assert!(record.pack().to_string().len() < 440);
    }
}
