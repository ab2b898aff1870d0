//! One diver in the dive under way.

use super::{Level, Treasure};

/// A diver who cannot move cannot reach more treasure, so a load stops at 6, or 8 with Boost.
pub(super) const MAX_LOAD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Heading {
    Down,
    Up,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Place {
    /// Still in the submarine, yet to dive.
    Waiting,
    /// On the tile at this depth, counted from 1.
    Water(u8),
    /// Home, with no more turns in this dive.
    Aboard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Diver {
    pub(super) place: Place,
    pub(super) heading: Heading,
    load: u8,
    /// Slots past the load always hold `UNUSED`, so that equal divers compare equal.
    hand: [Treasure; MAX_LOAD],
}

const UNUSED: Treasure = Treasure::chip(Level::Triangle);

impl Diver {
    pub(super) const READY: Self =
        Self { place: Place::Waiting, heading: Heading::Down, load: 0, hand: [UNUSED; MAX_LOAD] };

    #[inline]
    pub fn place(&self) -> Place {
        self.place
    }

    #[inline]
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// 0 in the submarine.
    #[inline]
    pub fn depth(&self) -> u8 {
        match self.place {
            Place::Water(depth) => depth,
            Place::Waiting | Place::Aboard => 0,
        }
    }

    #[inline]
    pub fn is_aboard(&self) -> bool {
        self.place == Place::Aboard
    }

    /// How many treasures are carried: the air a turn costs, and the tiles a roll loses.
    #[inline]
    pub fn load(&self) -> u8 {
        self.load
    }

    /// The treasures carried, in the order they were taken.
    #[inline]
    pub fn hand(&self) -> &[Treasure] {
        &self.hand[..self.load.into()]
    }

    /// The hand with its stacks split, in the order of pick-up.
    #[inline]
    pub fn chips(&self) -> impl Iterator<Item = Level> + Clone {
        self.hand().iter().flat_map(|treasure| treasure.chips())
    }

    #[inline]
    pub(super) fn pick_up(&mut self, treasure: Treasure) {
        self.hand[usize::from(self.load)] = treasure;
        self.load += 1;
    }

    #[inline]
    pub(super) fn let_go(&mut self, slot: usize) -> Treasure {
        let treasure = self.hand[slot];
        self.hand.copy_within(slot + 1.., slot);
        self.hand[MAX_LOAD - 1] = UNUSED;
        self.load -= 1;
        treasure
    }

    /// Takes the earliest chip of `level` out of the hand, and out of its stack if it is in one.
    pub(super) fn give_up_chip(&mut self, level: Level) {
        for slot in 0..self.hand().len() {
            let stack = self.hand[slot];
            let Some(found) = stack.chips().position(|chip| chip == level) else { continue };
            let others = stack.chips().enumerate().filter(|&(at, _)| at != found);
            match Treasure::stack(others.map(|(_, chip)| chip)) {
                Some(rest) => self.hand[slot] = rest,
                None => _ = self.let_go(slot),
            }
            return;
        }
    }
}
