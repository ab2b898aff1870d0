//! What an embed keeps beside its game: its place in a replay, and the games that it set aside.

use super::{Save, Slot};
use crate::platform::{page, storage};

fn step_key() -> String {
    format!("step:{}", page::fragment())
}

fn earlier_key() -> String {
    format!("earlier:{}", page::fragment())
}

fn slot() -> Slot {
    Slot::Embed(page::fragment())
}

/// Where the reader left this embedded replay.
pub(crate) fn step() -> Option<usize> {
    storage::get(&step_key())?.parse().ok()
}

pub(crate) fn keep_step(step: usize) {
    storage::set(&step_key(), &step.to_string());
}

/// Saves, the latest first.
fn earlier() -> Vec<String> {
    storage::get(&earlier_key()).unwrap_or_default().lines().map(str::to_owned).collect()
}

pub(crate) fn has_earlier() -> bool {
    storage::get(&earlier_key()).is_some()
}

/// Makes this the embed's game. If it goes on from a position of the one before, that is set aside.
pub(crate) fn start(save: &Save) {
    if let Some(current) = storage::get(&slot().key()).filter(|_| save.game.header.taken_over) {
        storage::set(&earlier_key(), &[vec![current], earlier()].concat().join("\n"));
    }
    super::write(&slot(), save);
}

/// Brings back the game that was set aside last. The one that it replaces goes to the back.
pub(crate) fn go_back() {
    let mut games = earlier();
    games.extend(storage::get(&slot().key()));
    if let Some((latest, others)) = games.split_first()
        && let Ok(save) = Save::from_text(latest)
    {
        storage::set(&earlier_key(), &others.join("\n"));
        super::write(&slot(), &save);
    }
}

/// Forgets all of the reader's games here.
pub(crate) fn restart() {
    storage::remove(&earlier_key());
    super::remove(&slot());
}
