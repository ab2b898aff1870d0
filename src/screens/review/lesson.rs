//! What leads the review: whose game it looks at, and the one thing to do differently.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::outline::Outline;
use super::own_game::OwnGame;
use crate::i18n::sentences;
use crate::table::review_words::lesson_words;
use crate::ui::{icon, numbered_select};

/// Among rivals, `pick` turns the review to another's game.
pub(super) fn slate(outline: &Outline, seats: &[Seat], pick: Callback<Seat>, body: Html) -> Html {
    let (roster, first) = (&outline.roster, seats.first().copied().unwrap_or_default());
    let title = match *seats {
        [seat] if roster.is_you(seat) => t!("review-your-game"),
        [seat] => t!("review-game-of", name = roster.name(seat)),
        _ => t!("review-crews-game"),
    };
    let names: Vec<_> = roster.seats().map(|seat| roster.name(seat).to_owned()).collect();
    let pick = pick.reform(|place| Seat::new(place).unwrap_or_default());
    html! {
        <section class="own-game slate">
            <header>
                <h2>{ title }</h2>
                if !outline.is_team {
                    { numbered_select(t!("review-whose"), &names, first.index(), pick) }
                }
            </header>
            <div role="status">{ body }</div>
        </section>
    }
}

pub(super) fn summary(own: &OwnGame, verdict: String) -> Html {
    let cost = t!("review-cost", count = own.cost());
    let [title, remedy] = match own.lesson {
        Some(lesson) => {
            let [name, remedy] = lesson_words(lesson);
            let alike = own.slips.iter().filter(|slip| slip.kind == lesson);
            let cost: i32 = alike.map(|slip| slip.cost).sum();
            let share = t!("review-lesson-share", cost = cost, total = own.cost());
            [t!("review-lesson", lesson = &name), sentences(vec![remedy, share])]
        }
        None if own.slips.is_empty() => [t!("review-flawless"), t!("review-flawless-line")],
        None => [t!("review-no-lesson"), t!("review-no-lesson-line")],
    };
    html! {
        <>
            <p class="finding">{ sentences(vec![verdict, cost]) }</p>
            <div class="takeaway">{ icon("hint") }<p><b>{ title }</b>{ remedy }</p></div>
        </>
    }
}

pub(super) fn progress(rated: usize, steps: usize) -> Html {
    html! {
        <label>
            { t!("review-working") }
            <progress max={steps.to_string()} value={rated.to_string()} />
        </label>
    }
}
