//! The row of what is new each day, and the way back into a daily game or a challenge.

use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::i18n::Language;
use crate::platform::late;
use crate::screens::{Descriptor, Games};
use crate::store::address;
use crate::store::daily::{self, Attempt, Day, Streak};
use crate::store::saves::{Save, Status};
use crate::table::{Roster, use_changes};
use crate::ui::{icon, thumbnail};

/// Whoever has never played one need not wait for the code that reads results.
fn if_any_played(draw: impl FnOnce() -> Html) -> Html {
    daily::has_any().then(|| late::extras(draw)).flatten().unwrap_or_default()
}

pub(super) fn row(games: Games, language: Language) -> Html {
    let link = |&Descriptor { kind, about, .. }: &Descriptor| {
        html! {
            <a class="quiet" href={address::of_daily(kind)}>
                { thumbnail(kind.key()) }
                <span>
                    <small>{ t!("daily") }</small>
                    { t!(about.title) }
                    { if_any_played(|| html! { <Standing {games} {kind} {language} /> }) }
                </span>
            </a>
        }
    };
    html! {
        <nav class="today button-row" aria-label={t!("today")}>
            { for games.all().filter(|game| game.daily.is_some()).map(link) }
            <a class="quiet" href={address::CALENDAR}>
                { icon("calendar") }
                { t!("daily-calendar") }
            </a>
            <a class="quiet" href={address::BOOK}>{ icon("book") }{ t!("book-title") }</a>
        </nav>
    }
}

pub(super) fn unfinished(games: Games, language: Language) -> Html {
    if_any_played(|| html! { <Unfinished {games} {language} /> })
}

#[derive(PartialEq, Properties)]
struct StandingProps {
    games: Games,
    kind: GameKind,
    language: Language,
}

#[component]
fn Standing(&StandingProps { games, kind, .. }: &StandingProps) -> Html {
    use_changes();
    let (all, today) = (Attempt::all(kind, &games), Day::today());
    let is_played = Attempt::days_played(&all).any(|day| day == today);
    let words = match Streak::of(Attempt::days_played(&all), today).current {
        0 => return Html::default(),
        days if is_played => t!("daily-streak-done", days = days),
        days => t!("daily-streak", days = days),
    };
    html! { <small class="streak">{ is_played.then(|| icon("check")) }{ words }</small> }
}

#[derive(PartialEq, Properties)]
struct UnfinishedProps {
    games: Games,
    language: Language,
}

/// One that has been left for another of the same game is only on the calendar.
#[component]
fn Unfinished(&UnfinishedProps { games, .. }: &UnfinishedProps) -> Html {
    use_changes();
    let recency = |(_, save): &(Attempt, Save)| save.recency();
    let latest = |kind| Attempt::all(kind, &games).into_iter().max_by_key(recency);
    let latest = GameKind::ALL.into_iter().filter_map(latest);
    let found = latest.filter(|(_, save)| save.summary.status != Status::Over).max_by_key(recency);
    let Some((Attempt { contest, .. }, save)) = found else { return Html::default() };
    let progress = games.of(save.game.kind).about.describe(&Roster::of_save(&save), save.summary);
    super::resume::slate(&save.game, contest.title(), progress, contest.address())
}
