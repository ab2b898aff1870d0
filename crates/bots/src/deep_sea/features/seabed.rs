//! What the treasures on the path are worth, and which of them a diver may land on.

use arrayvec::ArrayVec;
use tidetable_rules::deep_sea::{CHIPS, DeepSea, Diver, Heading, Level, Treasure};

use super::air::Dice;

/// How many free tiles ahead a diver looks: two rolls' worth.
const SIGHT: usize = 12;
const BANDS: usize = 8;
const BAND_TILES: usize = 3;

pub(super) struct Seabed {
    /// By level, the mean of the chips that are still face down.
    chip_worth: [f32; Level::ALL.len()],
    /// By depth. A blank has `None`.
    tiles: [Option<f32>; u64::BITS as usize],
    /// Bit `d` is set if there is a tile at depth `d` with nobody on it.
    free: u64,
    /// The treasures in order, as the next dive will find them.
    closed_up: ArrayVec<f32, CHIPS>,
}

impl Seabed {
    pub(super) fn new(game: &DeepSea) -> Self {
        let mean_unseen = |level: Level| {
            let (chips, points) = level.values().fold((0, 0), |(chips, points), value| {
                (chips + game.unseen(value), points + game.unseen(value) * value.points())
            });
            f32::from(points) / f32::from(chips.max(1))
        };
        let path = ((1_u64 << game.path().len()) - 1) << 1;
        let mut seabed = Self {
            chip_worth: Level::ALL.map(mean_unseen),
            tiles: [None; u64::BITS as usize],
            free: game.divers().iter().fold(path, |free, diver| free & !(1 << diver.depth())),
            closed_up: ArrayVec::new(),
        };
        for (tile, depth) in game.path().iter().zip(1..) {
            if let Some(treasure) = tile.treasure() {
                let worth = seabed.worth(treasure);
                seabed.tiles[depth] = Some(worth);
                seabed.closed_up.push(worth);
            }
        }
        seabed
    }

    pub(super) fn worth(&self, treasure: Treasure) -> f32 {
        treasure.chips().map(|level| self.chip_worth[usize::from(level.number() - 1)]).sum()
    }

    pub(super) fn free_above(&self, depth: u8) -> usize {
        (self.free & ((1 << depth) - 1)).count_ones() as usize
    }

    /// The number of treasures, the richest and its place, and the mean worth band by band.
    pub(super) fn overview(&self) -> [f32; 3 + BANDS] {
        let mut overview = [0.0; 3 + BANDS];
        overview[0] = self.closed_up.len() as f32 / 32.0;
        for (at, worth) in self.closed_up.iter().enumerate() {
            if worth / 30.0 > overview[1] {
                (overview[1], overview[2]) = (worth / 30.0, at as f32 / 32.0);
            }
            overview[3 + (at / BAND_TILES).min(BANDS - 1)] += worth / 48.0;
        }
        overview[2 + BANDS] /= 3.0;
        overview
    }

    /// The mean and best worth of the next landing, its chance of being a blank, the mean and best
    /// worth of the stretch after it, and the mean worth of the first tiles of the way home.
    pub(super) fn surroundings(&self, diver: &Diver, dice: &Dice) -> [f32; 6] {
        let ahead = self.ahead(diver.depth(), diver.heading());
        let worth = |depth: &u8| self.tiles[usize::from(*depth)].unwrap_or(0.0);
        let (mut mean, mut best, mut blank) = (0.0, 0.0_f32, 0.0);
        for (sum, &chance) in dice.chances.iter().enumerate().skip(2) {
            let depth = ahead[sum.saturating_sub(diver.load().into())];
            mean += chance * worth(&depth);
            best = best.max(worth(&depth));
            blank += chance * f32::from(depth > 0 && self.tiles[usize::from(depth)].is_none());
        }
        let beyond = ahead[6_usize.saturating_sub(diver.load().into())..][1..7].iter().map(worth);
        let homeward = self.ahead(diver.depth(), Heading::Up);
        [
            mean / 12.0,
            best / 20.0,
            blank,
            beyond.clone().sum::<f32>() / 72.0,
            beyond.fold(0.0, f32::max) / 20.0,
            homeward[1..7].iter().map(worth).sum::<f32>() / 48.0,
        ]
    }

    /// The depth reached by moving 0, 1, 2 and more tiles.
    fn ahead(&self, mut depth: u8, heading: Heading) -> [u8; SIGHT + 1] {
        let mut depths = [depth; SIGHT + 1];
        for reached in &mut depths[1..] {
            depth = match (heading, self.free >> depth >> 1) {
                (Heading::Down, 0) => depth,
                (Heading::Down, deeper) => depth + 1 + deeper.trailing_zeros() as u8,
                (Heading::Up, _) => (self.free & ((1 << depth) - 1) | 1).ilog2() as u8,
            };
            *reached = depth;
        }
        depths
    }
}
