//! The board's work, which the worker does a little at a time.

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tidetable_bots::analysis::Estimate;
use tidetable_bots::{Effort, WinChances};
use tidetable_rules::{Game, Record, Seat};
use yew::prelude::*;

use super::Analysed;
use crate::i18n::decimal;
use crate::platform::late::Extras;
use crate::play::jobs::{self, Actions, Job, record};

/// About how many playouts make one job.
const BATCH: u32 = 48;
/// Fewer playouts say too little of how sure they are.
const FEWEST_SHOWN: u32 = 8;

#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(super) struct Case<G: Game>(#[serde(with = "record")] pub(super) Record<G>);

/// Plays each case out with the dice of these numbers.
#[derive(Clone, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Sample<G: Game> {
    cases: Vec<Case<G>>,
    from: u32,
    to: u32,
}

impl<G: Analysed> Job for Sample<G> {
    const NAME: &str = "sample";

    type Game = G;
    type Part = Extras;
    type Reply = Vec<Vec<WinChances>>;

    /// The same at any effort, since the figures must be the same everywhere.
    fn run(self, _: Effort) -> Self::Reply {
        let samples = |game: &G| (self.from..self.to).map(|number| game.sample(number)).collect();
        self.cases.iter().map(|case| samples(case.0.state())).collect()
    }
}

/// Counts [`Analysed::odds`].
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
pub(crate) struct Weigh<G: Game> {
    #[serde(with = "record")]
    pub(super) record: Record<G>,
    pub(super) action: Actions<G>,
}

impl<G: Analysed> Job for Weigh<G> {
    const NAME: &str = "weigh";

    type Game = G;
    type Part = Extras;
    type Reply = Option<G::Odds>;

    fn run(self, _: Effort) -> Self::Reply {
        G::odds(&self.record, self.action.0.first().copied())
    }
}

/// How far the playouts have come.
pub(super) struct Thought {
    /// One for each case; `None` until they say something.
    pub(super) estimates: Option<Vec<Estimate>>,
    done: u32,
    most: u32,
}

/// Plays every case out `most` times. Other cases start it afresh.
#[hook]
pub(super) fn use_thought<G: Analysed>(cases: Rc<[Case<G>]>, most: u32) -> Thought {
    let found = use_state(|| None::<(Rc<[Case<G>]>, Vec<Estimate>)>);
    let estimates = match &*found {
        Some((about, estimates)) if *about == cases => estimates.clone(),
        _ => vec![Estimate::default(); cases.len()],
    };
    let done = estimates.first().map_or(most, Estimate::count);
    let mut so_far = estimates.clone();
    use_effect_with((cases, done), move |(cases, from)| {
        let (cases, from) = (cases.clone(), *from);
        let ticket = (from < most).then(|| {
            let to = most.min(from + BATCH.div_ceil(cases.len() as u32));
            jobs::ask(Sample { cases: cases.to_vec(), from, to }, move |samples| {
                so_far.iter_mut().zip(samples).for_each(|(estimate, more)| estimate.extend(more));
                found.set(Some((cases, so_far)));
            })
        });
        || drop(ticket)
    });
    Thought { estimates: (done >= FEWEST_SHOWN).then_some(estimates), done, most }
}

impl Thought {
    pub(super) fn is_finished(&self) -> bool {
        self.done == self.most
    }

    pub(super) fn progress(&self) -> Html {
        let (done, most) = (self.done, self.most);
        html! {
            <p class="thought small-print" data-thinking={(!self.is_finished()).to_string()}>
                <i style={format!("--done:{}", done as f32 / most as f32)} />
                if self.is_finished() {
                    { t!("analysis-finished", most = most) }
                } else {
                    { t!("analysis-thinking", done = done, most = most) }
                }
            </p>
        }
    }
}

/// The place of the best estimate, and of the next if the best is not surely better.
pub(super) fn best(estimates: &[Estimate], seat: Seat) -> Option<(usize, Option<usize>)> {
    let mut places: Vec<_> = (0..estimates.len()).collect();
    places.sort_by(|&one, &other| {
        estimates[other].chance(seat).total_cmp(&estimates[one].chance(seat))
    });
    let (&first, rest) = places.split_first()?;
    let is_close = |&other: &usize| !estimates[first].is_surely_above(&estimates[other], seat);
    Some((first, rest.iter().copied().find(is_close)))
}

/// A win chance with its margin, which is never rounded down. Only with none is it 0 or 100.
pub(super) fn figure(estimate: &Estimate, seat: Seat) -> Html {
    let margin = (estimate.margin(seat) * 1000.0).ceil() / 10.0;
    let doubt = margin.min(0.1);
    let chance = (estimate.chance(seat) * 100.0).clamp(doubt, 100.0 - doubt);
    html! {
        <span class="estimate">
            <b>{ t!("percent", percent = &decimal(chance)) }</b>
            { " " }
            <small>{ t!("analysis-margin", points = &decimal(margin)) }</small>
        </span>
    }
}
