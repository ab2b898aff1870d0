//! A month of one game's days, each of which leads to its table.

use tidetable_rules::GameKind;
use yew::prelude::*;

use super::game::Verdict;
use super::words;
use crate::i18n::side_by_side;
use crate::store::daily::{Contest, Day};
use crate::ui::icon_button;

const WEEK: i32 = 7;

/// How far an attempt has come.
pub(super) enum Played {
    Begun,
    Finished(Verdict),
}

impl Played {
    pub(super) fn words(&self) -> String {
        match self {
            Self::Begun => t!("daily-begun"),
            Self::Finished((score, against_par)) => side_by_side(
                [score.clone()].into_iter().chain(against_par.map(words::standing)).collect(),
            ),
        }
    }

    fn class(&self) -> &'static str {
        match self {
            Self::Begun => "begun",
            Self::Finished((_, against_par)) => against_par.map_or("unrated", words::class),
        }
    }
}

/// The month that begins on `first`. No month after that of `latest` can be turned to.
pub(super) fn draw(
    kind: GameKind,
    first: Day,
    latest: Day,
    on: &dyn Fn(Day) -> Option<Played>,
    turn: &Callback<Day>,
) -> Html {
    let length = i32::from(first.date().days_in_month());
    let blanks = i32::from(first.date().weekday().to_monday_zero_offset());
    let turns = |to: Option<Day>| to.map(|to| turn.reform(move |()| to));
    let name = first.in_words(&[("year", "numeric"), ("month", "long")]);
    let weekday = |column| {
        let day = first.plus(WEEK - blanks + column).unwrap_or(first);
        let [letter, abbr] = ["narrow", "long"].map(|it| day.in_words(&[("weekday", it)]));
        html! { <th scope="col" {abbr}>{ letter }</th> }
    };
    let cell = |place: i32| {
        let day = first.plus(place - blanks).filter(|day| day.first_of_month() == first);
        html! { <td>{ day.map(|day| square(kind, day, on(day))) }</td> }
    };
    let week = |start| html! { <tr>{ for (start..start + WEEK).map(cell) }</tr> };
    let later = first.plus(length).filter(|&it| it <= latest);
    html! {
        <div class="month">
            <header>
                { icon_button("back", t!("daily-earlier"), turns(first.plus(-1))) }
                <h3 aria-live="polite">{ &name }</h3>
                { icon_button("forward", t!("daily-later"), turns(later)) }
            </header>
            <table aria-label={name}>
                <thead><tr>{ for (0..WEEK).map(weekday) }</tr></thead>
                <tbody>{ for (0..blanks + length).step_by(WEEK as usize).map(week) }</tbody>
            </table>
        </div>
    }
}

fn square(kind: GameKind, day: Day, played: Option<Played>) -> Html {
    let (number, today) = (day.date().day().to_string(), Day::today());
    if day > today && played.is_none() {
        return html! { <span>{ number }</span> };
    }
    let label = [words::date(day)].into_iter().chain(played.as_ref().map(Played::words));
    let label = side_by_side(label.collect());
    html! {
        <a
            class={played.as_ref().map(Played::class)}
            href={Contest::Day(kind, day).address()}
            data-day={day.to_string()}
            aria-current={(day == today).then_some("date")}
            aria-label={label.clone()}
            title={label}
        >
            { number }
            if played.is_some() { <i /> }
        </a>
    }
}
