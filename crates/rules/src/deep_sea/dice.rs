//! The two standard dice and the three of Boost.

use crate::Weight;
use crate::game::ticket;

/// What the dice show. Only the rolls in [`Roll::STANDARD`] and [`Roll::BOOST`] exist.
///
/// ```
/// use tidetable_rules::deep_sea::Roll;
///
/// let roll = Roll::new(&[3, 1, 2]);
/// assert_eq!(roll.map(|roll| roll.pair_sums().collect()), Some(vec![3, 4, 5]));
/// assert_eq!(Roll::new(&[4, 1]), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Roll {
    faces: [u8; 3],
    count: u8,
}

impl Roll {
    /// The dice are alike, so the lower comes first and a mixed pair counts twice.
    pub const STANDARD: [(Self, Weight); 6] = [
        (Self::two(1, 1), 1),
        (Self::two(1, 2), 2),
        (Self::two(1, 3), 2),
        (Self::two(2, 2), 1),
        (Self::two(2, 3), 2),
        (Self::two(3, 3), 1),
    ];

    pub const BOOST: [(Self, Weight); 8] = [
        (Self::three(0, 1, 1), 1),
        (Self::three(0, 1, 2), 1),
        (Self::three(0, 3, 1), 1),
        (Self::three(0, 3, 2), 1),
        (Self::three(3, 1, 1), 1),
        (Self::three(3, 1, 2), 1),
        (Self::three(3, 3, 1), 1),
        (Self::three(3, 3, 2), 1),
    ];

    pub(super) const fn two(low: u8, high: u8) -> Self {
        Self { faces: [low, high, 0], count: 2 }
    }

    pub(super) const fn three(first: u8, second: u8, third: u8) -> Self {
        Self { faces: [first, second, third], count: 3 }
    }

    /// The roll that 32 evenly random bits pick.
    #[inline]
    pub(super) fn drawn(boost: bool, bits: u32) -> Self {
        static STANDARD: [Roll; 9] = Roll::repeated(&Roll::STANDARD);
        static BOOST: [Roll; 8] = Roll::repeated(&Roll::BOOST);
        let tickets: &[Self] = if boost { &BOOST } else { &STANDARD };
        tickets[ticket(bits, tickets.len() as Weight) as usize]
    }

    /// Each roll as many times as its weight.
    const fn repeated<const N: usize>(rolls: &[(Self, Weight)]) -> [Self; N] {
        let mut tickets = [rolls[0].0; N];
        let (mut ticket, mut roll, mut copies) = (0, 0, 0);
        while ticket < N {
            if copies == rolls[roll].1 {
                (roll, copies) = (roll + 1, 0);
            }
            tickets[ticket] = rolls[roll].0;
            (ticket, copies) = (ticket + 1, copies + 1);
        }
        tickets
    }

    #[inline]
    pub(super) fn is_of_boost(self) -> bool {
        self.count == 3
    }

    /// The roll with these faces: two in either order, or one for each Boost die in turn.
    pub fn new(faces: &[u8]) -> Option<Self> {
        let roll = match *faces {
            [a, b] => Self::two(a.min(b), a.max(b)),
            [a, b, c] => Self::three(a, b, c),
            _ => return None,
        };
        Self::STANDARD.iter().chain(&Self::BOOST).any(|&(real, _)| real == roll).then_some(roll)
    }

    #[inline]
    pub fn faces(&self) -> &[u8] {
        &self.faces[..self.count.into()]
    }

    /// All the dice added up.
    #[inline]
    pub fn total(self) -> u8 {
        self.faces.iter().sum()
    }

    /// The different sums of two of the dice, lowest first.
    pub fn pair_sums(self) -> impl Iterator<Item = u8> {
        (1..=6).filter(move |&sum| self.has_pair(sum))
    }

    pub(super) fn has_pair(self, sum: u8) -> bool {
        self.die_left_out(sum).is_some()
    }

    /// Which of three dice is not in the pair that makes `sum`.
    pub fn die_left_out(self, sum: u8) -> Option<usize> {
        self.faces.iter().position(|face| self.total() - face == sum)
    }
}
