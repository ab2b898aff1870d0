//! The win card's goals, and the animals rescued so far.

use tidetable_rules::spill::{Goal, Progress, Species, Spill, Tally};
use yew::prelude::*;

use super::pieces::meter;
use super::{names, words};
use crate::ui::{art, icon, memo};

const MOST_BARS: u8 = 24;

pub(super) fn panel(game: &Spill) -> Html {
    html! {
        <>
            <h2 class="to-win">
                { t!("spill-to-win") }
                <small>{ game.win_card().map(|card| names::win_card(game.pack(), card)) }</small>
            </h2>
            { list(game) }
            <h3>{ t!("spill-rescued") }</h3>
            { memo(game.rescued(), tallies) }
        </>
    }
}

pub(super) fn list(game: &Spill) -> Html {
    let row = |&progress: &Progress| {
        let Progress { goal, count, met } = progress;
        let is_limit = matches!(goal, Goal::SpillOutsAtMost(_));
        html! {
            <li class={met.then_some("met")}>
                <b>{ art("icon", sign(goal)) }{ words::goal(goal) }</b>
                <span class="count">{ met.then(tick) }{ fraction(progress) }</span>
                { if is_limit {
                    meter("bars", met.into(), 1)
                } else {
                    bars(count, goal.target())
                } }
            </li>
        }
    };
    html! { <ul class="goal-list">{ for game.goals().map(|it| memo(it, row)) }</ul> }
}

pub(super) fn sign(goal: Goal) -> &'static str {
    match goal {
        Goal::Removed(_) => "icon-remove",
        Goal::SpillOutsAtMost(_) => "spill-out",
        Goal::Contaminated(_) => "icon-oiled",
        Goal::Sets(_) => "icon-set",
        Goal::Animals(_) | Goal::OneSpecies(_) => "icon-rescue",
    }
}

/// One for each that is needed, or as many as there is room for.
fn bars(count: u8, target: u8) -> Html {
    let total = target.min(MOST_BARS);
    let filled = u16::from(count.min(target)) * u16::from(total) / u16::from(target.max(1));
    meter("bars", filled as u8, total)
}

fn tick() -> Html {
    html! { <span role="img" aria-label={t!("spill-goal-met")}>{ icon("check") }</span> }
}

fn fraction(Progress { goal, count, .. }: Progress) -> String {
    t!("spill-fraction", count = count, total = goal.target())
}

fn tallies(rescued: &Tally) -> Html {
    let tally = |species: Species| {
        let count = rescued[species];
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

/// For a phone: each goal, and the species that the next full set lacks.
pub(super) fn glance(game: &Spill) -> Html {
    memo((game.goals().collect::<Vec<_>>(), game.rescued()), |(goals, rescued)| {
        figures(goals, rescued)
    })
}

fn figures(goals: &[Progress], rescued: &Tally) -> Html {
    let with = |count| Species::ALL.into_iter().filter(move |&species| rescued[species] == count);
    let row = |progress: Progress| {
        let is_led = matches!(progress.goal, Goal::OneSpecies(_)) && rescued.most() > 0;
        let leader = with(rescued.most()).next().filter(|_| is_led).map(beast);
        let count = html! { <>{ leader }{ progress.met.then(tick) }{ fraction(progress) }</> };
        figure(progress.met.then_some("met"), words::goal(progress.goal), count)
    };
    let keyed = |species: Species| html! { <key={species.key()}>{ beast(species) }</> };
    let lacking = with(rescued.sets()).map(keyed).collect();
    let needed = figure(Some("needed"), t!("spill-set-needs"), lacking);
    goals.iter().copied().map(row).chain([needed]).collect()
}

pub(super) fn beast(species: Species) -> Html {
    html! {
        <span class={species.key()} role="img" aria-label={words::species(species)}>
            { art("beast", species.key()) }
        </span>
    }
}

pub(super) fn figure(kind: Option<&'static str>, label: String, value: Html) -> Html {
    html! {
        <span class={classes!("figure", kind)}><span>{ label }</span>{ " " }<b>{ value }</b></span>
    }
}
