//! Skill over time. The worker rates each game's choices once, and the result is kept.

use tidetable_bots::review::{Reviewed, Skill};
use tidetable_rules::GameKind;
use yew::prelude::*;

use super::Finished;
use crate::platform::storage;
use crate::play::Playable;
use crate::table::{reach, use_passages};
use crate::ui::chart::{gridline, points, share};
use crate::ui::px;

/// How many of the latest games are drawn.
pub(super) const SHOWN: usize = 100;
/// The line is the mean of this many games.
const WINDOW: usize = 10;

/// A game's accuracy in percent; `None` if nothing was at stake in it.
type Rating = (String, Option<u8>);

/// What a rating is kept under: the game, and the seats that were rated.
pub(super) fn rated<G: Playable>(Finished { record, own, .. }: &Finished<G>) -> String {
    own.iter().fold(record.header().id.to_string(), |key, seat| format!("{key}.{}", seat.index()))
}

fn key(kind: GameKind) -> String {
    format!("skill:{}", kind.key())
}

fn stored(kind: GameKind) -> Vec<Rating> {
    let read = |pair: &str| {
        let (id, accuracy) = pair.split_once('=')?;
        Some((id.to_owned(), accuracy.parse().ok()))
    };
    storage::get(&key(kind)).unwrap_or_default().split(' ').filter_map(read).collect()
}

fn store(kind: GameKind, ratings: &[Rating]) {
    let write = |(id, accuracy): &Rating| {
        format!("{id}={} ", accuracy.map(|percent| percent.to_string()).unwrap_or_default())
    };
    storage::set(&key(kind), &ratings.iter().map(write).collect::<String>());
}

#[derive(PartialEq, Properties)]
pub(super) struct ChartProps<G: Playable> {
    /// The oldest first.
    pub(super) games: Vec<Finished<G>>,
}

#[component]
pub(super) fn Chart<G: Playable + Reviewed>(ChartProps { games }: &ChartProps<G>) -> Html {
    let ratings = use_state(|| {
        let mut ratings = stored(G::KIND);
        ratings.retain(|(id, _)| games.iter().any(|game| rated(game) == *id));
        ratings
    });
    let rating_of = |game: &Finished<G>| {
        let key = rated(game);
        ratings.iter().find(|(id, _)| *id == key).map(|it| it.1)
    };
    let on_rated = Callback::from({
        let ratings = ratings.clone();
        move |rating| {
            let all = [&ratings[..], &[rating]].concat();
            store(G::KIND, &all);
            ratings.set(all);
        }
    });
    let unrated = games.iter().rfind(|game| rating_of(game).is_none());
    let dots: Vec<_> = games
        .iter()
        .filter_map(|game| Some((rating_of(game)??, game.record.header().hints_used)))
        .collect();
    html! {
        <div class="skill" data-rated={unrated.is_none().to_string()}>
            <h3>{ t!("stats-skill") }</h3>
            { plot(&dots) }
            <p class="small-print">{ t!("stats-skill-key", count = WINDOW) }</p>
            if let Some(game) = unrated {
                <label>
                    { t!("stats-working") }
                    <progress max={games.len().to_string()} value={ratings.len().to_string()} />
                </label>
                <Rater<G> key={rated(game)} game={game.clone()} {on_rated} />
            }
        </div>
    }
}

/// Each dot is a game's accuracy, and whether it had hints.
fn plot(dots: &[(u8, bool)]) -> Html {
    let mean_to = |last: usize| {
        let window = &dots[last.saturating_sub(WINDOW - 1)..=last];
        window.iter().map(|&(percent, _)| f32::from(percent)).sum::<f32>() / window.len() as f32
    };
    let across = |place: usize| (place as f32 + 0.5) / dots.len() as f32;
    let line: String = (0..dots.len())
        .map(|at| format!("{},{} ", px(100.0 * across(at)), px(100.0 - mean_to(at))))
        .collect();
    let dot = |(place, &(percent, had_hints)): (usize, &(u8, bool))| {
        let style = format!("left:{};bottom:{percent}%", share(across(place)));
        html! { <i class={classes!("game-dot", had_hints.then_some("hinted"))} {style} /> }
    };
    let summary = dots.len().checked_sub(1).map(|last| {
        let (count, latest) = (dots.len().min(WINDOW), mean_to(last).round() as u8);
        if dots.len() < 2 * WINDOW {
            t!("stats-accuracy", count = count, percent = latest)
        } else {
            t!(
                "stats-accuracy-trend",
                count = count,
                percent = latest,
                before = mean_to(last - WINDOW).round() as u8
            )
        }
    });
    html! {
        <>
            <p class="trend">{ summary }</p>
            <div class="plot" aria-hidden="true">
                { for [0, 25, 50, 75, 100].map(gridline) }
                { for dots.iter().enumerate().map(dot) }
                <svg viewBox="0 0 100 100" preserveAspectRatio="none">
                    <polyline points={line} />
                </svg>
            </div>
        </>
    }
}

#[derive(PartialEq, Properties)]
struct RaterProps<G: Playable> {
    game: Finished<G>,
    on_rated: Callback<Rating>,
}

/// Draws nothing, and reports once the game is rated.
#[component]
fn Rater<G: Playable + Reviewed>(RaterProps { game, on_rated }: &RaterProps<G>) -> Html {
    let passages = use_passages(&game.record, false);
    let rating = (reach(&passages) == game.record.steps().len()).then(|| {
        let own = &game.own;
        let accuracy = Skill::default().plus(&passages, &|seat| own.contains(&seat)).accuracy();
        (rated(game), accuracy.map(|share| points(share) as u8))
    });
    let on_rated = on_rated.clone();
    use_effect_with(rating, move |rating| rating.iter().for_each(|it| on_rated.emit(it.clone())));
    Html::default()
}
