//! The player's own games, all together.

use std::cmp::Reverse;

use tidetable_rules::record::{GameId, Unreadable};

use super::{GAME_PREFIX, Save, Slot, Status, VERSION};
use crate::keyed::Keyed;
use crate::platform::storage;
use crate::store::Formats;

/// A game as it is in storage, readable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) id: GameId,
    pub(crate) text: String,
    pub(crate) save: Result<Save, Unreadable>,
}

impl Stored {
    pub(crate) fn of(id: GameId, games: &dyn Formats) -> Option<Self> {
        let text = storage::get(&Slot::Own(id).key())?;
        Some(Self { id, save: Save::from_text(&text).map(|save| save.listed(games)), text })
    }

    /// Sorts the game that was played last to the front.
    pub(crate) fn place(&self) -> impl Ord + use<> {
        Reverse((self.save.as_ref().ok().map(Save::recency), self.id))
    }

    /// Puts back a game that was removed, unless a link, a file or a tab has brought it back since.
    pub(crate) fn restore(&self) {
        let key = Slot::Own(self.id).key();
        if storage::get(&key).is_none() {
            storage::set(&key, &self.text);
        } else if let Ok(save) = &self.save {
            super::Arrival::again(save.clone()).keep();
        }
    }
}

pub(crate) fn ids() -> Vec<GameId> {
    let keys = storage::keys(GAME_PREFIX);
    keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)?.parse().ok()).collect()
}

/// The one that was played last comes first.
pub(crate) fn all(games: &dyn Formats) -> Vec<Stored> {
    let mut all: Vec<_> = ids().into_iter().filter_map(|id| Stored::of(id, games)).collect();
    all.sort_by_key(Stored::place);
    all
}

fn texts() -> impl Iterator<Item = String> {
    storage::keys(GAME_PREFIX).into_iter().filter_map(|key| storage::get(&key))
}

/// Those that can be read, in no order, and with none replayed.
pub(crate) fn readable() -> impl Iterator<Item = Save> {
    texts().filter_map(|text| Save::from_text(&text).ok())
}

/// The unfinished game that was played last. Finished ones, however many, are not even parsed.
pub(crate) fn latest_unfinished(games: &dyn Formats) -> Option<Save> {
    let finished = format!("{VERSION};{};", Status::Over.key());
    texts()
        .filter(|text| !text.starts_with(&finished))
        .filter_map(|text| Some(Save::from_text(&text).ok()?.listed(games)))
        .filter(|save| save.summary.status != Status::Over)
        .max_by_key(Save::recency)
}
