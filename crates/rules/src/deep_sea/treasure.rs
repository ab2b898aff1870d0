//! Chips, stacks and the tiles of the path.

/// A chip as it is seen face down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    Triangle = 1,
    Square = 2,
    Pentagon = 3,
    Hexagon = 4,
}

impl Level {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Pentagon, Self::Hexagon];

    /// From 1 to 4: the dots on the chip's back.
    #[inline]
    pub const fn number(self) -> u8 {
        self as u8
    }

    pub fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.number() == number)
    }

    /// The four values of this level. Each is on two chips.
    #[inline]
    pub fn values(self) -> impl Iterator<Item = Value> {
        let lowest = (self.number() - 1) * 4;
        (lowest..lowest + 4).map(Value)
    }
}

/// A chip as it is seen face up: 0 to 15 points.
///
/// ```
/// use tidetable_rules::deep_sea::{Level, Value};
///
/// assert_eq!(Value::new(9).map(Value::level), Some(Level::Pentagon));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u8);

impl Value {
    pub const fn new(points: u8) -> Option<Self> {
        if points < 16 { Some(Self(points)) } else { None }
    }

    #[inline]
    pub const fn points(self) -> u8 {
        self.0
    }

    #[inline]
    pub fn level(self) -> Level {
        Level::ALL[usize::from(self.0 / 4)]
    }
}

/// One chip, or a stack of up to three, which is carried as one.
///
/// ```
/// use tidetable_rules::deep_sea::{Level, Treasure};
///
/// let pair = Treasure::chip(Level::Square).topped_with(Level::Hexagon);
/// assert_eq!(pair.map(Treasure::chip_count), Some(2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Treasure([Option<Level>; Self::MAX_CHIPS]);

impl Treasure {
    pub(super) const MAX_CHIPS: usize = 3;

    pub const fn chip(level: Level) -> Self {
        Self([Some(level), None, None])
    }

    /// A stack of these chips, if they are one to three.
    pub fn stack(chips: impl IntoIterator<Item = Level>) -> Option<Self> {
        let mut chips = chips.into_iter();
        let bottom = Self::chip(chips.next()?);
        chips.try_fold(bottom, Self::topped_with)
    }

    /// This stack with one more chip, if there is room.
    #[inline]
    pub fn topped_with(mut self, level: Level) -> Option<Self> {
        *self.0.iter_mut().find(|slot| slot.is_none())? = Some(level);
        Some(self)
    }

    /// The chip that the stack was started with.
    #[inline]
    pub(super) fn bottom(self) -> Option<Level> {
        self.0[0]
    }

    /// What is left without the earliest chip of `level`; `None` if that was the only chip.
    #[inline]
    pub(super) fn without(self, level: Level) -> Option<Self> {
        let rest = match self.0 {
            [first, second, third] if first == Some(level) => [second, third, None],
            [first, second, third] if second == Some(level) => [first, third, None],
            [first, second, third] if third == Some(level) => [first, second, None],
            all => all,
        };
        rest[0].map(|_| Self(rest))
    }

    /// In the order the stack was built.
    #[inline]
    pub fn chips(self) -> impl Iterator<Item = Level> + Clone {
        self.0.into_iter().flatten()
    }

    #[inline]
    pub fn chip_count(self) -> usize {
        self.0.iter().map(|slot| usize::from(slot.is_some())).sum()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tile {
    Blank,
    Treasure(Treasure),
}

impl Tile {
    #[inline]
    pub fn treasure(self) -> Option<Treasure> {
        match self {
            Self::Blank => None,
            Self::Treasure(treasure) => Some(treasure),
        }
    }
}
