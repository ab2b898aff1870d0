//! The addresses of packs, which hold an owner's own content for a game.

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Packs {
    /// Those on this device.
    List,
    Own(u32),
    /// The one that a game in a link is played with.
    Linked(Packed),
}

pub(crate) fn of_packs(game: GameKind) -> String {
    format!("#/packs/{}", game.key())
}

pub(crate) fn of_pack(game: GameKind, number: u32) -> String {
    format!("{}/{number}", of_packs(game))
}
