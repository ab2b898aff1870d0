//! The hint: a button in the bar, and the card that it opens.

use tidetable_rules::{Game, Next, Step};
use yew::prelude::*;

use super::{CoachWords, Opinion, use_opinions};
use crate::play::jobs::{Actions, Advise};
use crate::play::{Control, Cue, Move, Session};
use crate::table::{View, once};
use crate::ui::{icon, icon_button};

#[derive(Clone, PartialEq)]
pub(crate) struct Hint<G: Game> {
    /// What is advised, for the board to show.
    pub(crate) advised: Vec<G::Action>,
    /// The length of the record that it is advised for.
    pub(crate) at: usize,
    /// Asks for it, or closes it. `None` where there is nothing to advise on.
    pub(in crate::table) press: Option<Callback<()>>,
    /// `None` unless it is open.
    pub(in crate::table) close: Option<Callback<()>>,
    pub(in crate::table) card: Html,
}

#[hook]
pub(crate) fn use_hint<G: CoachWords>(view: &View<G>) -> Hint<G> {
    let session = &view.session;
    let asked = use_state(|| None::<Advise<G>>);
    let job = (*asked).clone().filter(|job| stands(session, job.record.steps().len()));
    let opinions = use_opinions(job.clone());
    let job = job.filter(|job| is_followed(session, job, opinions.first()));
    let (at, now) = (job.map(|job| job.record.steps().len()), session.steps());
    let ask = Callback::from(move |job| asked.set(job));
    let close = ask.reform(|()| None);
    // Once it has lapsed it must not come back, as it would after an undo.
    let forget = close.clone();
    use_effect_with(at.is_some(), move |&stands| {
        if !stands {
            forget.emit(());
        }
    });

    let press = match (session.cue(), session.game().next()) {
        _ if at == Some(now) => Some(close.clone()),
        (Cue::Ask(_), Next::Choice(_)) => {
            let (session, note) = (session.clone(), view.on(Control::UseHint));
            Some(ask.reform(move |()| {
                note.emit(());
                let record = session.record().clone();
                Some(Advise { record, played: Actions(Vec::new()), is_hint: true })
            }))
        }
        _ => None,
    };
    let advised = at.and(opinions.first()).map(|best| best.actions.clone()).unwrap_or_default();
    let play =
        (at == Some(now) && advised.len() > 1).then(|| view.plays(Move::of(advised.clone())));
    let card = at.map(|_| card(&opinions, play, close.clone()));
    let card = html! { <div class="hint-place" role="status">{ card }</div> };
    Hint { advised, at: at.unwrap_or(0), press, close: at.map(|_| close), card }
}

/// A hint for a whole turn stays while that turn is being played.
fn stands<G: CoachWords>(session: &Session<G>, at: usize) -> bool {
    let is_midway =
        |step: &Step<G>| matches!(*step, Step::Action(action) if !G::ends_option(action));
    let since = session.record().steps().get(at..);
    since.is_some_and(|steps| steps.iter().all(is_midway))
        && matches!(session.game().next(), Next::Choice(seat) if session.is_person(seat))
}

fn is_followed<G: CoachWords>(
    session: &Session<G>,
    job: &Advise<G>,
    best: Option<&Opinion<G>>,
) -> bool {
    let since = session.record().steps().iter().skip(job.record.steps().len());
    let played = since.filter_map(|step| match *step {
        Step::Action(action) => Some(action),
        Step::Outcome(_) => None,
    });
    let advised = best.map_or(&[][..], |best| &best.actions);
    job.record.state().keeps_to(advised, &played.collect::<Vec<_>>())
}

fn card<G: Game>(opinions: &[Opinion<G>], play: Option<Callback<()>>, close: Callback<()>) -> Html {
    let body = match opinions {
        [] => html! { <p>{ t!("hint-thinking") }</p> },
        [best, rest @ ..] => html! {
            <>
                if best.orders.len() == 1 {
                    { best.orders() }
                } else {
                    <b class="orders">{ t!("hint-turn") }</b>
                }
                <p>
                    { &best.reason }
                </p>
                <small>{ standing(best, rest.first()) }</small>
                if let Some(play) = play {
                    <button type="button" class="quiet" data-step="" onclick={once(&play)}>
                        { t!("hint-play") }
                    </button>
                }
                { (best.orders.len() > 1).then(|| best.orders()) }
            </>
        },
    };
    html! {
        <div class="hint slate">
            { icon("hint") }
            <div tabindex="0">{ body }</div>
            { icon_button("close", t!("hint-close"), Some(close)) }
        </div>
    }
}

/// How the best option compares with the next.
pub(crate) fn standing<G: Game>(best: &Opinion<G>, next: Option<&Opinion<G>>) -> String {
    let chance = best.win_percent;
    // Two ways of winning for certain, or of losing, are no close call.
    let next = next.filter(|next| !matches!((chance, next.win_percent), (0, 0) | (100, 100)));
    match next.map(|next| (next, &next.orders[..])) {
        None => t!("hint-chance", chance = chance),
        Some((next, [other])) if next.is_near_best => {
            t!("hint-close-call", chance = chance, other = other)
        }
        Some((next, _)) if next.is_near_best => t!("hint-close-turn", chance = chance),
        // At an uneven table, best play's second choice may be rated no lower.
        Some((next, [other])) if next.win_percent < chance => {
            t!("hint-against", chance = chance, other = other, otherwise = next.win_percent)
        }
        Some(_) => t!("hint-chance", chance = chance),
    }
}
