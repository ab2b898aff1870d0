//! Every option or outcome of the position on show, with its figures.

use std::rc::Rc;

use tidetable_bots::analysis::Estimate;
use tidetable_rules::record::StepCode;
use tidetable_rules::{Game, Next, Record, Seat, Step, Weight};
use yew::prelude::*;

use super::Analysed;
use super::game::{distinct_actions, with_step};
use super::thinking::{Case, Weigh, best, figure, use_thought};
use crate::i18n::{self, Language, percent};
use crate::platform::{self, element};
use crate::play::jobs::Actions;
use crate::table::{Roster, once, use_reply};
use crate::ui::chart::share;
use crate::ui::{Shortcut, icon, use_shortcuts};

#[derive(PartialEq, Properties)]
pub(super) struct OptionsProps<G: Analysed> {
    /// It ends at the position on show.
    pub(super) record: Rc<Record<G>>,
    pub(super) roster: Roster,
    /// The code of the step that the line goes on with.
    pub(super) next: Option<u8>,
    /// Takes the codes of steps.
    pub(super) play: Callback<Vec<u8>>,
}

/// Each step that can come next, with its chance if it is chance's.
fn steps<G: Game>(game: &G) -> Vec<(Step<G>, Option<f32>)> {
    let total: Weight = game.outcomes().map(|(_, weight)| weight).sum();
    let outcomes = game.outcomes();
    let outcomes =
        outcomes.map(|(it, weight)| (Step::Outcome(it), Some(weight as f32 / total as f32)));
    distinct_actions(game).into_iter().map(|it| (Step::Action(it), None)).chain(outcomes).collect()
}

/// Fresh dice, up to the next choice.
fn rolled<G: Game>(mut game: G) -> Vec<u8> {
    let roll = || {
        let step = Step::Outcome(game.draw(platform::random())?);
        game.play(step, &mut ()).ok().map(|()| step.code())
    };
    std::iter::from_fn(roll).collect()
}

