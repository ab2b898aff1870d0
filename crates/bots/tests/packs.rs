//! The Spill's bots, hints and reviews, with packs that keep to nothing but the limits.

#![cfg(test)]

#[path = "../../rules/tests/spill/wild.rs"]
mod wild;

use tidetable_bots::advice::advise;
use tidetable_bots::odds::spill_risk;
use tidetable_bots::review::{Detail, passages};
use tidetable_bots::spill::{Trial, varied_pack};
use tidetable_bots::{Evaluate, HasBots, Luck, Thinking, play_out};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::*;
use tidetable_rules::{Game, Record, Step};
use wild::edited;

fn game_of(setup: &Setup, strength: Strength, seed: u64) -> Record<Spill> {
    let mut record = Record::<Spill>::new(Header::for_people(TEAM), setup.clone()).unwrap();
    let (mut game, mut bots) = (record.start().clone(), [(); TEAM].map(|()| Spill::bot(strength)));
    play_out(&mut game, &mut bots, seed, |_, step| record.play(step, &mut ()).unwrap());
    assert!(game.ending().is_some(), "the bot stopped in {game:?}");
    record
}

#[test]
fn both_bots_finish_a_game_with_any_pack() {
    for (strength, seeds) in [(Strength::Medium, 0..30), (Strength::Hard, 30..34)] {
        seeds.for_each(|seed| drop(game_of(&wild::setup(seed), strength, seed)));
    }
}

#[test]
#[ignore = "takes a minute"]
fn medium_finishes_a_game_with_a_thousand_packs() {
    (0..1000).for_each(|seed| drop(game_of(&wild::setup(seed), Strength::Medium, seed)));
}

#[test]
fn any_pack_has_hints_and_a_review() {
    for seed in 200..212 {
        let mut record = game_of(&wild::setup(seed), Strength::Medium, seed);
        record.truncate(150);
        let choices = record.history().filter(|(_, step)| matches!(step, Step::Action(_)));
        for (game, _) in choices.step_by(17) {
            let advice = advise(&game, &[], &mut Thinking::unhurried(0));
            assert!(!advice.reasons(&game, 0).is_empty(), "{game:?}");
        }
        for passage in passages(&record, 0, Detail::ChoicesOnly) {
            assert!((0.0..=1.0).contains(&passage.after[0]), "{passage:?}");
        }
    }
}

/// Each card earns the cubes for the others, and there are more orders than could ever be tried.
#[test]
fn a_deck_that_pays_for_itself_does_not_stall_a_bot() {
    let pack = edited(|it| {
        let offer = |kind| Offer { cubes: 1, power: Power { kind, amount: 12 } };
        let offers = vec![offer(PowerKind::Remove), offer(PowerKind::Points)];
        it.cards.iter_mut().for_each(|card| card.offers = offers.clone());
        it.win_cards.iter_mut().for_each(|card| card.goals = vec![Goal::Removed(60)]);
    });
    let mut position = Position::for_pack(&pack);
    (position.oil, position.removed) = ([1; Sector::COUNT], 3);
    position.cards[0] = Some(Laid { card: Card::Volunteers, line: 0, cubes: 1 });
    let game = Spill::new(&Setup::at(position).unwrap()).unwrap();
    let first = Spill::bot(Strength::Medium).choose(&game, &mut Thinking::unhurried(0));
    assert!(first.is_some_and(|action| action != Action::EndTurn && game.check(action).is_ok()));
}

#[test]
fn the_win_chance_goes_by_what_cards_and_specialists_do_and_not_by_their_places() {
    let turned = edited(|it| {
        it.cards.reverse();
        it.specialists.reverse();
    });
    let mut position = Position::for_pack(&turned);
    position
        .team
        .iter_mut()
        .for_each(|it| it.specialist = Specialist::ALL[7 - it.specialist as usize]);
    position.cards.iter_mut().flatten().for_each(|it| it.card = Card::ALL[14 - it.card as usize]);
    let [plain, renumbered, others] =
        [Position::for_pack(&edited(|_| {})), position, Position::for_pack(&turned)].map(
            |mut it| {
                it.falling = 3;
                Spill::new(&Setup::at(it).unwrap()).unwrap().win_chances()[0]
            },
        );
    assert_eq!(plain, renumbered);
    assert_ne!(plain, others);
}

#[test]
fn the_risk_of_a_spill_too_large_to_count_agrees_with_playing_it() {
    let mut position = Position::for_pack(&edited(|it| it.difficulties[0].track = vec![9]));
    position.oil[..10].fill(1);
    (position.pool, position.extras, position.booms[0]) = (2, 2, 1);
    (position.animals[1], position.sick_bay[Species::Turtle]) = (None, 1);
    let start = Spill::new(&Setup::at(position).unwrap()).unwrap();
    let mut luck = Luck::new(1);
    let is_lost = |_: &u32| {
        let mut game = start.clone();
        game.play(Step::Action(Action::EndTurn), &mut ()).unwrap();
        while let Some(die) = game.draw(luck.bits()) {
            game.play(Step::Outcome(die), &mut ()).unwrap();
        }
        game.danger().loss().is_some()
    };
    let (played, risk) =
        ((0..20_000).filter(is_lost).count() as f32 / 2e4, spill_risk(&start).loss);
    assert!(played > 0.05 && (played - risk).abs() < 0.012, "{played} {risk}");
}

#[test]
fn a_trial_counts_every_game_and_finds_the_card_that_goes_unused() {
    let pack = edited(|it| it.cards[0].offers[0] = Offer { cubes: 6, ..it.cards[14].offers[0] });
    let trial = Trial::play(&Setup::for_pack(&pack, 1), Strength::Medium, 0..40);
    let [low, high] = trial.interval();
    assert_eq!((trial.games, trial.endings.iter().sum()), (40, 40));
    assert!(0.0 < low && low < trial.win_rate() && trial.win_rate() < high && high < 1.0);
    assert!(trial.dealt[0] > 10 && trial.used[0] == 0 && trial.used[4] > 5, "{trial:?}");
    assert!(
        (0..15)
            .all(|it| trial.used[it] <= trial.face_up[it] && trial.face_up[it] <= trial.dealt[it])
    );
}

#[test]
fn every_varied_pack_is_sound() {
    assert_eq!((0..2000).find_map(|seed| varied_pack(seed).err()), None);
}
