//! Fixed ways to play, kept as yardsticks. The arena's reference figures depend on every detail.

use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea, Diver, Heading, Phase, Tile, Treasure};

use crate::{Bot, Thinking};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Script {
    /// Takes the first two treasures and turns back.
    Grabber,
    /// Takes one treasure at depth 12 or more and turns back.
    Plunger,
    /// Takes everything and never turns back.
    Saboteur,
    /// A rule of thumb: dives until the air starts to go, then takes one and turns back.
    Thumb,
}

impl Script {
    fn turns_back(self, diver: &Diver) -> bool {
        match self {
            Self::Grabber => diver.load() >= 2,
            Self::Plunger | Self::Thumb => diver.load() >= 1,
            Self::Saboteur => false,
        }
    }

    fn takes(self, game: &DeepSea, diver: &Diver) -> bool {
        let (air, depth, load) = (game.air(), diver.depth(), diver.load());
        let is_past_halfway = usize::from(depth) > game.path().len() / 2;
        match (self, diver.heading()) {
            (Self::Grabber, _) => load < 2,
            (Self::Plunger, _) => load == 0 && depth >= 12,
            (Self::Saboteur, _) => true,
            (Self::Thumb, Heading::Down) => {
                air < 23 || (air < game.variants().air() && is_past_halfway)
            }
            (Self::Thumb, Heading::Up) => load < 2 && air > 2 * depth,
        }
    }

    fn drops(self, game: &DeepSea, diver: &Diver) -> bool {
        self == Self::Thumb
            && diver.heading() == Heading::Up
            && diver.load() > 1
            && game.air() < diver.depth()
    }
}

impl Bot<DeepSea> for Script {
    fn choose(&mut self, game: &DeepSea, _: &mut Thinking) -> Option<Action> {
        let diver = game.diver(game.seat());
        follow(game, self.turns_back(diver), self.takes(game, diver), self.drops(game, diver))
    }
}

/// The action of a diver with these wishes, who never boosts, keeps the highest pair, drops the
/// cheapest treasure and sinks chips in the order taken. Only a laden diver may wish to turn or
/// drop.
pub(super) fn follow(game: &DeepSea, turns: bool, takes: bool, drops: bool) -> Option<Action> {
    let diver = game.diver(game.seat());
    match game.phase() {
        Phase::Declare => {
            let heading = if turns { Heading::Up } else { diver.heading() };
            Some(Action::Swim { heading, boost: false })
        }
        Phase::Search => match game.tile(diver.depth())? {
            Tile::Treasure(_) if takes => Some(Action::Take),
            Tile::Blank if drops => cheapest(diver).map(Action::Drop),
            _ => Some(Action::Pass),
        },
        Phase::Sink => diver.chips().next().map(Action::Sink),
        _ => game.actions().last(),
    }
}

/// Where in the hand the cheapest treasure is; the earliest among equals.
fn cheapest(diver: &Diver) -> Option<u8> {
    (0..).zip(diver.hand()).min_by_key(|&(_, &treasure)| half_points(treasure)).map(|(at, _)| at)
}

/// Twice the mean value of a treasure, before any chip has been seen.
fn half_points(treasure: Treasure) -> u8 {
    treasure.chips().map(|level| 8 * level.number() - 5).sum()
}
