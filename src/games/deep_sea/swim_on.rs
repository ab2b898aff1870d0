//! "Swim on": passing and rolling down to a chosen tile, for as long as that costs nothing.

use std::ops::RangeInclusive;

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Phase};

use super::question::distinct_pairs;
use crate::play::Move;

/// The depths that the diver whose turn it is may swim on to, if any.
pub(super) fn targets(game: &DeepSea) -> Option<RangeInclusive<u8>> {
    let depths = game.diver(game.seat()).depth() + 1..=game.path().len() as u8;
    (!depths.is_empty() && next_move(game, *depths.end()).is_some()).then_some(depths)
}

/// `None` once the diver is there, or has something to decide.
pub(super) fn next_move(game: &DeepSea, target: u8) -> Option<Move<DeepSea>> {
    let diver = game.diver(game.seat());
    let is_carefree = game.air() == game.variants().air()
        && diver.load() == 0
        && diver.heading() == Heading::Down;
    let has_room =
        game.reach(Heading::Down, false).last().is_some_and(|&depth| depth > diver.depth());
    if !is_carefree || !has_room || diver.depth() >= target {
        return None;
    }
    match game.phase() {
        Phase::Roll { .. } => Some(Move::roll()),
        Phase::Declare => {
            Some(Move::of([Action::Swim { heading: Heading::Down, boost: false }]).and_roll())
        }
        Phase::Keep(_) => {
            let furthest = distinct_pairs(game).pop().filter(|pair| pair.depth <= target)?;
            Some(Move::of([furthest.action()]))
        }
        Phase::Search => Some(Move::of([Action::Pass])),
        _ => None,
    }
}
