//! The page of daily games: for each game, today's, the streak, a month, and any challenges.

use std::cmp::{Ordering, Reverse};

use tidetable_rules::GameKind;
use yew::prelude::*;

use super::month::{self, Played};
use super::share::Share;
use super::{Daily, Hall, words};
use crate::i18n::side_by_side;
use crate::keyed::Keyed;
use crate::platform::{element, history, intl};
use crate::store::daily::{Attempt, Contest, Day, Streak};
use crate::store::saves::{Save, Status};
use crate::table::{Roster, Way, use_changes};
use crate::ui::{home_link, icon, thumbnail};

#[derive(PartialEq, Properties)]
pub(super) struct CalendarProps {
    pub(super) hall: Hall,
}

#[component]
pub(super) fn Calendar(CalendarProps { hall }: &CalendarProps) -> Html {
    use_effect_with((), |()| element::arrive_at(".calendar h1"));
    let slate = |kind| html! { <Slate hall={hall.clone()} {kind} /> };
    let key = |it| html! { <li class={words::class(it)}><i />{ words::standing(it) }</li> };
    html! {
        <main class="calendar page">
            <header>
                { home_link() }
                <div class="headline">
                    <h1 tabindex="-1">{ t!("daily") }</h1>
                    <p>{ t!("daily-explained", time = &words::turn_of_day()) }</p>
                </div>
            </header>
            { for GameKind::ALL.map(slate) }
            <section class="slate legend">
                <ul>{ for [Ordering::Greater, Ordering::Equal, Ordering::Less].map(key) }</ul>
                <p>{ t!("par-explained") }{ " " }{ t!("daily-mend") }</p>
            </section>
        </main>
    }
}

#[derive(PartialEq, Properties)]
struct SlateProps {
    hall: Hall,
    kind: GameKind,
}

#[component]
fn Slate(&SlateProps { ref hall, kind }: &SlateProps) -> Html {
    let daily = hall.games.daily(kind);
    let changes = use_changes();
    let all = use_memo(changes, |_| {
        daily.inspect(|daily| (daily.recover)());
        Attempt::all(kind, &hall.games)
    });
    let (today, place) = (Day::today(), format!("month {}", kind.key()));
    let turned_to = use_state(|| history::place(&place).and_then(|it| Day::new(it as i64)));
    let is_embedding = use_state(|| false);
    let Some(daily) = daily else { return Html::default() };

    let shown = turned_to.unwrap_or(today).first_of_month();
    let turn = Callback::from(move |day: Day| {
        history::keep_place(&place, Some(day.number() as usize));
        turned_to.set(Some(day));
    });
    let on = |day| {
        let (attempt, save) = all.iter().find(|(it, _)| it.contest.day() == Some(day))?;
        Some(played(daily, attempt, save))
    };
    let latest = all.iter().filter_map(|(it, _)| it.contest.day()).fold(today, Day::max);
    let streak = Streak::of(Attempt::days_played(&all), today);
    let (class, action) = match on(today) {
        None => ("go", t!("daily-play")),
        Some(Played::Begun) => ("go", t!("continue")),
        Some(finished) => ("quiet", t!("daily-today-result", result = &finished.words())),
    };
    let (game, contest) = (t!(hall.games.of(kind).about.title), Contest::Day(kind, today));
    let (embedding, embed) = (*is_embedding, Callback::from(move |it| is_embedding.set(it)));
    html! {
        <section class="slate" data-game={kind.key()} data-streak={streak.current.to_string()}>
            <header>
                { thumbnail(kind.key()) }
                <div>
                    <h2>{ &game }</h2>
                    <p>{ t!("daily-streaks", days = streak.current, best = streak.best) }</p>
                </div>
            </header>
            <a class={classes!("today-game", class)} href={contest.address()}>{ action }</a>
            { month::draw(kind, shown, latest, &on, &turn) }
            { challenges(hall, daily, &all) }
            <button type="button" class="quiet" onclick={embed.reform(|_| true)}>
                { icon("embed") }
                { t!("daily-embed") }
            </button>
            if embedding {
                <Share
                    language={hall.shell.language}
                    {contest}
                    {game}
                    way={Way::Embed}
                    on_close={embed.reform(|()| false)}
                />
            }
        </section>
    }
}

fn played(daily: Daily, attempt: &Attempt, save: &Save) -> Played {
    let par = attempt.par().map(|par| par.game);
    let is_over = save.summary.status == Status::Over;
    let verdict = is_over.then(|| (daily.judge)(&save.game, par.as_ref(), attempt.contest.seat()));
    verdict.flatten().map_or(Played::Begun, Played::Finished)
}

fn challenges(hall: &Hall, daily: Daily, all: &[(Attempt, Save)]) -> Html {
    let mut taken: Vec<_> = all.iter().filter(|(it, _)| it.contest.day().is_none()).collect();
    taken.sort_by_key(|(_, save)| Reverse(save.recency()));
    let row = |(attempt, save): &(Attempt, Save)| {
        let Contest::Challenge(game, seat) = &attempt.contest else { return Html::default() };
        let from = Roster::new(&game.header.players).name(*seat).to_owned();
        let when = intl::moment(hall.shell.language.key(), save.game.header.started);
        html! {
            <li>
                <a class="quiet" href={attempt.contest.address()}>
                    <b>{ played(daily, attempt, save).words() }</b>
                    <small>{ side_by_side(vec![from, when]) }</small>
                </a>
            </li>
        }
    };
    html! {
        if !taken.is_empty() {
            <h3>{ t!("challenges") }</h3>
            <ul class="challenges">{ for taken.into_iter().map(row) }</ul>
        }
    }
}
