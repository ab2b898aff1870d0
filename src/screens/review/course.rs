//! The course of a game: everyone's chance along the way, allowing for who was playing.

use tidetable_bots::WinChances;
use tidetable_bots::handicap::{Handicap, situations};
use tidetable_bots::review::Passage;
use tidetable_rules::Record;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Point {
    /// How many steps have been played.
    pub(super) at: usize,
    pub(super) chances: WinChances,
}

/// As far as the passages go.
pub(super) fn of<G: Handicap>(record: &Record<G>, passages: &[Passage]) -> Vec<Point> {
    situations(record, passages).map(|it| Point { at: it.at, chances: it.chances() }).collect()
}
