//! Setting a position up, in the editor or on the analysis board.

use std::ops::RangeInclusive;

use tidetable_rules::record::{Packed, Player};
use tidetable_rules::{Game, Record, Step, seeded_draw};
use yew::prelude::*;

use super::{Roster, TableGame};
use crate::ui::numbered_select;

/// A position that is being edited, and need not be a possible one yet.
pub(crate) trait Draft: Clone + Default + PartialEq + 'static {
    type Game: TableGame;

    /// Where the editor keeps it.
    const KEY: &str;

    /// `None` at a moment that no position can stand for.
    fn of(game: &Self::Game, players: &[Player]) -> Option<Self>;

    /// A record with no steps, which unpacks if the position is possible. It did not begin at the
    /// start, so it counts toward nobody's record.
    fn pack(&self) -> Packed;

    fn unpack(game: Packed) -> Option<Self>;

    /// What makes it impossible, in words.
    fn problem(&self) -> Option<String>;

    fn form(&self, change: Callback<Self>) -> Html;

    /// For the position after `at` steps, or the nearest that can be edited, which it then says.
    fn nearest(record: &Record<Self::Game>, at: usize) -> Option<(Self, bool)> {
        let of = |game: &Self::Game| Self::of(game, &record.header().players);
        let states = record.history().map(|(before, _)| before).chain([record.state().clone()]);
        let states: Vec<_> = states.take(at + 1).collect();
        let mut earlier = states.iter().rev().zip(0..);
        earlier.find_map(|(game, back)| Some((of(game)?, back == 0))).or_else(|| {
            let mut record = record.clone();
            play_until(&mut record, 0, |game| of(game).is_some());
            let mut later = record.history().map(|(before, _)| before);
            Some((later.find_map(|game| of(&game)).or_else(|| of(record.state()))?, false))
        })
    }
}

/// Plays on with seeded dice, and the first option of every choice.
pub(crate) fn play_until<G: Game>(
    record: &mut Record<G>,
    seed: u64,
    is_there: impl Fn(&G) -> bool,
) {
    while !is_there(record.state()) {
        let drawn = record.state().draw(seeded_draw(seed, record.chance_count()));
        let step = drawn.map(Step::Outcome).or(record.state().actions().next().map(Step::Action));
        if step.is_none_or(|step| record.play(step, &mut ()).is_err()) {
            break;
        }
    }
}

/// What each part of a form draws from, and changes the draft through.
pub(crate) struct Form<'a, D> {
    pub(crate) draft: &'a D,
    pub(crate) roster: Roster,
    pub(crate) change: Callback<D>,
}

impl<D: Draft> Form<'_, D> {
    pub(crate) fn edit<T: 'static>(&self, edit: impl Fn(&mut D, T) + 'static) -> Callback<T> {
        let draft = self.draft.clone();
        self.change.reform(move |value| {
            let mut draft = draft.clone();
            edit(&mut draft, value);
            draft
        })
    }
}

/// One of several options, picked by its place.
pub(crate) fn listed(
    label: String,
    texts: &[String],
    current: usize,
    pick: Callback<usize>,
) -> Html {
    html! {
        <label class="listed">
            <span>{ &label }</span>
            { numbered_select(label, texts, current, pick) }
        </label>
    }
}

/// One of some numbers, or the `current` one if it is none of them.
pub(crate) fn one_of(label: String, numbers: Vec<u8>, current: u8, pick: Callback<u8>) -> Html {
    let mut numbers = numbers;
    let place = numbers.binary_search(&current).unwrap_or_else(|place| {
        numbers.insert(place, current);
        place
    });
    let texts: Vec<_> = numbers.iter().map(u8::to_string).collect();
    listed(label, &texts, place, pick.reform(move |place: usize| numbers[place]))
}

pub(crate) fn counted(
    label: String,
    range: RangeInclusive<u8>,
    current: u8,
    pick: Callback<u8>,
) -> Html {
    one_of(label, range.collect(), current, pick)
}
