//! Sets of seats, and whose turn comes next among them.

use std::hint::select_unpredictable;

use crate::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Seats(u8);

impl Seats {
    /// Every seat at a table of `count`.
    #[inline]
    pub(super) fn all(count: usize) -> Self {
        Self((1 << count) - 1)
    }

    #[inline]
    pub(super) fn set(&mut self, seat: Seat, is_member: bool) {
        self.0 = self.0 & !(1 << seat.index()) | u8::from(is_member) << seat.index();
    }

    /// The first of these round the table from `seat`, which itself comes last.
    #[inline]
    pub(super) fn next_after(self, seat: Seat) -> Option<Seat> {
        let later = self.0 & (!1 << seat.index());
        Seat::new(select_unpredictable(later == 0, self.0, later).trailing_zeros() as usize)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turn_goes_round_those_who_are_left() {
        let next = |seats: Seats| {
            Seat::all(4).map(|seat| seats.next_after(seat).map(Seat::index)).collect::<Vec<_>>()
        };
        let mut seats = Seats::all(4);
        assert_eq!(next(seats), [1, 2, 3, 0].map(Some));
        Seat::all(4).step_by(2).for_each(|seat| seats.set(seat, false));
        assert_eq!(next(seats), [1, 3, 3, 1].map(Some));
        Seat::all(4).for_each(|seat| seats.set(seat, seat == Seat::FIRST));
        assert_eq!(next(seats), [Some(0); 4]);
        seats.set(Seat::FIRST, false);
        assert_eq!(next(seats), [None; 4]);
    }
}
