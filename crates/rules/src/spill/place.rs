//! The ring of sea round the rig: 4 quadrants, 24 sectors, 3 spaces in each.

use std::ops::{BitAnd, BitOr, Sub};

/// A quarter of the ring, counted clockwise from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Quadrant(u8);

impl Quadrant {
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::ALL.len() { Some(Self(index as u8)) } else { None }
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize % Self::ALL.len()
    }

    /// The sector that a die's face, 1 to 6, names here.
    pub fn sector(self, face: u8) -> Option<Sector> {
        (1..=6).contains(&face).then(|| Sector(self.0 * 6 + face - 1))
    }

    #[inline]
    pub const fn sectors(self) -> Sectors {
        Sectors(0b11_1111 << (self.0 * 6))
    }
}

/// A place on the ring, counted clockwise from 0.
///
/// ```
/// use tidetable_rules::spill::Sector;
///
/// let last = Sector::FIRST.offset(-1);
/// assert_eq!((last.quadrant().index(), last.face()), (3, 6));
/// assert_eq!((last.distance(Sector::FIRST), last.way_to(Sector::FIRST)), (1, 1));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Sector(u8);

impl Sector {
    pub const COUNT: usize = 24;
    pub const FIRST: Self = Self(0);

    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    #[inline]
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    #[inline]
    pub const fn quadrant(self) -> Quadrant {
        Quadrant(self.0 / 6)
    }

    /// Its number in its quadrant, 1 to 6.
    #[inline]
    pub const fn face(self) -> u8 {
        self.0 % 6 + 1
    }

    /// The sector this many further clockwise.
    #[inline]
    pub const fn offset(self, by: i8) -> Self {
        Self((self.0 as i32 + by as i32).rem_euclid(Self::COUNT as i32) as u8)
    }

    /// The shorter way to `other`, as an [`offset`](Self::offset) from -11 to 12.
    #[inline]
    pub const fn way_to(self, other: Self) -> i8 {
        match other.0 as i8 - self.0 as i8 {
            way @ 13.. => way - 24,
            way @ ..-11 => way + 24,
            way => way,
        }
    }

    #[inline]
    pub const fn distance(self, other: Self) -> u8 {
        self.way_to(other).unsigned_abs()
    }

    /// This sector and those at most `distance` away.
    #[inline]
    pub const fn within(self, distance: u8) -> Sectors {
        if distance >= 12 {
            return Sectors::ALL;
        }
        let arc = (1 << (2 * distance + 1)) - 1;
        Sectors(arc).turned(self.offset(-(distance as i8)).0)
    }

    #[inline]
    pub const fn space(self, depth: Depth) -> Space {
        Space { sector: self, depth }
    }
}

/// A set of sectors. It iterates clockwise from the first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sectors(u32);

impl Sectors {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << Sector::COUNT) - 1);

    #[inline]
    pub const fn contains(self, sector: Sector) -> bool {
        self.0 >> sector.0 & 1 != 0
    }

    #[inline]
    pub const fn len(self) -> u8 {
        self.0.count_ones() as u8
    }

    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Sector> + Clone {
        std::iter::from_fn(move || {
            let first = Sector::new(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some(first)
        })
    }

    /// Every member moved clockwise by up to a whole turn.
    #[inline]
    pub const fn turned(self, by: u8) -> Self {
        let wide = (self.0 as u64) << (by % Sector::COUNT as u8);
        Self((wide | wide >> Sector::COUNT) as u32 & Self::ALL.0)
    }

    #[inline]
    pub fn set(&mut self, sector: Sector, member: bool) {
        self.0 = self.0 & !(1 << sector.0) | u32::from(member) << sector.0;
    }
}

impl BitAnd for Sectors {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Sectors {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Sub for Sectors {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// How far a space is from the rig. Oil fills a sector in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    Inner,
    Middle,
    Outer,
}

impl Depth {
    pub const ALL: [Self; 3] = [Self::Inner, Self::Middle, Self::Outer];
    /// Where animals may live.
    pub const HABITAT: [Self; 2] = [Self::Middle, Self::Outer];
}

/// Room for one die and one animal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Space {
    pub sector: Sector,
    pub depth: Depth,
}

impl Space {
    /// How many spaces start with an animal in the built-in packs.
    pub const HOMES: usize = 36;
    /// How many spaces a pack may put an animal on.
    pub const HABITATS: usize = Sector::COUNT * Depth::HABITAT.len();

    /// Those spaces, clockwise and middle before outer.
    pub fn habitats() -> impl Iterator<Item = Self> {
        let space = |at: u8| Sector(at / 2).space(Depth::HABITAT[usize::from(at % 2)]);
        (0..Self::HABITATS as u8).map(space)
    }

    /// The same spaces in the order of their codes: the homes, and then the rest clockwise.
    pub fn habitat(index: usize) -> Option<Self> {
        match index.checked_sub(Self::HOMES) {
            Some(rest) => Some(Sector::new(rest.checked_mul(2)? + 1)?.space(Depth::Middle)),
            None => Self::home(index),
        }
    }

    /// The inverse of [`Space::habitat`].
    pub fn habitat_index(self) -> Option<usize> {
        let rest = Self::HOMES + self.sector.index() / 2;
        self.home_index().or((self.depth == Depth::Middle).then_some(rest))
    }

    /// The spaces that start with an animal, counted clockwise and middle before outer. Of each two
    /// sectors, the first has two animals and the second one.
    pub fn home(index: usize) -> Option<Self> {
        let sector = Sector::new(index / 3 * 2 + index % 3 / 2)?;
        Some(sector.space(if index.is_multiple_of(3) { Depth::Middle } else { Depth::Outer }))
    }

    /// The inverse of [`Space::home`].
    #[inline]
    pub fn home_index(self) -> Option<usize> {
        let pair = self.sector.index() / 2 * 3;
        match (self.sector.index() % 2, self.depth) {
            (0, Depth::Middle) => Some(pair),
            (second, Depth::Outer) => Some(pair + 1 + second),
            _ => None,
        }
    }
}
