//! The animals, and counts of them by species.

use std::ops::{Index, IndexMut};

/// In the order of the printed layout. The discriminants are frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Species {
    Dolphin = 0,
    Turtle = 1,
    Pelican = 2,
    Octopus = 3,
    Seahorse = 4,
    Ray = 5,
}

impl Species {
    pub const ALL: [Self; 6] =
        [Self::Dolphin, Self::Turtle, Self::Pelican, Self::Octopus, Self::Seahorse, Self::Ray];
    /// How many animals each species has in the built-in packs.
    pub const EACH: u8 = 6;

    pub fn key(self) -> &'static str {
        match self {
            Self::Dolphin => "dolphin",
            Self::Turtle => "turtle",
            Self::Pelican => "pelican",
            Self::Octopus => "octopus",
            Self::Seahorse => "seahorse",
            Self::Ray => "ray",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Animal {
    pub species: Species,
    pub contaminated: bool,
}

/// How many animals of each species are in one place.
///
/// ```
/// use tidetable_rules::spill::{Species, Tally};
///
/// let mut tally = Tally::default();
/// tally[Species::Ray] = 2;
/// assert_eq!((tally.total(), tally.kinds(), tally.most(), tally.sets()), (2, 1, 2, 0));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally([u8; Species::ALL.len()]);

impl Tally {
    #[inline]
    pub fn total(self) -> u8 {
        self.0.iter().sum()
    }

    /// How many species there are at least one of.
    #[inline]
    pub fn kinds(self) -> u8 {
        self.0.iter().map(|&count| u8::from(count > 0)).sum()
    }

    /// The count of the commonest species.
    #[inline]
    pub fn most(self) -> u8 {
        self.0.into_iter().fold(0, u8::max)
    }

    /// Full sets of all six species.
    #[inline]
    pub fn sets(self) -> u8 {
        self.0.into_iter().fold(u8::MAX, u8::min)
    }
}

impl Index<Species> for Tally {
    type Output = u8;

    #[inline]
    fn index(&self, species: Species) -> &u8 {
        &self.0[species as usize]
    }
}

impl IndexMut<Species> for Tally {
    #[inline]
    fn index_mut(&mut self, species: Species) -> &mut u8 {
        &mut self.0[species as usize]
    }
}
