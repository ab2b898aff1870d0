//! The strip above the prompt: whose turn it is, whether yours arrived, and what else is new.

use tidetable_online::{Awaited, Crossing, News, Reach, Stage};
use yew::prelude::*;

use super::parts::{roster, trouble};
use super::signals;
use crate::i18n::join;
use crate::play::online::{Request, Standing};
use crate::table::{Choice, Roster};
use crate::ui::{icon, icon_button};

/// As many as leave the board in view.
const NEWS_SHOWN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Dialog {
    Menu,
    Signals,
    TurnLink,
}

/// `spots` are the names of what the `news` may point at.
pub(super) fn draw(
    standing: &Standing,
    (news, spots): (&[News], &[String]),
    is_kept: bool,
    open: &Callback<Option<Dialog>>,
) -> Html {
    let roster = roster(standing);
    let opens = |dialog| open.reform(move |()| Some(dialog));
    let has_seat = !standing.own_seats().is_empty();
    let say =
        has_seat.then(|| icon_button("chat", t!("online-react"), Some(opens(Dialog::Signals))));
    let news = news.iter().rev().take(NEWS_SHOWN).rev();
    let lines = news.filter_map(|&news| told(news, &roster, spots));
    let warnings = [trouble(standing), (!is_kept).then(|| t!("online-not-kept"))];
    let (symbol, delivery) = delivery(standing);
    html! {
        <section
            class={classes!("lesson", "online-strip", standing.is_due().then_some("due"))}
            aria-label={t!("online-game")}
            data-delivered={standing.is_delivered.to_string()}
        >
            <div>
                <b role="status">{ whose_turn(standing, &roster) }</b>
                <small>{ symbol.map(icon) }{ delivery }</small>
                <div role="alert">
                    { for warnings.into_iter().flatten().map(|it| html! { <small>{ it }</small> }) }
                </div>
            </div>
            { say }
            { icon_button("globe", t!("online-game"), Some(opens(Dialog::Menu))) }
            <aside class="online-news" aria-live="polite">
                { for lines.map(|line| html! { <p>{ line }</p> }) }
            </aside>
        </section>
    }
}

pub(super) fn remedy(
    standing: &Standing,
    request: &Callback<Request>,
    open: &Callback<Option<Dialog>>,
) -> Option<Choice> {
    let is_stuck = !standing.is_delivered && trouble(standing).is_some();
    let choice = if standing.is_moved {
        Choice::new(t!("play-here"), request.reform(|()| Request::ClaimSeat))
    } else if standing.may_stand_in {
        Choice::new(t!("online-stand-in"), request.reform(|()| Request::StandIn)).icon("bot")
    } else if is_stuck && standing.has_played {
        Choice::new(t!("online-turn-link"), open.reform(|()| Some(Dialog::TurnLink))).icon("share")
    } else {
        return None;
    };
    Some(choice.quiet().not_a_step())
}

pub(super) fn whose_turn(standing: &Standing, roster: &Roster) -> String {
    let callers = standing.calls_for_rematch.iter().map(|&seat| roster.name(seat).to_owned());
    let callers: Vec<_> = callers.collect();
    match (standing.stage, standing.awaited) {
        (Stage::Searching | Stage::Lobby, _) => t!("online-lobby"),
        (Stage::Over, _) if standing.is_asking => t!("online-rematch-asked"),
        (Stage::Over, _) if callers.is_empty() => t!("log-game-over"),
        (Stage::Over, _) => t!("online-rematch-called", names = &join("coach-list", callers)),
        (_, Awaited::Person(seat)) if roster.is_you(seat) => t!("your-turn"),
        (_, Awaited::Person(seat)) => t!("online-turn-here", name = roster.name(seat)),
        (_, Awaited::Bot(seat)) => t!("turn-of", name = roster.name(seat)),
        (_, Awaited::Elsewhere(Some(seat))) => t!("online-waiting-for", name = roster.name(seat)),
        _ => t!("online-waiting"),
    }
}

/// With its icon, if it has one.
fn delivery(standing: &Standing) -> (Option<&'static str>, String) {
    let own = standing.own_seats();
    let is_away = standing.stage == Stage::Playing && own.iter().any(|&it| standing.is_absent(it));
    let words = match standing {
        Standing { is_moved: true, .. } => t!("online-moved"),
        _ if own.is_empty() => t!("online-watching"),
        Standing { is_delivered: false, reach: Reach::Unreachable, .. } => t!("online-kept"),
        Standing { is_delivered: false, .. } => t!("online-sending"),
        Standing { reach: Reach::Connecting, .. } => t!("online-connecting"),
        _ if is_away => t!("online-back"),
        Standing { has_played: false, .. } => t!("online-nothing-to-send"),
        _ => return (Some("check"), t!("online-delivered")),
    };
    (None, words)
}

fn told(news: News, roster: &Roster, spots: &[String]) -> Option<String> {
    match news {
        News::Signal(seat, signal) => signals::words(roster.name(seat), signal, spots),
        News::Crossed(seat, crossing) => {
            let name = roster.name(seat);
            Some(match crossing {
                Crossing::PlayerStands => t!("online-player-stands", name = name),
                Crossing::StandInStands => t!("online-stand-in-stands", name = name),
                Crossing::PlayedTwice => t!("online-played-twice", name = name),
            })
        }
    }
}
