//! "Your record": what the finished games on this device add up to.

mod finished;
mod habit;
mod skill;
#[cfg(test)]
mod tests;

use yew::prelude::*;

pub(crate) use self::finished::{Finished, Opposition, Played, Standing, finished};
use self::habit::Habit;
use self::skill::Chart;
use crate::platform::element;
use crate::screens::{Descriptor, Games};
use crate::store::saves::{self, Status};
use crate::store::{address, player};
use crate::table::review_words::ReviewWords;
use crate::table::{OwnName, TableGame, by_hand};
use crate::ui::home_link;

const BEST_GAMES: usize = 3;

#[derive(PartialEq, Properties)]
pub(crate) struct StatsProps {
    pub(crate) games: Games,
}

#[component]
pub(crate) fn Stats(StatsProps { games }: &StatsProps) -> Html {
    use_effect_with((), |()| element::arrive_at(".your-record h1"));
    let saves = saves::all(games).into_iter().rev().filter_map(|stored| stored.save.ok());
    let over = saves.filter(|save| save.summary.status == Status::Over);
    let played = over.filter_map(|save| {
        let named = player::seat_among(&save.game.header.players);
        Played::of(save, named)
    });
    let mut over: Vec<_> = played.collect();
    let section = |game: &Descriptor| {
        game.stats?(&over.extract_if(.., |one| one.game.kind == game.kind).collect::<Vec<_>>())
    };
    html! {
        <main class="your-record page">
            <header>
                { home_link() }
                <div class="headline">
                    <h1 tabindex="-1">{ t!("stats") }</h1>
                    <p>{ t!("stats-explained") }</p>
                </div>
            </header>
            <section class="slate"><OwnName /></section>
            { for games.all().filter_map(section) }
        </main>
    }
}

/// What a game's section says in its own words.
pub(crate) struct Section {
    /// Heads the column of oppositions.
    pub(crate) against: String,
    /// Heads the best games.
    pub(crate) best: String,
    /// Comes last.
    pub(crate) more: Html,
}

impl Section {
    /// `games` are the oldest first.
    pub(crate) fn draw<G: ReviewWords>(self, games: &[Finished<G>]) -> Html {
        let won = games.iter().filter(|game| game.standing.is_won).count();
        let entered = games.iter().filter(|game| game.record.header().is_by_hand()).count();
        let recent = games.iter().rev().take(habit::RECENT);
        let latest = games.iter().skip(games.len().saturating_sub(skill::SHOWN));
        html! {
            <section class="slate" data-game={G::KIND.key()}>
                <h2>{ t!(G::ABOUT.title) }</h2>
                <p>{ t!("stats-total", played = games.len(), won = won) }</p>
                if entered > 0 { <p>{ t!("stats-by-hand", count = entered) }</p> }
                if !games.is_empty() {
                    <Habit<G> games={recent.cloned().collect::<Vec<_>>()} />
                    { wins(self.against, games) }
                    { best(self.best, games) }
                    <Chart<G> games={latest.cloned().collect::<Vec<_>>()} />
                }
                { self.more }
            </section>
        }
    }
}

fn wins<G: TableGame>(against: String, games: &[Finished<G>]) -> Html {
    let row = |(opposition, (played, won)): (&Opposition, (u32, u32))| {
        html! {
            <tr>
                <th scope="row">{ &opposition.name }</th>
                <td>{ played }</td>
                <td>{ won }</td>
                <td>{ t!("percent", percent = (200 * won + played) / (2 * played)) }</td>
            </tr>
        }
    };
    let headings = [against, t!("stats-played"), t!("stats-won"), t!("stats-win-rate")];
    html! {
        <table>
            <thead><tr>{ for headings.map(|heading| html! { <th>{heading}</th> }) }</tr></thead>
            <tbody>{ for finished::wins(games).into_iter().map(row) }</tbody>
        </table>
    }
}

fn best<G: TableGame>(heading: String, games: &[Finished<G>]) -> Html {
    let best = finished::best(games, BEST_GAMES);
    let link = |Finished { record, standing, .. }: &Finished<G>| {
        let [score, against] = &standing.caption;
        html! {
            <li>
                <a class="quiet" href={address::of_review(record.header().id)}>
                    <b>{ score }</b>
                    <small>{ against }</small>
                    if record.header().hints_used { <small>{ t!("stats-with-hints") }</small> }
                    { by_hand::mark(record.header()) }
                </a>
            </li>
        }
    };
    html! {
        if !best.is_empty() {
            <h3>{ heading }</h3>
            <ol class="trio">{ for best.into_iter().map(link) }</ol>
        }
    }
}
