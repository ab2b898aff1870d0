//! The one place that lists the games.

pub(crate) mod deep_sea;
pub(crate) mod spill;

use tidetable_rules::GameKind;

use crate::keyed::Keyed;

impl Keyed for GameKind {
    const KEYS: &'static [(Self, &'static str)] =
        &[(Self::DeepSea, "deep-sea"), (Self::Spill, "spill")];
}

/// Runs generic code for a kind of game: `with_game!(kind, G => Table::<G>::…)`.
macro_rules! with_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            tidetable_rules::GameKind::DeepSea => {
                type $game = tidetable_rules::deep_sea::DeepSea;
                $body
            }
            tidetable_rules::GameKind::Spill => {
                type $game = tidetable_rules::spill::Spill;
                $body
            }
        }
    };
}
pub(crate) use with_game;

/// The same, for code that loads with that game's table: `None` until it has.
macro_rules! with_loaded_game {
    ($kind:expr, $game:ident => $body:expr) => {
        match $kind {
            tidetable_rules::GameKind::DeepSea => {
                type $game = tidetable_rules::deep_sea::DeepSea;
                $crate::platform::late::deep_sea(|| $body)
            }
            tidetable_rules::GameKind::Spill => {
                type $game = tidetable_rules::spill::Spill;
                $crate::platform::late::spill(|| $body)
            }
        }
    };
}
pub(crate) use with_loaded_game;
