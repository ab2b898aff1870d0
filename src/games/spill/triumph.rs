//! What a win amounts to: its place on the ladder, and how close or how quick it was.

use tidetable_bots::Evaluate;
use tidetable_rules::Record;
use tidetable_rules::spill::{Ending, Phase, Spill};
use yew::prelude::*;

use super::ladder::Ladder;
use crate::i18n::{self, Language};
use crate::play::jobs::{Deal, Par};
use crate::table::{View, use_par};

/// A win was never in doubt if its chance never fell below this, in percent.
const DOUBT: u8 = 80;

/// Nothing for a game that was only watched.
pub(super) fn of(view: &View<Spill>) -> Html {
    let (record, has_par) = (view.session.record().clone(), view.duplicate().is_some());
    html! {
        if view.onlooker().is_none() && view.roster.people() > 0 {
            <Triumph {record} {has_par} language={i18n::current()} />
        }
    }
}

#[derive(PartialEq, Properties)]
struct TriumphProps {
    record: Record<Spill>,
    /// Whether the result has its par already.
    has_par: bool,
    language: Language,
}

#[component]
fn Triumph(TriumphProps { record, has_par, .. }: &TriumphProps) -> Html {
    let found = use_memo(record.clone(), |record| (Ladder::with(record), lowest_chance(record)));
    let (ladder, lowest) = &*found;
    let is_raced = *lowest >= DOUBT && !has_par;
    let par = use_par(is_raced.then(|| {
        let mut so_far = record.clone();
        so_far.truncate(0);
        Par { so_far, deal: Deal::Game(record.clone()) }
    }));
    html! {
        <>
            { ladder.as_ref().map(Ladder::rungs) }
            if *lowest < DOUBT {
                <p>{ t!("spill-close", percent = *lowest) }</p>
            } else if is_raced {
                <p class="against-par" aria-live="polite">
                    { par.map(|par| against(par.state(), record.state())) }
                </p>
            }
        </>
    }
}

/// While oil was falling, which is when the estimate needs no search.
fn lowest_chance(record: &Record<Spill>) -> u8 {
    let spills = record.history().filter(|(before, _)| before.phase() == Phase::Spill);
    let lowest = spills.map(|(before, _)| before.win_chances()[0]).fold(1.0, f32::min);
    ((100.0 * lowest) as u8).max(1)
}

fn against(par: &Spill, own: &Spill) -> Html {
    let (turns, by) = (par.turn(), par.turn().abs_diff(own.turn()));
    let (mark, line) = match par.ending().is_some_and(Ending::is_win) {
        false => (t!("spill-par-beaten"), t!("spill-par-lost")),
        true if own.turn() < turns => (t!("spill-par-under", by = by), par_line(turns)),
        true if own.turn() > turns => (t!("spill-par-over", by = by), par_line(turns)),
        true => (t!("spill-par-level"), par_line(turns)),
    };
    html! { <><b>{ mark }</b>{ " " }{ line }</> }
}

fn par_line(turns: u16) -> String {
    t!("spill-par-line", turns = turns)
}
