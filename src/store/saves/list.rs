//! The player's own games, all together.

use std::cmp::Reverse;

use tidetable_rules::record::{GameId, Unreadable};

use super::{GAME_PREFIX, Save, Slot, Status, VERSION};
use crate::keyed::Keyed;
use crate::platform::storage;

/// A game as it is in storage, readable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stored {
    pub(crate) id: GameId,
    pub(crate) text: String,
    pub(crate) save: Result<Save, Unreadable>,
}

impl Stored {
    pub(crate) fn of(id: GameId) -> Option<Self> {
        let text = storage::get(&Slot::Own(id).key())?;
        Some(Self { id, save: Save::from_text(&text), text })
    }

    /// Puts back a game that was removed, unless a link, a file or a tab has brought it back since.
    pub(crate) fn restore(&self) {
        let key = Slot::Own(self.id).key();
        if storage::get(&key).is_none() {
            storage::set(&key, &self.text);
        } else if let Ok(save) = &self.save {
            super::Arrival::of(&save.game, save.summary).keep();
        }
    }
}

/// The one that was played last comes first.
pub(crate) fn all() -> Vec<Stored> {
    let keys = storage::keys(GAME_PREFIX);
    let ids = keys.iter().filter_map(|key| key.strip_prefix(GAME_PREFIX)?.parse().ok());
    let mut games: Vec<_> = ids.filter_map(Stored::of).collect();
    games.sort_by_key(|game| {
        Reverse(game.save.as_ref().ok().map(|save| (save.game.header.updated, game.id)))
    });
    games
}

/// The unfinished game that was played last. Finished ones, however many, are not even parsed.
pub(crate) fn latest_unfinished() -> Option<Save> {
    let finished = format!("{VERSION};{};", Status::Over.key());
    let texts = storage::keys(GAME_PREFIX).into_iter().filter_map(|key| storage::get(&key));
    texts
        .filter(|text| !text.starts_with(&finished))
        .filter_map(|text| Save::from_text(&text).ok())
        .max_by_key(|save| save.game.header.updated)
}
