//! What the prompt offers once a game is over: the next game, the review, and sharing it.

use std::cmp::Reverse;

use tidetable_rules::record::{MAX_STEPS, Packed};
use tidetable_rules::{Next, Seat};
use yew::prelude::*;

use super::menu::opener;
use super::{Choice, Panel, Prompt, Roster, TableGame, View, Way};
use crate::i18n::side_by_side;
use crate::play::new_game;
use crate::store::saves::Series;

/// A step up from a game that was won.
pub(crate) struct Harder {
    pub(crate) game: Packed,
    /// What its button says.
    pub(crate) title: String,
    /// What is harder about it, in a word or two.
    pub(crate) change: String,
}

/// The game's own last words, with the next steps.
pub(super) fn prompt<G: TableGame>(view: &View<G>, words: &Prompt) -> Prompt {
    let share = opener("share", t!("share"), view.opens(Panel::Share(Way::Link)));
    let aside =
        html! { if view.purpose.has_own_seats() { <div class="share-result">{ share }</div> } };
    if let Some(duplicate) = view.duplicate() {
        return Prompt { aside, ..duplicate.ending.clone() };
    }
    let series = view.purpose.notes().series.with(view.session.record());
    let detail = match series.games {
        0 | 1 => words.detail.clone(),
        _ => html! { <b class="series">{ score::<G>(series, &view.roster) }</b> },
    };
    Prompt { detail, aside, choices: choices(view, series), ..words.clone() }
}

/// In the place of choices that the record has no room for.
pub(super) fn at_limit<G: TableGame>(view: &View<G>) -> Option<Prompt> {
    view.session.is_at_limit().then(|| {
        let rematch = new_game::rematch(view.session.record());
        let rematch = view.shell.start.reform(move |()| rematch.clone());
        Prompt {
            question: t!("step-limit"),
            detail: t!("step-limit-explained", most = MAX_STEPS).into(),
            choices: vec![Choice::new(t!("rematch"), rematch).not_a_step()],
            ..Prompt::default()
        }
    })
}

fn score<G: TableGame>(Series { games, wins }: Series, roster: &Roster) -> String {
    if G::SEATING.is_team {
        return t!("series-team", won = wins[Seat::FIRST.index()], games = games);
    }
    let mut seats: Vec<_> = roster.seats().zip(wins).collect();
    seats.retain(|&(seat, wins)| wins > 0 || roster.is_you(seat));
    seats.sort_by_key(|&(_, wins)| Reverse(wins));
    let tally = |(seat, wins)| t!("series-wins", name = roster.name(seat), wins = wins);
    t!("series", games = games, score = &side_by_side(seats.into_iter().map(tally).collect()))
}

fn choices<G: TableGame>(view: &View<G>, series: Series) -> Vec<Choice> {
    let record = view.session.record();
    let starts = |game: Packed, series| view.shell.rematch.reform(move |()| (game.clone(), series));
    let own = view.session.claim().own(&record.header().players);
    let has_won = |seat: Seat| matches!(record.state().next(), Next::Over(it) if it.won(seat));
    let is_won = own.into_iter().any(has_won);
    let rematch = Choice::new(t!("rematch"), starts(new_game::rematch(record), series));
    let mut choices = match is_won.then(|| G::harder(record)).flatten() {
        _ if view.remote().is_some() => {
            let call = view.remote().and_then(|remote| remote.rematch.clone());
            call.map(|call| Choice::new(t!("rematch"), call)).into_iter().collect()
        }
        Some(Harder { game, title, change }) => {
            vec![Choice::new(title, starts(game, Series::default())).note(change), rematch.quiet()]
        }
        None => vec![rematch],
    };
    if let Some(review) = &view.shell.review {
        let session = view.session.clone();
        let review = Choice::new(t!("review"), review.reform(move |()| session.record().pack()));
        choices.push(if choices.len() > 1 { review.quiet() } else { review.icon("graph") });
    }
    choices.into_iter().map(Choice::not_a_step).collect()
}
