//! The win chance that is shown follows who is playing. The arena measures how truly.

#![cfg(test)]

use tidetable_bots::handicap::{Handicap, Situation, situations};
use tidetable_bots::review::{Detail, passages};
use tidetable_bots::{Bot, HasBots, Random, play_out};
use tidetable_rules::Record;
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::Controller::{self, Person};
use tidetable_rules::record::Header;
use tidetable_rules::record::Strength::{Easy, Hard, Medium};
use tidetable_rules::spill::{self, Difficulty, Spill};

fn seated<G: Handicap>(setup: G::Setup, seats: &[Controller]) -> Record<G> {
    let mut header = Header::for_people(seats.len());
    header.players.iter_mut().zip(seats).for_each(|(player, &it)| player.controller = it);
    Record::new(header, setup).unwrap()
}

fn opening_chance<G: Handicap>(setup: G::Setup, seats: &[Controller]) -> f32 {
    situations(&seated::<G>(setup, seats), &[]).next().unwrap().chances()[0]
}

/// The course of a game between people, who play like `bots`.
fn course<G: Handicap>(setup: G::Setup, bots: &mut [Box<dyn Bot<G>>]) -> Vec<Situation<G>> {
    let mut record = seated::<G>(setup, &vec![Person; bots.len()]);
    play_out(&mut record.start().clone(), bots, 1, |_, step| record.play(step, &mut ()).unwrap());
    let rated: Vec<_> = passages(&record, 0, Detail::ChoicesOnly).collect();
    situations(&record, &rated).collect()
}

#[test]
fn a_person_has_the_better_chance_against_the_weaker_diver() {
    let against =
        |it| opening_chance::<DeepSea>(deep_sea::Setup::new(2), &[Person, Controller::Bot(it)]);
    let [hard, medium, easy] = [Hard, Medium, Easy].map(against);
    assert!(hard < medium && medium < easy, "{hard} {medium} {easy}");
}

#[test]
fn veterans_have_a_better_chance_than_deckhands() {
    let crew = |it| opening_chance::<Spill>(spill::Setup::new(Difficulty::Hard), &[it; 4]);
    assert!(crew(Controller::Bot(Hard)) > crew(Controller::Bot(Medium)) + 0.25);
}

#[test]
fn a_crew_that_plays_at_random_is_told_so_while_best_play_could_still_win() {
    let mut crew = [(); 4].map(|()| Box::new(Random) as Box<dyn Bot<Spill>>);
    let course = course(spill::Setup::new(Difficulty::Easy), &mut crew);
    assert!(course.iter().any(|it| it.best_play[0] > 0.7 && it.chances()[0] < 0.2));
}

#[test]
fn the_chances_share_out_one_win_and_end_at_the_result() {
    let mut bots = [DeepSea::bot(Medium), DeepSea::bot(Easy), Box::new(Random)];
    let course = course(deep_sea::Setup::new(3), &mut bots);
    assert!(course.iter().all(|it| (it.chances().iter().sum::<f32>() - 1.0).abs() < 1e-4));
    assert!(course.last().is_some_and(|end| end.chances() == end.best_play));
}

#[test]
fn every_sign_has_a_weight() {
    fn check<G: Handicap>(record: &Record<G>) {
        let sides = G::sides(&situations(record, &[]).next().unwrap());
        assert!(sides.iter().all(|side| side.signs.len() == G::WEIGHTS.len()));
    }
    check(&seated::<DeepSea>(deep_sea::Setup::new(2), &[Person; 2]));
    check(&seated::<Spill>(spill::Setup::new(Difficulty::Easy), &[Person; 4]));
}
