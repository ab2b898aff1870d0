//! Where the luck comes from: each diver's own rolls, and a value for each chip.

use super::{DeepSea, Effect, Level, Outcome, Phase, Treasure};
use crate::streams::{Piece, Stream, Streams};
use crate::{Record, Seat};

impl Streams for DeepSea {
    fn stream(&self, outcome: Outcome) -> Stream {
        match outcome {
            Outcome::Starter(_) => Stream::SetUp,
            Outcome::Roll(_) => Stream::Rolls(self.seat),
            Outcome::Reveal(_) => Stream::Pieces,
        }
    }

    fn faces(&self) -> Vec<Vec<Outcome>> {
        let copies = |value| vec![Outcome::Reveal(value); self.unseen(value).into()];
        Level::ALL.into_iter().map(|level| level.values().flat_map(copies).collect()).collect()
    }

    fn turned(record: &Record<Self>) -> Vec<Piece> {
        let (mut chips, mut effects) = (Chips::of(record.start()), Vec::new());
        record.replay(record.steps().len(), &mut effects);
        effects.into_iter().for_each(|effect| _ = chips.follow(effect));
        if let Phase::Reveal(level) = record.state().phase {
            chips.turn_over(record.state().seat, level);
        }
        chips.turned
    }
}

/// From the bottom chip up. A blank has none.
type Stack = Vec<Piece>;

/// Which chip is where. The state cannot say, since to the rules all of a level are alike.
struct Chips {
    path: Vec<Stack>,
    hands: Vec<Vec<Stack>>,
    turned: Vec<Piece>,
}

fn kind_of(level: Level) -> usize {
    usize::from(level.number()) - 1
}

impl Chips {
    /// Numbers each level's chips down the path, and then through the hands.
    fn of(game: &DeepSea) -> Self {
        let mut counts = [0; Level::ALL.len()];
        let mut number = |treasure: Treasure| -> Stack {
            let piece = |kind: usize| {
                counts[kind] += 1;
                Piece { kind, place: counts[kind] - 1 }
            };
            treasure.chips().map(kind_of).map(piece).collect()
        };
        let tiles = game.path().iter().map(|tile| tile.treasure());
        let path = tiles.map(|it| it.map(&mut number).unwrap_or_default()).collect();
        let hands = game.divers().iter().map(|diver| diver.hand().iter().copied());
        let hands = hands.map(|hand| hand.map(&mut number).collect()).collect();
        Self { path, hands, turned: Vec::new() }
    }

    fn follow(&mut self, effect: Effect) -> Option<()> {
        match effect {
            Effect::Took { seat, depth, .. } => {
                let stack = std::mem::take(self.tile(depth)?);
                self.hands.get_mut(seat.index())?.push(stack);
            }
            Effect::Dropped { seat, depth, treasure } => {
                let kinds = || treasure.chips().map(kind_of);
                let hand = self.hands.get_mut(seat.index())?;
                let slot =
                    hand.iter().position(|it| it.iter().map(|chip| chip.kind).eq(kinds()))?;
                let stack = hand.remove(slot);
                *self.tile(depth)? = stack;
            }
            Effect::Banked { seat, value } => self.turn_over(seat, value.level()),
            Effect::Sank { seat, level, depth } => {
                let chip = self.give_up(seat, level)?;
                self.path.resize(depth.into(), Stack::new());
                self.tile(depth)?.push(chip);
            }
            Effect::PathClosed { .. } => self.path.retain(|stack| !stack.is_empty()),
            _ => {}
        }
        Some(())
    }

    fn tile(&mut self, depth: u8) -> Option<&mut Stack> {
        self.path.get_mut(usize::from(depth).checked_sub(1)?)
    }

    fn turn_over(&mut self, seat: Seat, level: Level) {
        let chip = self.give_up(seat, level);
        self.turned.extend(chip);
    }

    /// The earliest of its level in the hand, as the rules have it.
    fn give_up(&mut self, seat: Seat, level: Level) -> Option<Piece> {
        self.hands.get_mut(seat.index())?.iter_mut().find_map(|stack| {
            let at = stack.iter().position(|chip| chip.kind == kind_of(level))?;
            Some(stack.remove(at))
        })
    }
}
