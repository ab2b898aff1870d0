//! Devices, relays and a network to test the protocol with.

mod forgeries;
mod golden;
mod network;
mod pacing;
mod rooms;
mod simulation;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Controller, Header, Name, Strength};
use tidetable_rules::{Game, Record, Seat};

use self::network::Network;
use crate::{Awaited, Millis, Options, Room, Shared, Stage};

const DAWN: Millis = 1_800_000_000_000;
const LIMIT_SECONDS: u32 = 120;

struct Luck(ChaCha8Rng);

impl Luck {
    fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    fn below(&mut self, count: usize) -> usize {
        self.0.next_u32() as usize % count
    }

    fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    fn seed(&mut self) -> [u8; 32] {
        std::array::from_fn(|_| self.below(256) as u8)
    }

    fn action<G: Game>(&mut self, game: &G) -> Option<G::Action> {
        game.actions().nth(self.below(game.actions().count().max(1)))
    }
}

fn seat(index: usize) -> Seat {
    Seat::new(index).unwrap()
}

fn name(text: &str) -> Name {
    Name::new(text).unwrap()
}

fn is_due<G: Shared>(room: &Room<G>) -> bool {
    matches!(room.awaited(), Awaited::Person(_) | Awaited::Bot(_) | Awaited::Chance)
}

/// Plays one step at random.
fn step<G: Shared>(room: &mut Room<G>, luck: &mut Luck, now: Millis) {
    let action = luck.action(room.record().unwrap().state());
    assert!(if let Some(action) = action { room.play(action, now) } else { room.draw(now) });
}

/// Plays until a turn is signed.
fn play_turn<G: Shared>(room: &mut Room<G>, luck: &mut Luck, now: Millis) {
    let sealed = room.sealed_steps();
    while room.sealed_steps() == sealed {
        step(room, luck, now);
    }
}

fn copy<G: Shared>(room: &Room<G>, now: Millis) -> Room<G> {
    Room::from_text(&room.to_text(), now).unwrap()
}

/// A short dive that the first seat begins, with bots after the people.
fn dive(people: usize, bots: usize) -> Record<DeepSea> {
    let mut setup = deep_sea::Setup::new(people + bots);
    (setup.starter, setup.variants.short_game) = (Some(Seat::FIRST), true);
    let mut header = Header::for_people(people + bots);
    for player in &mut header.players[people..] {
        player.controller = Controller::Bot(Strength::Easy);
    }
    Record::new(header, setup).unwrap()
}

/// A started game on a sound network, in which device `n` has seat `n`.
fn table(people: usize, bots: usize, relays: usize) -> Network<DeepSea> {
    let options = Options { time_limit: Some(LIMIT_SECONDS), ..Options::default() };
    let mut network = Network::new(1, relays);
    network.host(&dive(people, bots), &[Seat::FIRST], options);
    for _ in 1..people {
        network.join(&[name("Guest")]);
        network.pass(3_000);
    }
    network.with(0, |host, now| host.start(Strength::Easy, now));
    network.pass(2_000);
    assert!(network.rooms().all(|room| room.stage() == Stage::Playing));
    network
}
