//! The figures that are being written on this device. Each change goes straight to storage, so two
//! tabs can work on one.

use super::{Commentary, Figure, file};
use crate::store::Shelf;

pub(crate) const SHELF: Shelf = Shelf("draft:");

pub(crate) fn address(number: u32, step: usize) -> String {
    format!("#/draft/{number}?step={step}")
}

pub(crate) fn read(number: u32) -> Option<Figure> {
    file::read_own(&SHELF.read(number)?)
}

pub(crate) fn change(number: u32, change: impl FnOnce(&mut Figure)) {
    if let Some(mut figure) = read(number) {
        change(&mut figure);
        SHELF.write(number, &file::write(&figure));
    }
}

/// The draft for a figure. One with nothing written yet takes up what was written on its game
/// before, and no other takes the place of a draft.
pub(crate) fn keep(figure: &Figure) -> u32 {
    let is_blank = figure.commentary == Commentary::default();
    let is_same = |draft: &Figure| {
        (draft.kind, &draft.game) == (figure.kind, &figure.game) && (is_blank || draft == figure)
    };
    let same = SHELF.numbers().into_iter().find(|&it| read(it).is_some_and(|it| is_same(&it)));
    same.unwrap_or_else(|| SHELF.add(&file::write(figure)))
}
