//! How a game is expected to end.

use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::{Seat, Shares};

use crate::WinChances;

/// What a point is worth beside the win. It keeps a diver sensible in a game all but decided.
const POINT_WORTH: f32 = 0.0002;

#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    pub(super) wins: WinChances,
    /// By seat, the final score.
    pub(super) points: [f32; Seat::MAX],
}

impl Outlook {
    pub(super) fn of_finished(game: &DeepSea, shares: Shares) -> Self {
        let mut outlook = Self::default();
        for seat in game.seats() {
            outlook.wins[seat.index()] = shares.of(seat);
            outlook.points[seat.index()] = game.score(seat).into();
        }
        outlook
    }

    pub(super) fn appeal(&self, seat: Seat) -> f32 {
        self.wins[seat.index()] + POINT_WORTH * self.points[seat.index()]
    }

    /// This outlook plus `weight` times another.
    pub(super) fn plus(mut self, weight: f32, other: &Self) -> Self {
        for seat in 0..Seat::MAX {
            self.wins[seat] += weight * other.wins[seat];
            self.points[seat] += weight * other.points[seat];
        }
        self
    }
}
