//! Par is a whole game with the luck of another.

#![cfg(test)]

use tidetable_bots::par::par;
use tidetable_bots::{HasBots, Random, play_out};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::streams::{Fortune, Streams};
use tidetable_rules::{Next, Record};

fn check<G: HasBots + Streams>(seats: usize, setup: G::Setup) {
    let mut header = Header::for_people(seats);
    header.players[1..].iter_mut().for_each(|it| it.controller = Controller::Bot(Strength::Medium));
    let mut game = Record::<G>::new(header, setup).unwrap();
    play_out(&mut game.start().clone(), &mut [Random; 4], 3, |_, step| {
        game.play(step, &mut ()).unwrap();
    });
    let hard = par(&game);
    assert!(matches!(hard.state().next(), Next::Over(_)));
    assert_ne!(hard.steps(), game.steps());
    assert!(Fortune::of(&game).brought(&hard));
    assert_eq!(par(&hard), hard, "a person who chooses as `hard` does is level with par");
}

#[test]
fn par_in_deep_sea() {
    check::<DeepSea>(3, deep_sea::Setup::new(3));
}

#[test]
fn par_in_the_spill() {
    check::<Spill>(spill::TEAM, spill::Setup::new(Difficulty::Medium));
}
