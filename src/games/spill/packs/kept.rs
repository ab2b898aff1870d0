//! The packs on this device, each kept as its file would be, possible or not.

use tidetable_packs::Json;
use tidetable_rules::GameKind;
use tidetable_rules::spill::{Content, Pack};

use crate::store::{Shelf, address};

pub(super) const SHELF: Shelf = Shelf("pack:spill:");

pub(super) fn address(number: u32) -> String {
    address::of_pack(GameKind::Spill, number)
}

pub(super) fn read(number: u32) -> Option<Content> {
    Content::from_json(&SHELF.read(number)?).ok()
}

/// Those that can be played, newest first.
pub(super) fn playable() -> Vec<(u32, Pack)> {
    let checked = |number| Some((number, Pack::new(read(number)?).ok()?));
    SHELF.numbers().into_iter().filter_map(checked).collect()
}

/// The number of this very pack, which is added unless it is here already.
pub(super) fn keep(content: &Content) -> u32 {
    let same = SHELF.numbers().into_iter().find(|&number| read(number).as_ref() == Some(content));
    same.unwrap_or_else(|| SHELF.add(&content.to_json()))
}
