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
    /// 0 in the submarine.
    pub(super) depth: u8,
    pub(super) is_aboard: bool,
    pub(super) heading: Heading,
    load: u8,
    /// Slots past the load always hold `UNUSED`, so that equal divers compare equal.
    hand: [Treasure; MAX_LOAD],
}

const UNUSED: Treasure = Treasure::chip(Level::Triangle);

impl Diver {
    pub(super) const READY: Self = Self {
        depth: 0,
        is_aboard: false,
        heading: Heading::Down,
        load: 0,
        hand: [UNUSED; MAX_LOAD],
    };

    #[inline]
    pub fn place(&self) -> Place {
        match self.depth {
            0 if self.is_aboard => Place::Aboard,
            0 => Place::Waiting,
            depth => Place::Water(depth),
        }
    }

    #[inline]
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// 0 in the submarine.
    #[inline]
    pub fn depth(&self) -> u8 {
        self.depth
    }

    #[inline]
    pub fn is_aboard(&self) -> bool {
        self.is_aboard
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
    pub(super) fn first_chip(&self) -> Option<Level> {
        self.hand().first()?.bottom()
    }

    #[inline]
    pub(super) fn chip_count(&self) -> usize {
        self.hand().iter().map(|treasure| treasure.chip_count()).sum()
    }

    /// Whether this place in the hand holds a treasure unlike all before it.
    #[inline]
    pub(super) fn is_first_of_its_kind(&self, slot: u8) -> bool {
        let (hand, slot) = (self.hand(), usize::from(slot));
        hand.get(slot).is_some_and(|treasure| !hand[..slot].contains(treasure))
    }

    #[inline]
    pub(super) fn pick_up(&mut self, treasure: Treasure) {
        self.hand[usize::from(self.load)] = treasure;
        self.load += 1;
    }

    #[inline]
    pub(super) fn let_go(&mut self, slot: usize) -> Treasure {
        let treasure = self.hand[slot];
        self.load -= 1;
        for at in slot..self.load.into() {
            self.hand[at] = self.hand[at + 1];
        }
        self.hand[usize::from(self.load)] = UNUSED;
        treasure
    }

    /// Takes the earliest chip of `level` out of the hand, and out of its stack if it is in one.
    pub(super) fn give_up_chip(&mut self, level: Level) {
        for slot in 0..self.hand().len() {
            let stack = self.hand[slot];
            if !stack.chips().any(|chip| chip == level) {
                continue;
            }
            match stack.without(level) {
                Some(rest) => self.hand[slot] = rest,
                None => _ = self.let_go(slot),
            }
            return;
        }
    }
}
