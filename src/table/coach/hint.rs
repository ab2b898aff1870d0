//! The hint: a button in the bar, and the card that it opens over the board.

use std::rc::Rc;

use tidetable_rules::{Next, Step};
use yew::prelude::*;

use super::opinion::actions;
use super::{Opinion, Request, use_opinions};
use crate::table::{Command, Control, Cue, Move, Session, TableGame, once};
use crate::ui::{icon, icon_button};

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Hint {
    pub(crate) button: Html,
    pub(crate) card: Html,
    /// The step codes of what is advised, for the board to show.
    pub(crate) advised: Vec<u8>,
    /// The length of the record that it is advised for.
    pub(crate) at: usize,
}

#[hook]
pub(crate) fn use_hint<G: TableGame>(session: &Session<G>, send: &Callback<Command<G>>) -> Hint {
    let asked = use_state(|| None::<Rc<Request>>);
    let request = (*asked).clone().filter(|request| stands(session, request.game.steps.len()));
    let opinions = use_opinions::<G>(request.clone());
    let ask = Callback::from(move |request| asked.set(request));
    // Once it has lapsed it must not come back, as it would after an undo.
    let forget = ask.clone();
    use_effect_with(request.is_some(), move |&stands| {
        if !stands {
            forget.emit(None);
        }
    });

    let (at, now) = (request.as_ref().map(|request| request.game.steps.len()), session.steps());
    let close = ask.reform(|()| None);
    let press = match (session.cue(), session.game().next()) {
        _ if at == Some(now) => Some(close.clone()),
        (Cue::Ask(_), Next::Choice(_)) => {
            let request = Rc::new(Request { game: session.record().pack(), played: Vec::new() });
            let send = send.clone();
            Some(ask.reform(move |()| {
                send.emit(Command::Control(Control::UseHint));
                Some(request.clone())
            }))
        }
        _ => None,
    };
    let advised = opinions.first().map(|best| best.codes.clone()).unwrap_or_default();
    let play = (at == Some(now) && advised.len() > 1).then(|| {
        let play = Move::<G>::of(actions::<G>(&advised));
        send.reform(move |()| Command::Person { at: now, play: play.clone(), order: None })
    });
    Hint {
        button: icon_button("hint", t!("hint"), press),
        card: html! { <div class="hint-place" role="status">{at.map(|_| card(&opinions, play, close))}</div> },
        advised,
        at: at.unwrap_or(0),
    }
}

/// A hint for a whole turn stays while that turn is being played.
fn stands<G: TableGame>(session: &Session<G>, at: usize) -> bool {
    let is_midway =
        |step: &Step<G>| matches!(*step, Step::Action(action) if !G::ends_option(action));
    let since = session.record().steps().get(at..);
    since.is_some_and(|steps| steps.iter().all(is_midway))
        && matches!(session.game().next(), Next::Choice(seat) if session.is_person(seat))
}

fn card(opinions: &[Opinion], play: Option<Callback<()>>, close: Callback<()>) -> Html {
    let body = match opinions {
        [] => html! { <p>{t!("hint-thinking")}</p> },
        [best, rest @ ..] => html! {<>
            if best.orders.len() == 1 {
                {best.orders()}
            } else {
                <b class="orders">{t!("hint-turn")}</b>
            }
            <p>{&best.reason}</p>
            <small>{standing(best, rest.first())}</small>
            {play.map(|play| html! {
                <button type="button" class="quiet" data-step="" onclick={once(&play)}>{t!("hint-play")}</button>
            })}
            {(best.orders.len() > 1).then(|| best.orders())}
        </>},
    };
    html! {
        <div class="hint slate">
            {icon("hint")}<div tabindex="0">{body}</div>{icon_button("close", t!("hint-close"), Some(close))}
        </div>
    }
}

/// How the best option compares with the next.
pub(super) fn standing(best: &Opinion, next: Option<&Opinion>) -> String {
    let chance = best.win_percent;
    // Two ways of winning for certain, or of losing, are no close call.
    let next = next.filter(|next| !matches!((chance, next.win_percent), (0, 0) | (100, 100)));
    match next.map(|next| (next, &next.orders[..])) {
        None => t!("hint-chance", chance = chance),
        Some((next, [other])) if next.is_near_best => {
            t!("hint-close-call", chance = chance, other = other)
        }
        Some((next, _)) if next.is_near_best => t!("hint-close-turn", chance = chance),
        Some((next, [other])) => {
            t!("hint-against", chance = chance, other = other, otherwise = next.win_percent)
        }
        Some(_) => t!("hint-chance", chance = chance),
    }
}
