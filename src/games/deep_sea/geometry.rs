//! Where the submarine and the winding path go, on a board of any size.

use std::f32::consts::{PI, TAU};

use tidetable_rules::deep_sea::CHIPS;

use crate::platform::element::Size;
use crate::platform::math::sin_cos;

pub(super) type Point = (f32, f32);

/// The submarine's size in its own units.
pub(super) const SUBMARINE: Point = (400.0, 130.0);
/// Room for the bar's title, above a tall board or at the left of a wide one.
const BAR_HEIGHT: f32 = 42.0;
const TITLE_WIDTH: f32 = 190.0;
/// A short path stops early rather than stretching further than this many tiles would.
const FEWEST_GAPS: usize = 24;
/// The most height that a path leaves unused in order to stay where it is.
const SLACK: f32 = 60.0;
/// The share of the largest tile's size that a path makes do with, in order to keep its rows.
const SQUEEZE: f32 = 0.82;

/// What of the table's bar lies over the top of the board.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Bar {
    Nothing,
    Title,
    TitleAndButtons,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Geometry {
    pub(super) size: Size,
    /// The submarine's top left corner, and the scale of its units.
    pub(super) submarine: Point,
    pub(super) scale: f32,
    pub(super) tile: f32,
    left: f32,
    right: f32,
    top: f32,
    gap: f32,
    rows: f32,
    tiles: usize,
}

impl Geometry {
    /// The layout with the number of rows that gives the largest tiles.
    pub(super) fn fit(size: Size, bar: Bar, tiles: usize) -> Self {
        let layouts = (2..=8_u8).map(|rows| Self::with_rows(size, bar, rows.into(), tiles));
        layouts.fold(Self::with_rows(size, bar, 4.0, tiles), |best, other| {
            if other.tile > best.tile { other } else { best }
        })
    }

    /// The same, but a prompt or a hint that comes and goes must not shuffle the tiles.
    pub(super) fn refit(old: Option<Self>, size: Size, bar: Bar, tiles: usize) -> Self {
        let best = Self::fit(size, bar, tiles);
        let Some(old) = old.filter(|old| old.size.width == size.width) else { return best };
        match size.height - old.size.height {
            0.0..=SLACK => Self::with_rows(old.size, bar, old.rows, tiles),
            ..0.0 => Some(Self::with_rows(size, bar, old.rows, tiles))
                .filter(|squeezed| squeezed.tile >= best.tile * SQUEEZE)
                .unwrap_or(best),
            _ => best,
        }
    }

    fn with_rows(size: Size, bar: Bar, rows: f32, tiles: usize) -> Self {
        let Size { width, height } = size;
        let beside_title = (width - TITLE_WIDTH) / SUBMARINE.0;
        let by_height = height * 0.225 / SUBMARINE.1;
        let is_beside_title =
            bar == Bar::Title && height <= width * 0.95 && beside_title >= by_height * 0.8;
        let scale =
            by_height.min(if is_beside_title { beside_title } else { width * 0.82 / SUBMARINE.0 });
        let centred = (width - SUBMARINE.0 * scale) / 2.0;
        let submarine = match bar {
            _ if is_beside_title => ((centred + 20.0 * scale).max(TITLE_WIDTH), 9.0 * scale),
            Bar::Nothing => (centred, 9.0 * scale),
            Bar::Title | Bar::TitleAndButtons => (centred, BAR_HEIGHT),
        };
        let keel = submarine.1 + SUBMARINE.1 * scale;
        let gap = ((height - keel) / (rows + 0.14)).max(1.0);
        let margin = (gap * 0.5).min(width * 0.11);
        let (left, right, top) = (margin, width - margin, keel + 0.6 * gap);
        let mut layout =
            Self { size, submarine, scale, tile: 0.0, left, right, top, gap, rows, tiles };
        layout.tile = (0.57 * gap).min(0.76 * layout.length() / (CHIPS - 1) as f32);
        layout
    }

    pub(super) fn tiles(&self) -> u8 {
        self.tiles as u8
    }

    fn run(&self) -> f32 {
        self.right - self.left - self.gap
    }

    fn lap(&self) -> f32 {
        self.run() + PI * self.gap / 2.0
    }

    fn length(&self) -> f32 {
        self.rows * self.lap() - (PI - 0.6) * self.gap / 2.0
    }

    /// How far along the path a tile lies.
    pub(super) fn distance(&self, depth: u8) -> f32 {
        f32::from(depth.saturating_sub(1)) * self.length()
            / self.tiles.saturating_sub(1).max(FEWEST_GAPS) as f32
    }

    pub(super) fn along(&self, distance: f32) -> Point {
        let (radius, run) = (self.gap / 2.0, self.run());
        let row = (distance / self.lap()).floor().min(self.rows - 1.0);
        let into_row = distance - row * self.lap();
        let (dx, dy) = if into_row <= run || row == self.rows - 1.0 {
            (radius + into_row, 0.0)
        } else {
            let angle = (into_row - run) / radius;
            let (sin, cos) = sin_cos(angle);
            (radius + run + radius * sin, radius - radius * cos)
        };
        let x = if row % 2.0 == 0.0 { self.left + dx } else { self.right - dx };
        let (wave, _) = sin_cos(TAU * (x - self.left) / (self.right - self.left));
        let sway = 0.09 * self.gap * wave;
        (x, self.top + row * self.gap + dy + sway)
    }

    /// The middle of a tile, or the submarine's hatch for depth 0.
    pub(super) fn at(&self, depth: u8) -> Point {
        if depth == 0 {
            self.on_submarine((128.0, 126.0))
        } else {
            self.along(self.distance(depth))
        }
    }

    pub(super) fn on_submarine(&self, (x, y): Point) -> Point {
        (self.submarine.0 + x * self.scale, self.submarine.1 + y * self.scale)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_submarine_clears_the_buttons_on_a_squat_board() {
        let board =
            Geometry::fit(Size { width: 390.0, height: 360.0 }, Bar::TitleAndButtons, CHIPS);
        assert_eq!(board.submarine.1, BAR_HEIGHT);
    }

    #[test]
    fn a_path_moves_only_when_it_must_or_has_much_to_gain() {
        let size = |width, height| Size { width, height };
        let fit = |size| Geometry::fit(size, Bar::TitleAndButtons, CHIPS);
        let refit = |old, size| Geometry::refit(Some(old), size, Bar::TitleAndButtons, CHIPS);
        let laid = fit(size(390.0, 575.0));
        assert_eq!(refit(laid, size(390.0, 619.0)), laid);
        for other in [size(390.0, 300.0), size(390.0, 700.0), size(400.0, 575.0)] {
            assert_eq!(refit(laid, other), fit(other));
        }
        let lower = size(390.0, 400.0);
        assert_ne!(fit(lower).rows, laid.rows);
        assert_eq!((refit(laid, lower).size, refit(laid, lower).rows), (lower, laid.rows));
    }

    #[test]
    fn tiles_stay_on_the_board_and_apart() {
        for (width, height) in
            [(972.0, 694.0), (500.0, 440.0), (390.0, 622.0), (820.0, 900.0), (320.0, 340.0)]
        {
            let board = Geometry::fit(Size { width, height }, Bar::Title, CHIPS);
            let half = board.tile / 2.0;
            for depth in 1..=CHIPS as u8 {
                let ((x, y), before) = (board.at(depth), board.at(depth - 1));
                assert!((half..width - half).contains(&x) && y + half < height, "{width}: {depth}");
                assert!(
                    depth == 1 || (x - before.0).hypot(y - before.1) > board.tile,
                    "{width}: {depth}"
                );
            }
        }
    }
}
