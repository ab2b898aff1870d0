//! The lesson across games. The worker finds each game's mistakes once, and their costs are kept.

use tidetable_bots::review::{Lesson, lessons};
use tidetable_rules::GameKind;
use yew::prelude::*;

use super::Finished;
use super::skill::rated;
use crate::platform::storage;
use crate::store::address;
use crate::table::review_words::{ReviewWords, lesson_words};
use crate::table::{use_findings, use_passages};
use crate::ui::chart::points;
use crate::ui::icon;

/// How many of the latest games it is drawn from, so that a mended habit is soon let go.
pub(super) const RECENT: usize = 10;

/// What each kind of mistake cost in the game that is [`rated`] under this key.
type Costs = (String, Vec<(Lesson, f32)>);

fn key(kind: GameKind) -> String {
    format!("lessons:{}", kind.key())
}

fn stored(kind: GameKind) -> Vec<Costs> {
    let cost = |pair: &str| {
        let (lesson, cost) = pair.split_once('=')?;
        Some((Lesson::from_key(lesson)?, cost.parse().ok()?))
    };
    let game = |line: &str| {
        let mut words = line.split(' ');
        Some((words.next()?.to_owned(), words.filter_map(cost).collect()))
    };
    storage::get(&key(kind)).unwrap_or_default().lines().filter_map(game).collect()
}

fn store(kind: GameKind, games: &[Costs]) {
    let line = |(id, costs): &Costs| {
        let costs = costs.iter().map(|(lesson, cost)| format!(" {}={cost}", lesson.key()));
        format!("{id}{}\n", costs.collect::<String>())
    };
    storage::set(&key(kind), &games.iter().map(line).collect::<String>());
}

#[derive(PartialEq, Properties)]
pub(super) struct HabitProps<G: ReviewWords> {
    pub(super) games: Vec<Finished<G>>,
}

#[component]
pub(super) fn Habit<G: ReviewWords>(HabitProps { games }: &HabitProps<G>) -> Html {
    let known = use_state(|| {
        let mut known = stored(G::KIND);
        known.retain(|(id, _)| games.iter().any(|game| rated(game) == *id));
        known
    });
    let is_new = |game: &&Finished<G>| known.iter().all(|(id, _)| *id != rated(game));
    let Some(game) = games.iter().find(is_new).cloned() else {
        return takeaway(games, &known).unwrap_or_default();
    };
    let on_found = Callback::from(move |costs| {
        let all = [&known[..], &[costs]].concat();
        store(G::KIND, &all);
        known.set(all);
    });
    let key = rated(&game);
    html! { <Finder<G> {key} {game} {on_found} /> }
}

/// The kind that cost most, unless even that is within the estimate's noise.
fn takeaway<G: ReviewWords>(games: &[Finished<G>], known: &[Costs]) -> Option<Html> {
    let all = lessons(known.iter().flat_map(|(_, costs)| costs.iter().copied()));
    let &(lesson, cost) = all.first().filter(|&&(_, cost)| cost > G::NOISE)?;
    let cost_in = |game: &Finished<G>| {
        let (_, costs) = known.iter().find(|(id, _)| *id == rated(game))?;
        Some((game.record.header().id, costs.iter().find(|it| it.0 == lesson)?.1))
    };
    let seen: Vec<_> = games.iter().filter_map(cost_in).collect();
    let &(worst, _) = seen.iter().max_by(|one, other| one.1.total_cmp(&other.1))?;
    let [name, remedy] = lesson_words(lesson);
    let tally =
        t!("stats-lesson-seen", seen = seen.len(), count = games.len(), cost = points(cost));
    Some(html! {
        <div class="takeaway">
            { icon("hint") }
            <p>
                <b>{ t!("stats-lesson", lesson = &name) }</b>
                { remedy }
                <small>{ tally }</small>
                <a href={address::of_review(worst)}>{ t!("stats-lesson-worst") }</a>
            </p>
        </div>
    })
}

#[derive(PartialEq, Properties)]
struct FinderProps<G: ReviewWords> {
    game: Finished<G>,
    on_found: Callback<Costs>,
}

/// Draws nothing, and reports once the game's mistakes are found.
#[component]
fn Finder<G: ReviewWords>(FinderProps { game, on_found }: &FinderProps<G>) -> Html {
    let passages = use_passages(&game.record, false);
    let findings = use_findings(&game.record, &passages, &game.own);
    let (id, on_found) = (rated(game), on_found.clone());
    use_effect_with(findings.map(|it| it.mistakes.by_kind()), move |costs| {
        costs.iter().for_each(|costs| on_found.emit((id.clone(), costs.clone())));
    });
    Html::default()
}
