//! The figures that are being written on this device. Each change goes straight to storage, so two
//! tabs can work on one.

use super::{Commentary, Figure, file};
use crate::platform::{storage, time};

const PREFIX: &str = "draft:";

fn key(number: u32) -> String {
    format!("{PREFIX}{number}")
}

pub(crate) fn address(number: u32, step: usize) -> String {
    format!("#/draft/{number}?step={step}")
}

pub(crate) fn read(number: u32) -> Option<Figure> {
    file::read_own(&storage::get(&key(number))?)
}

pub(crate) fn write(number: u32, figure: &Figure) {
    storage::set(&key(number), &file::write(figure));
    storage::ask_to_persist();
}

pub(crate) fn change(number: u32, change: impl FnOnce(&mut Figure)) {
    if let Some(mut figure) = read(number) {
        change(&mut figure);
        write(number, &figure);
    }
}

pub(crate) fn remove(number: u32) {
    storage::remove(&key(number));
}

fn numbers() -> Vec<u32> {
    let keys = storage::keys(PREFIX);
    let mut numbers: Vec<u32> = keys.iter().flat_map(|key| key[PREFIX.len()..].parse()).collect();
    numbers.sort_unstable();
    numbers
}

/// Newest first.
pub(crate) fn all() -> Vec<(u32, Figure)> {
    numbers().into_iter().rev().filter_map(|number| Some((number, read(number)?))).collect()
}

/// The draft for a figure. One with nothing written yet takes up what was written on its game
/// before, and no other takes the place of a draft.
pub(crate) fn keep(figure: &Figure) -> u32 {
    let is_blank = figure.commentary == Commentary::default();
    let is_same = |draft: &Figure| {
        (draft.kind, &draft.game) == (figure.kind, &figure.game) && (is_blank || draft == figure)
    };
    if let Some((number, _)) = all().into_iter().find(|(_, draft)| is_same(draft)) {
        return number;
    }
    // By the clock, so that a deleted draft's address never leads to another.
    let number = time::seconds().max(numbers().last().map_or(0, |last| last.saturating_add(1)));
    write(number, figure);
    number
}