#[component]
pub(super) fn Options<G: Analysed>(props: &OptionsProps<G>) -> Html {
    let OptionsProps { record, roster, next, play } = props;
    let (game, seat) = (record.state(), record.state().progress().1);
    let (steps, is_chance) = (steps(game), game.next() == Next::Chance);
    let cases = use_memo(record.clone(), |record| -> Rc<[_]> {
        steps.iter().filter_map(|&(step, _)| with_step(record, step).map(Case)).collect()
    });
    let thought = use_thought(Rc::clone(&cases), G::PLAYOUTS);
    let estimates = thought.estimates.as_deref();
    let plays = |step: Step<G>| play.reform(move |()| vec![step.code()]);
    let roll = is_chance.then(|| {
        let game = game.clone();
        play.reform(move |()| rolled(game.clone()))
    });
    let numbered = steps.iter().zip(1..=9_u8);
    let keys = numbered.map(|(&(step, _), key)| Shortcut::new(key.to_string(), plays(step)));
    use_shortcuts(keys.chain([Shortcut::new("r", roll.clone())]).collect());

    // What was pressed is gone, or has become another option.
    use_effect_with(record.clone(), |_| element::pass_focus(".options button", &["#question"]));

    let language = i18n::current();
    let name = |place: usize| game.name(steps[place].0, roster);
    let ranking = estimates.filter(|_| !is_chance).and_then(|all| best(all, seat));
    let verdict = ranking.filter(|_| steps.len() > 1).map(|ranking| match ranking {
        (first, None) => t!("analysis-best", option = &name(first)),
        (first, Some(close)) => t!("analysis-close", option = &name(first), other = &name(close)),
    });
    let row = |(place, &(step, chance)): (usize, &(Step<G>, Option<f32>))| {
        let estimate = estimates.map(|all| &all[place]);
        let is_best = verdict.is_some() && ranking.is_some_and(|(first, _)| first == place);
        let filled = share(estimate.map_or(0.0, |it| it.chance(seat)));
        html! {
            <li key={step.code()}>
                <button
                    type="button"
                    class={classes!("option-row", is_best.then_some("best"))}
                    style={format!("--share:{filled}")}
                    data-step=""
                    onclick={once(&plays(step))}
                >
                    <span class="option-sign">{ game.picture(step) }</span>
                    <span class="what">
                        <b>{ name(place) }</b>
                        if *next == Some(step.code()) { <em>{ t!("analysis-played") }</em> }
                        if let Step::Action(action) = step {
                            <Odds<G> record={record.clone()} action={Some(action)} {language} />
                        } else if let Some(chance) = chance {
                            <small>{ t!("analysis-likely", chance = percent(chance)) }</small>
                        }
                    </span>
                    if let Some(estimate) = estimate {
                        { figure(estimate, seat) }
                    } else {
                        <small>{ t!("hint-thinking") }</small>
                    }
                </button>
            </li>
        }
    };
    // The weight of each step in the position's own win chances.
    let weight = |place: usize| match (steps[place].1, ranking) {
        (Some(chance), _) => chance,
        (_, ranking) => f32::from(ranking.is_some_and(|(first, _)| first == place)),
    };
    html! {
        <section class="options" aria-labelledby="question">
            <header>
                if !steps.is_empty() { { roster.badge(seat) } }
                <div>
                    <h2 id="question" tabindex="-1">{ game.question(roster) }</h2>
                    <p role="status" aria-busy={(!thought.is_finished()).to_string()}>
                        if is_chance {
                            <Odds<G> record={record.clone()} action={None} {language} />
                        } else {
                            { verdict.clone() }
                        }
                    </p>
                </div>
                if let Some(roll) = roll {
                    <button type="button" class="go" data-step="" onclick={once(&roll)}>
                        { icon("dice") }
                        { t!("analysis-roll") }
                    </button>
                }
            </header>
            if !steps.is_empty() {
                <p class="column small-print">
                    if G::SEATING.is_team {
                        { t!("analysis-team-chance") }
                    } else {
                        { t!("analysis-chance-of", name = roster.name(seat)) }
                    }
                </p>
                <ol>{ for steps.iter().enumerate().map(row) }</ol>
                <>{ thought.progress() }</>
                if !G::SEATING.is_team {
                    { balance(estimates.unwrap_or_default(), &weight, roster) }
                }
            }
        </section>
    }
}

/// Every seat's win chance, as its part of one bar.
fn balance(estimates: &[Estimate], weight: &dyn Fn(usize) -> f32, roster: &Roster) -> Html {
    let chance = |seat: Seat| -> f32 {
        estimates.iter().enumerate().map(|(place, it)| weight(place) * it.chance(seat)).sum()
    };
    let part =
        |seat| html! { <i class={roster.colour(seat)} style={format!("flex:{}", chance(seat))} /> };
    let entry = |seat| {
        html! {
            <li>
                { roster.badge(seat) }
                <span class="unseen">{ t!("analysis-chance-of", name = roster.name(seat)) }</span>
                if !estimates.is_empty() {
                    <b>{ t!("percent", percent = percent(chance(seat))) }</b>
                }
            </li>
        }
    };
    html! {
        <div class="balance">
            <div aria-hidden="true">{ for roster.seats().map(part) }</div>
            <ul>{ for roster.seats().map(entry) }</ul>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct OddsProps<G: Analysed> {
    record: Rc<Record<G>>,
    action: Option<G::Action>,
    language: Language,
}

#[component]
fn Odds<G: Analysed>(OddsProps { record, action, .. }: &OddsProps<G>) -> Html {
    let action = Actions(Vec::from_iter(*action));
    let odds = use_reply(Some(Weigh { record: Record::clone(record), action }));
    let lines = odds.as_deref().and_then(Option::as_ref).map(|odds| record.state().say_odds(odds));
    let line = |text| html! { <small>{ text }{ " " }</small> };
    html! { <span class="odds-lines">{ for lines.into_iter().flatten().map(line) }</span> }
}
