//! What the prompt offers once a game is over: the next game, the review, and sharing it.

use tidetable_rules::record::{MAX_STEPS, Packed};
use tidetable_rules::{Next, Seat};
use yew::prelude::*;

use super::menu::opener;
use super::{Choice, Panel, Prompt, TableGame, View, Way};
use crate::play::new_game;

/// A step up from a game that was won.
pub(crate) struct Harder {
    pub(crate) game: Packed,
    /// What is harder about it, in a word or two.
    pub(crate) change: String,
}

/// The game's own last words, with the next steps.
pub(super) fn prompt<G: TableGame>(view: &View<G>, words: &Prompt) -> Prompt {
    let share = opener("share", t!("share"), view.opens(Panel::Share(Way::Link)));
    let aside = html! { if view.is_played() { <div class="share-result">{ share }</div> } };
    Prompt { aside, choices: choices(view), ..words.clone() }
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

fn choices<G: TableGame>(view: &View<G>) -> Vec<Choice> {
    let (record, start) = (view.session.record(), &view.shell.start);
    let starts = |game: Packed| start.reform(move |()| game.clone());
    let has_won = |seat: Seat| matches!(record.state().next(), Next::Over(it) if it.won(seat));
    let is_won = view.session.claim().own(&record.header().players).into_iter().any(has_won);
    let rematch = Choice::new(t!("rematch"), starts(new_game::rematch(record)));
    let mut choices = match G::harder(record).filter(|_| is_won) {
        Some(Harder { game, change }) => {
            vec![Choice::new(t!("harder"), starts(game)).note(change), rematch.quiet()]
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
