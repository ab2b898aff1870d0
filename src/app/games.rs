//! The one list of games.

use tidetable_rules::GameKind;

use crate::games;
use crate::screens::Games;

pub(crate) const GAMES: Games = Games(|kind| match kind {
    GameKind::DeepSea => &games::deep_sea::DESCRIPTOR,
    GameKind::Spill => &games::spill::DESCRIPTOR,
});
