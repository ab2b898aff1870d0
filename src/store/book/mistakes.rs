//! The player's own mistakes, kept as puzzles. Each holds its position, so it outlives its save.

use tidetable_book::Entry;
use tidetable_rules::GameKind;

use super::marks::Marks;
use crate::platform::storage;

/// For each game. Beyond that, the oldest go.
pub(super) const MOST: usize = 30;

fn key(game: GameKind) -> String {
    format!("mistakes:{}", game.key())
}

/// The newest first.
pub(super) fn stored(game: GameKind) -> Vec<Entry> {
    let text = storage::get(&key(game)).unwrap_or_default();
    text.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

pub(crate) fn keep_mistakes(game: GameKind, found: &[Entry]) {
    let mut kept = stored(game);
    let dropped = add(&mut kept, found);
    let lines: Vec<_> = kept.iter().filter_map(|it| serde_json::to_string(it).ok()).collect();
    storage::set(&key(game), &lines.join("\n"));
    Marks::update(game, |marks| dropped.iter().for_each(|entry| marks.forget(&entry.id)));
}

/// Puts these first, and gives those that no longer fit. One that was kept before stays as it was.
pub(super) fn add(kept: &mut Vec<Entry>, found: &[Entry]) -> Vec<Entry> {
    for entry in found.iter().rev() {
        let known = kept.iter().position(|it| it.id == entry.id).map(|place| kept.remove(place));
        kept.insert(0, known.unwrap_or_else(|| entry.clone()));
    }
    kept.split_off(kept.len().min(MOST))
}
