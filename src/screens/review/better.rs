//! The coach's better choice at a mistake, and the reason for it.

use std::ops::Range;

use tidetable_bots::Effort;
use tidetable_bots::review::{better, opening_actions};
use tidetable_rules::Record;
use tidetable_rules::record::{Packed, StepCode};
use yew::prelude::*;

use crate::games::with_game;
use crate::play::jobs;
use crate::table::coach::{because, option_text};
use crate::table::{Roster, TableGame};

/// How many steps come before the better actions, and their codes.
pub(crate) type Found = (usize, Vec<u8>);

#[derive(PartialEq, Properties)]
pub(super) struct BetterProps {
    pub(super) game: Packed,
    /// The steps of the mistake.
    pub(super) steps: Range<usize>,
    pub(super) name: String,
}

#[component]
pub(super) fn Better(BetterProps { game, steps, name }: &BetterProps) -> Html {
    let advice = use_state(|| None);
    let (game, setter) = (game.clone(), advice.setter());
    use_effect_with(steps.clone(), move |steps| {
        let mut cut = game.clone();
        cut.steps.truncate(steps.end);
        let ticket =
            jobs::better(&cut.clone(), steps.start, move |found| setter.set(words(&cut, found)));
        || drop(ticket)
    });
    let Some([option, reason]) = &*advice else { return Html::default() };
    html! { <p class="advice">{t!("review-advice", name = name)}<b>{option}</b>{reason}</p> }
}

/// In the worker: mends the steps from `from` to the end of `game`.
pub(crate) fn find(game: &Packed, from: usize, effort: Effort) -> Option<Found> {
    with_game!(game.kind, G => find_in(&Record::<G>::unpack(game).ok()?, from, effort))
}

fn find_in<G: TableGame>(record: &Record<G>, from: usize, effort: Effort) -> Option<Found> {
    let game = record.replay(from, &mut ());
    let (skipped, actions) = better(&game, record.steps().get(from..)?, game.progress().1, effort)?;
    Some((from + skipped, actions.into_iter().map(StepCode::code).collect()))
}

/// What to do, and why.
pub(super) fn words(game: &Packed, found: Found) -> Option<[String; 2]> {
    with_game!(game.kind, G => words_in(&Record::<G>::unpack(game).ok()?, found))
}

fn words_in<G: TableGame>(record: &Record<G>, (at, codes): Found) -> Option<[String; 2]> {
    let (game, played) = (record.replay(at, &mut ()), opening_actions(record.steps().get(at..)?));
    let option: Vec<_> = codes.into_iter().filter_map(G::Action::from_code).collect();
    let roster = Roster::new(&record.header().players);
    Some([option_text(&game, &option), because(&game, &option, Some(&played), &roster)])
}
