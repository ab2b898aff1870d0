//! A choice against one quantity, and where its answer flips.

use std::ops::RangeInclusive;
use std::rc::Rc;

use tidetable_bots::analysis::Estimate;
use tidetable_rules::{Record, Seat, Step};
use yew::prelude::*;

use super::Analysed;
use super::chart::{Column, chart, swatch};
use super::game::{distinct_actions, with_step};
use super::thinking::{Case, best, figure, use_thought};
use crate::table::Roster;

#[derive(PartialEq, Properties)]
pub(super) struct PlotProps<G: Analysed> {
    /// It ends at a choice.
    pub(super) record: Rc<Record<G>>,
    pub(super) draft: G::Draft,
    pub(super) roster: Roster,
    /// A place in [`Analysed::DIALS`].
    pub(super) dial: usize,
    pub(super) playouts: u32,
}

/// Values that lie side by side and have the same answer, which is `None` if it is too close.
#[derive(Debug, PartialEq)]
pub(super) struct Stretch {
    pub(super) values: RangeInclusive<u8>,
    pub(super) answer: Option<usize>,
}

fn stretches(columns: &[Column], seat: Seat) -> Vec<Stretch> {
    let mut stretches: Vec<Stretch> = Vec::new();
    for &Column { value, estimates } in columns {
        let answer =
            best(estimates, seat).and_then(|(first, close)| close.is_none().then_some(first));
        let same = stretches.pop_if(|last| last.answer == answer);
        let from = same.map_or(value, |same| *same.values.start());
        stretches.push(Stretch { values: from..=value, answer });
    }
    stretches
}

/// For each flip, the last value with one sure answer and the first with another.
fn flips(stretches: &[Stretch]) -> Vec<(u8, u8)> {
    let sure: Vec<_> = stretches.iter().filter(|it| it.answer.is_some()).collect();
    let flipped = sure.windows(2).filter(|pair| pair[0].answer != pair[1].answer);
    flipped.map(|pair| (*pair[0].values.end(), *pair[1].values.start())).collect()
}

#[component]
pub(super) fn Plot<G: Analysed>(props: &PlotProps<G>) -> Html {
    let PlotProps { record, draft, roster, dial, playouts } = props;
    let (game, seat) = (record.state(), record.state().progress().1);
    let options: Vec<_> = distinct_actions(game).into_iter().map(Step::Action).collect();
    // Only the values at which the very same choice is there to be made.
    let laid_out = use_memo((draft.clone(), *dial), |(draft, dial)| {
        let (values, cases): (Vec<u8>, Vec<Vec<_>>) = (G::DIALS[*dial].settings(draft))
            .filter_map(|(value, record)| {
                let cases = options.iter().map(|&step| with_step(&record, step).map(Case));
                Some((value, cases.collect::<Option<_>>()?))
            })
            .unzip();
        (values, Rc::<[_]>::from(cases.concat()))
    });
    let thought = use_thought(laid_out.1.clone(), *playouts);
    let estimates = thought.estimates.as_deref().unwrap_or_default().chunks(options.len().max(1));
    let columns = laid_out.0.iter().zip(estimates);
    let columns: Vec<_> = columns.map(|(&value, estimates)| Column { value, estimates }).collect();

    let (dial, stretches) = (&G::DIALS[*dial], stretches(&columns, seat));
    let (quantity, flips) = (t!(dial.label), flips(&stretches));
    let names: Vec<_> = options.iter().map(|&step| game.name(step, roster)).collect();
    let verdict = match flips[..] {
        _ if laid_out.0.is_empty() => t!("analysis-no-flip"),
        _ if columns.is_empty() => t!("hint-thinking"),
        [] => t!("analysis-no-flip"),
        [(from, to)] => t!("analysis-flips", from = from, to = to),
        _ => t!("analysis-flips-often", count = flips.len()),
    };
    let stretch = |Stretch { values, answer }: &Stretch| {
        let (from, to) = values.clone().into_inner();
        let span =
            if from == to { from.to_string() } else { t!("analysis-span", from = from, to = to) };
        html! {
            <li>
                <span>{ &quantity }{ " " }<b>{ span }</b>{ " " }</span>
                if let Some(place) = *answer {
                    <b>{ swatch(place) }{ &names[place] }</b>
                } else {
                    <span>{ t!("analysis-too-close") }</span>
                }
            </li>
        }
    };
    let key = |(place, name)| html! { <li>{ swatch(place) }{ name }</li> };
    html! {
        <section class="choice-plot" aria-labelledby="question">
            <h2 id="question">{ game.question(roster) }</h2>
            <p role="status" aria-busy={(!thought.is_finished()).to_string()}>{ verdict }</p>
            <p class="small-print">{ t!("analysis-chance-of", name = roster.name(seat)) }</p>
            <>{ chart(&columns, seat, &flips, (dial.read)(draft)) }</>
            <p class="axis small-print">{ &quantity }</p>
            <ul class="key">{ for names.iter().enumerate().map(key) }</ul>
            <>{ thought.progress() }</>
            <ul class="stretches">{ for stretches.iter().map(stretch) }</ul>
            <>{ figures(&quantity, &names, &columns, seat) }</>
        </section>
    }
}

fn figures(quantity: &str, names: &[String], columns: &[Column], seat: Seat) -> Html {
    let cell = |estimate: &Estimate| html! { <td>{ figure(estimate, seat) }</td> };
    let row = |Column { value, estimates }: &Column| {
        html! { <tr><th scope="row">{ value }</th>{ for estimates.iter().map(cell) }</tr> }
    };
    let heading = |name: &str| html! { <th scope="col">{ name }</th> };
    html! {
        <details>
            <summary>{ t!("analysis-figures") }</summary>
            <table>
                <thead>
                    <tr>{ heading(quantity) }{ for names.iter().map(|name| heading(name)) }</tr>
                </thead>
                <tbody>{ for columns.iter().map(row) }</tbody>
            </table>
        </details>
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_answer_flips_only_between_values_that_are_sure() {
        let around =
            |mean: f32| [-0.01, 0.01].map(|off| [mean + off; Seat::MAX]).into_iter().collect();
        let rivals = [0.1, 0.51, 0.2, 0.49, 0.51, 0.8].map(|rival| [around(0.5), around(rival)]);
        let columns = rivals.iter().zip(3..).map(|(estimates, value)| Column { value, estimates });
        let stretches = stretches(&columns.collect::<Vec<_>>(), Seat::FIRST);
        let answers: Vec<_> = stretches.iter().map(|it| it.answer).collect();
        assert_eq!(answers, [Some(0), None, Some(0), None, Some(1)]);
        assert_eq!((&stretches[3].values, flips(&stretches)), (&(6..=7), vec![(5, 8)]));
    }
}
