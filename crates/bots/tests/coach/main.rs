//! Odds, advice and lessons, through the public API.

#![cfg(test)]

mod advice;
mod analysis;
mod lessons;
mod likely;
mod manners;
mod odds;

use tidetable_bots::{Bot, HasBots, play_out};
use tidetable_rules::deep_sea::{DeepSea, Heading, Place, Position, Setup, Tile};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::{Game, Record, Step};

/// Every state of a game between bots, with the step that was played in it.
fn states<G: HasBots>(setup: &G::Setup, strength: Strength, seed: u64) -> Vec<(G, Step<G>)> {
    let mut game = G::new(setup).unwrap();
    let mut bots: Vec<Box<dyn Bot<G>>> = (0..game.seat_count()).map(|_| G::bot(strength)).collect();
    let mut states = Vec::new();
    play_out(&mut game, &mut bots, seed, |game, step| states.push((game.clone(), step))).unwrap();
    states
}

/// Divers by depth and load, with the first to roll. Their treasure came from the deep end.
fn dive(air: u8, heading: Heading, divers: &[(u8, usize)]) -> Position {
    let mut position = Position::of(&DeepSea::new(&Setup::new(divers.len())).unwrap());
    let mut tiles = position.path.iter_mut().rev();
    for (diver, &(depth, load)) in position.divers.iter_mut().zip(divers) {
        let taken = tiles.by_ref().take(load);
        diver.hand =
            taken.filter_map(|tile| std::mem::replace(tile, Tile::Blank).treasure()).collect();
        (diver.place, diver.heading) = (Place::Water(depth), heading);
    }
    Position { air, ..position }
}

fn game_at(position: &Position) -> DeepSea {
    DeepSea::new(&Setup::at(position.clone())).unwrap()
}

/// The record of a game between bots, with people's names on the seats.
fn recorded<G: HasBots>(setup: &G::Setup, strength: Strength, seed: u64) -> Record<G> {
    let header = Header::for_people(G::new(setup).unwrap().seat_count());
    let mut record = Record::new(header, setup.clone()).unwrap();
    for (_, step) in states::<G>(setup, strength, seed) {
        record.play(step, &mut ()).unwrap();
    }
    record
}
