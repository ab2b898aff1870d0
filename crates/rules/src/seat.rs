//! Places at the table, and how a finished game is shared between them.

/// A place in the turn order, counted from 0.
///
/// ```
/// use tidetable_rules::Seat;
///
/// assert_eq!(Seat::new(2).map(|seat| seat.after(3)), Some(Seat::FIRST));
/// assert_eq!(Seat::new(6), None);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(u8);

impl Seat {
    /// The most seats that any game has.
    pub const MAX: usize = 6;
    pub const FIRST: Self = Self(0);

    pub const fn new(index: usize) -> Option<Self> {
        if index < Self::MAX { Some(Self(index as u8)) } else { None }
    }

    /// The seats of a table of `count`, in turn order.
    #[inline]
    pub fn all(count: usize) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..count.min(Self::MAX) as u8).map(Self)
    }

    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The next seat round a table of `count`.
    #[inline]
    pub fn after(self, count: usize) -> Self {
        if self.index() + 1 < count.min(Self::MAX) { Self(self.0 + 1) } else { Self::FIRST }
    }
}

/// Each seat's share of the win.
///
/// ```
/// use tidetable_rules::{Seat, Shares};
///
/// assert_eq!(Shares::split(Seat::all(2)).of(Seat::FIRST), 0.5);
/// assert_eq!(Shares::team(true).of(Seat::FIRST), 1.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Shares {
    winners: u8,
    ways: u8,
}

impl Shares {
    /// Rivals who tie divide one win between them.
    pub fn split(winners: impl IntoIterator<Item = Seat>) -> Self {
        let winners = winners.into_iter().fold(0_u8, |set, seat| set | 1 << seat.0);
        Self { winners, ways: winners.count_ones() as u8 }
    }

    /// Team-mates each have the whole win, or none of it.
    pub fn team(won: bool) -> Self {
        Self { winners: if won { u8::MAX } else { 0 }, ways: 1 }
    }

    pub fn won(self, seat: Seat) -> bool {
        self.winners & 1 << seat.0 != 0
    }

    pub fn of(self, seat: Seat) -> f32 {
        if self.won(seat) { 1.0 / f32::from(self.ways) } else { 0.0 }
    }
}
