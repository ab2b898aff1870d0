//! The win card's three goals, and the animals rescued so far.

use tidetable_rules::spill::{Goal, Progress, Species, Spill};
use yew::prelude::*;

use super::pieces::meter;
use super::words;
use crate::ui::{art, icon};

pub(super) fn panel(game: &Spill) -> Html {
    html! {
        <>
            <h2 class="to-win">
                { t!("spill-to-win") }
                <small>{ game.win_card().map(words::win_card) }</small>
            </h2>
            { list(game) }
            <h3>{ t!("spill-rescued") }</h3>
            { rescued(game) }
        </>
    }
}

pub(super) fn list(game: &Spill) -> Html {
    let row = |progress @ Progress { goal, count, met }: Progress| {
        let is_limit = matches!(goal, Goal::SpillOutsAtMost(_));
        html! {
            <li class={met.then_some("met")}>
                <b>{ art("icon", sign(goal)) }{ words::goal(goal) }</b>
                <span class="count">{ met.then(tick) }{ fraction(progress) }</span>
                { if is_limit {
                    meter("bars", met.into(), 1)
                } else {
                    meter("bars", count, goal.target())
                } }
            </li>
        }
    };
    html! { <ul class="goal-list">{ for game.goals().map(row) }</ul> }
}

fn sign(goal: Goal) -> &'static str {
    match goal {
        Goal::Removed(_) => "icon-remove",
        Goal::SpillOutsAtMost(_) => "spill-out",
        Goal::Contaminated(_) => "icon-oiled",
        Goal::Sets(_) => "icon-set",
        Goal::Animals(_) | Goal::OneSpecies(_) => "icon-rescue",
    }
}

fn tick() -> Html {
    html! { <span role="img" aria-label={t!("spill-goal-met")}>{ icon("check") }</span> }
}

fn fraction(Progress { goal, count, .. }: Progress) -> String {
    t!("spill-fraction", count = count, total = goal.target())
}

pub(super) fn rescued(game: &Spill) -> Html {
    let tally = |species: Species| {
        let count = game.rescued()[species];
        html! {
            <li class={classes!(species.key(), (count == 0).then_some("none"))}>
                { art("beast", species.key()) }
                <span class="unseen">{ words::species(species) }</span>
                <b>{ count }</b>
            </li>
        }
    };
    html! { <ul class="tally">{ for Species::ALL.map(tally) }</ul> }
}

/// The three goals in one line, for a phone.
pub(super) fn glance(game: &Spill) -> Html {
    let figure = |progress: Progress| {
        let sign = if progress.met { "icon-check" } else { sign(progress.goal) };
        sign_and_number(sign, words::goal(progress.goal), fraction(progress))
    };
    game.goals().map(figure).collect()
}

pub(super) fn sign_and_number(sign: &str, meaning: String, number: String) -> Html {
    html! {
        <span class={classes!("figure", format!("is-{sign}"))}>
            { art("icon", sign) }
            <span class="unseen">{ meaning }{ " " }</span>
            { number }
        </span>
    }
}
