//! Sets of depths, and counting along them. The rules above need know nothing of their bits.

use std::hint::select_unpredictable;

/// The depth of the submarine.
pub(super) const SUBMARINE: u8 = 0;

/// The highest sum of any dice, and so the most stops that a diver counts.
pub(super) const MAX_SUM: u8 = 8;

/// A set of depths up to 63.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Depths(u64);

impl Depths {
    pub(super) const NONE: Self = Self(0);

    /// The depths of a path of this many tiles.
    #[inline]
    pub(super) fn of_path(tiles: usize) -> Self {
        Self(((1 << tiles) - 1) << 1)
    }

    #[inline]
    pub(super) fn with(self, depth: u8) -> Self {
        Self(self.0 | 1 << depth)
    }

    #[inline]
    pub(super) fn without(self, depth: u8) -> Self {
        self.except(Self::NONE.with(depth))
    }

    #[inline]
    pub(super) fn except(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    #[inline]
    pub(super) fn below(self, depth: u8) -> Stops {
        Stops { from: depth, go_down: true, distances: self.0 >> depth | 1 }
    }

    #[inline]
    pub(super) fn above(self, depth: u8) -> Stops {
        Stops { from: depth, go_down: false, distances: self.0.reverse_bits() >> (63 - depth) | 1 }
    }
}

/// The depths on one side of a diver, nearest first.
#[derive(Clone, Copy, Debug)]
pub(super) struct Stops {
    from: u8,
    go_down: bool,
    /// Bit `n` is set for a stop `n` tiles away. Bit 0, staying put, always is.
    distances: u64,
}

impl Stops {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.distances == 1
    }

    /// Counted from 1, up to [`MAX_SUM`]. With no count or no stop, it is where the diver is.
    #[inline]
    pub(super) fn nth_or_last(self, count: u8) -> u8 {
        // Working out every count is faster than a loop that ends when the dice say.
        let mut rest = self.distances;
        let by_count: [u64; MAX_SUM as usize + 1] = std::array::from_fn(|_| {
            let farther = rest & rest.wrapping_sub(1);
            std::mem::replace(&mut rest, farther)
        });
        let nth = by_count[usize::from(count)].trailing_zeros();
        let away = nth.min(self.distances.ilog2()) as u8;
        select_unpredictable(self.go_down, self.from + away, self.from.wrapping_sub(away))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seeded_draw;

    fn set(depths: impl IntoIterator<Item = u8>) -> Depths {
        depths.into_iter().fold(Depths::NONE, Depths::with)
    }

    #[test]
    fn a_path_begins_below_the_submarine() {
        assert_eq!(Depths::of_path(0), Depths::NONE);
        assert_eq!(Depths::of_path(43), set(1..=43));
    }

    #[test]
    fn depths_are_taken_out_whether_or_not_they_are_in() {
        assert_eq!(Depths::of_path(5).except(set([2, 9])).without(4).without(7), set([1, 3, 5]));
    }

    #[test]
    fn counting_stops_is_walking_from_tile_to_tile() {
        for seed in 0..100 {
            let is_in = |depth: &u8| seeded_draw(seed, (*depth).into()) % 100 < seed as u32;
            let depths: Vec<u8> = (0..=43).filter(is_in).collect();
            let all = set(depths.iter().copied());
            for from in 0..=43 {
                let below: Vec<_> = depths.iter().filter(|&&depth| depth > from).collect();
                let above: Vec<_> = depths.iter().rev().filter(|&&depth| depth < from).collect();
                for (stops, walk) in [(all.below(from), below), (all.above(from), above)] {
                    assert_eq!(stops.is_empty(), walk.is_empty());
                    for count in 0..=MAX_SUM {
                        let reached = walk.iter().take(count.into()).next_back();
                        assert_eq!(stops.nth_or_last(count), reached.map_or(from, |&&at| at));
                    }
                }
            }
        }
    }
}
