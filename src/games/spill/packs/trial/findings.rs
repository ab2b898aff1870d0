//! What a trial has found so far.

use tidetable_bots::spill::Trial;
use tidetable_rules::spill::{Ending, Pack};
use yew::prelude::*;

use crate::games::spill::{names, words};
use crate::i18n::{decimal, join, percent};

/// How many of the cards that were used are listed.
const LEAST_USED: usize = 5;

pub(super) fn win_rate(trial: &Trial) -> Html {
    // The interval is never rounded inward.
    let [least, most] = trial.interval().map(|bound| bound * 100.0);
    let (least, most) = (least.floor() as u8, most.ceil().min(100.0) as u8);
    html! {
        <p class="trial-rate">
            <b>{ t!("trial-rate", percent = percent(trial.win_rate() as f32)) }</b>
            { " " }
            { t!("trial-interval", least = least, most = most) }
        </p>
    }
}

pub(super) fn details(trial: &Trial, pack: &Pack) -> Html {
    let ending = |(ending, count): (Ending, u32)| {
        row(words::ending(ending), count.to_string(), ending.is_win(), count, trial.games)
    };
    let (unused, rare) = usage(trial);
    let card = |place: usize| {
        let (used, seen) = (trial.used[place], trial.face_up[place]);
        let figure = t!("spill-fraction", count = used, total = seen);
        row(names::card_at(pack, place), figure, true, used, seen)
    };
    let unused: Vec<_> = unused.into_iter().map(|place| names::card_at(pack, place)).collect();
    let unused = if unused.is_empty() { t!("trial-all-used") } else { join("coach-list", unused) };
    html! {
        <>
            <h3>{ t!("trial-endings") }</h3>
            <ul>{ for Ending::ALL.into_iter().zip(trial.endings).map(ending) }</ul>
            <p>{ t!("trial-turns", turns = &decimal(trial.turns as f32 / trial.games as f32)) }</p>
            <h3>{ t!("trial-unused") }</h3>
            <p>{ unused }</p>
            if !rare.is_empty() {
                <h3>{ t!("trial-rare") }</h3>
                <p class="small-print">{ t!("trial-rare-how") }</p>
                <ul>{ for rare.into_iter().map(card) }</ul>
            }
        </>
    }
}

/// The places of the cards that were never used, and of the others that were used least when up.
fn usage(trial: &Trial) -> (Vec<usize>, Vec<usize>) {
    let (unused, mut used): (Vec<_>, Vec<_>) =
        (0..trial.used.len()).partition(|&place| trial.used[place] == 0);
    let share = |place: usize| trial.used[place] as f32 / trial.face_up[place] as f32;
    used.sort_by(|&one, &other| share(one).total_cmp(&share(other)));
    used.truncate(LEAST_USED);
    (unused, used)
}

fn row(label: String, figure: String, is_good: bool, count: u32, total: u32) -> Html {
    let class = (!is_good).then_some("lost");
    let style = format!("--share:{}", count as f32 / total.max(1) as f32);
    html! {
        <li {class} {style}><span>{ label }</span>{ " " }<b>{ figure }</b></li>
    }
}
