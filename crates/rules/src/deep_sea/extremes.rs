//! Positions too rare to script from the start: the largest hands and paths, and the smallest.

use super::{Action, DeepSea, Effect, Level, Outcome, Phase, Place, Roll, Setup, Tile, Treasure};
use crate::{Game, Seat, Step};

fn with_path(divers: usize, tiles: impl IntoIterator<Item = Tile>) -> DeepSea {
    let mut game = DeepSea::new(&Setup::new(divers)).unwrap();
    game.path = tiles.into_iter().collect();
    game
}

/// Plays the lowest rolls and the first actions to the end of the dive.
fn finish_dive(game: &mut DeepSea) -> Vec<Effect> {
    let mut effects = Vec::new();
    while !effects.contains(&Effect::PathClosed { dive: 1 }) {
        let step = game.draw(0).map(Step::Outcome).or(game.actions().next().map(Step::Action));
        game.play(step.unwrap(), &mut effects).unwrap();
    }
    effects
}

/// Each diver is stranded with this many treasures, on a path of 32 blanks.
fn drown(loads: &[u8], treasure: Treasure) -> (DeepSea, Vec<Effect>) {
    let mut game = with_path(loads.len(), [Tile::Blank; 32]);
    for (seat, &load) in game.seats().zip(loads) {
        game.put(seat, Place::Water(10 + seat.index() as u8));
        (0..load).for_each(|_| game.divers[seat.index()].pick_up(treasure));
    }
    (game.air, game.phase) = (0, Phase::Search);
    let mut effects = Vec::new();
    game.play(Step::Action(Action::Pass), &mut effects).unwrap();
    (game, effects)
}

#[test]
fn a_hand_can_hold_15_chips_and_no_stack_grows_past_three() {
    let stack = Treasure::stack([Level::Square; 3]).unwrap();
    assert_eq!(stack.topped_with(Level::Square), None);
    let (game, effects) = drown(&[5, 0], stack);
    assert!(effects.contains(&Effect::Stranded { seat: Seat::FIRST, chips: 15 }));
    assert_eq!(game.path(), [Tile::Treasure(stack); 5]);
}

#[test]
fn the_path_holds_39_tiles_and_more_before_it_closes_up() {
    let deepest = |loads: &[u8]| {
        let (_, effects) = drown(loads, Treasure::chip(Level::Triangle));
        let depth = |effect| if let Effect::Sank { depth, .. } = effect { depth } else { 0 };
        effects.into_iter().map(depth).max()
    };
    assert_eq!(deepest(&[4, 4, 4, 3, 3, 3]), Some(39));
    assert_eq!(deepest(&[6, 6, 5, 5, 5, 5]), Some(43));
}

#[test]
fn a_diver_with_no_free_tile_to_dive_to_is_aboard_without_a_roll() {
    let mut game = with_path(2, [Tile::Treasure(Treasure::chip(Level::Hexagon))]);
    let steps = [Outcome::Starter(Seat::FIRST), Outcome::Roll(Roll::two(3, 3))].map(Step::Outcome);
    for step in steps.into_iter().chain([Step::Action(Action::Take)]) {
        game.play(step, &mut ()).unwrap();
    }
    assert_eq!(game.divers()[1].place(), Place::Aboard);
    assert_eq!((game.seat(), game.phase()), (Seat::FIRST, Phase::Declare));
}

#[test]
fn the_game_ends_at_once_when_no_tile_is_left() {
    let mut game = with_path(2, [Tile::Blank]);
    let effects = finish_dive(&mut game);
    assert_eq!((effects.last(), game.dive()), (Some(&Effect::GameOver), 1));
}
