//! The coach's better choice at a mistake, and the reason for it.

use std::ops::Range;
use std::rc::Rc;

use tidetable_bots::review::opening_actions;
use tidetable_rules::Record;
use yew::prelude::*;

use crate::i18n;
use crate::play::jobs::{Improve, Improvement};
use crate::table::coach::{CoachWords, because, option_text};
use crate::table::{Roster, use_reply};

#[derive(PartialEq, Properties)]
pub(super) struct BetterProps<G: CoachWords> {
    pub(super) record: Rc<Record<G>>,
    /// The steps of the mistake.
    pub(super) steps: Range<usize>,
    pub(super) name: String,
}

#[component]
pub(super) fn Better<G: CoachWords>(BetterProps { record, steps, name }: &BetterProps<G>) -> Html {
    let job = use_memo(steps.clone(), |steps| job(record, steps));
    let reply = use_reply(Some(Improve::clone(&job)));
    let advice = use_memo((reply.is_some(), i18n::current()), |_| {
        Some(words(&job.record, reply.as_deref()?.as_ref()?))
    });
    let Some([option, reason]) = &*advice else { return Html::default() };
    html! { <p class="advice">{ t!("review-advice", name = name) }<b>{ option }</b>{ reason }</p> }
}

pub(super) fn job<G: CoachWords>(record: &Record<G>, steps: &Range<usize>) -> Improve<G> {
    let mut record = record.clone();
    record.truncate(steps.end);
    Improve { record, from: steps.start }
}

/// What to do, and why.
pub(super) fn words<G: CoachWords>(record: &Record<G>, better: &Improvement<G>) -> [String; 2] {
    let (game, option) = (record.replay(better.at, &mut ()), &better.actions.0);
    let played = opening_actions(record.steps().get(better.at..).unwrap_or_default());
    let roster = Roster::new(&record.header().players);
    [option_text(&game, option), because(&game, &better.grounds, option, Some(&played), &roster)]
}
