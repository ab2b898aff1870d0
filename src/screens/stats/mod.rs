//! Your record: what the finished games on this device add up to.

mod games;
mod skill;
#[cfg(test)]
mod tests;

use tidetable_rules::GameKind;
use tidetable_rules::spill::WinCard;
use yew::prelude::*;

use self::games::{Finished, Opposition};
use self::skill::Chart;
use crate::games::spill::words;
use crate::keyed::Keyed;
use crate::platform::element;
use crate::store::address;
use crate::store::saves::{self, Status};
use crate::ui::{home_link, icon};

const BEST_GAMES: usize = 3;

#[component]
pub(crate) fn Tally() -> Html {
    use_effect_with((), |()| element::arrive_at(".your-record h1"));
    let saves = saves::all().into_iter().rev().filter_map(|stored| stored.save.ok());
    let over = saves.filter(|save| save.summary.status == Status::Over);
    let mut finished: Vec<_> = over.filter_map(|save| Finished::of(save.game)).collect();
    let section = |kind| {
        let games: Vec<_> = finished.extract_if(.., |one| one.game.kind == kind).collect();
        slate(kind, &games)
    };
    html! {
        <main class="your-record page">
            <header>
                {home_link()}
                <div class="headline"><h1 tabindex="-1">{t!("tally")}</h1><p>{t!("tally-explained")}</p></div>
            </header>
            {for GameKind::all().map(section)}
        </main>
    }
}

/// `games` are the oldest first.
fn slate(kind: GameKind, games: &[Finished]) -> Html {
    let won = games.iter().filter(|game| game.is_won).count();
    let latest = games.iter().skip(games.len().saturating_sub(skill::SHOWN));
    html! {
        <section class="slate" data-game={kind.key()}>
            <h2>{t!(format!("{}-title", kind.key()))}</h2>
            <p>{t!("tally-total", played = games.len(), won = won)}</p>
            if !games.is_empty() {
                {wins(kind, games)}
                {best(kind, games)}
                <Chart {kind} games={latest.map(|one| one.game.clone()).collect::<Vec<_>>()} />
            }
            if kind == GameKind::Spill {
                {checklist(games)}
            }
        </section>
    }
}

fn wins(kind: GameKind, games: &[Finished]) -> Html {
    let row = |(opposition, played, won): (Opposition, u32, u32)| {
        html! {
            <tr>
                <th scope="row">{opposition.name()}</th>
                <td>{played}</td>
                <td>{won}</td>
                <td>{t!("percent", percent = (200 * won + played) / (2 * played))}</td>
            </tr>
        }
    };
    let against = if kind == GameKind::Spill { "spill-difficulty" } else { "tally-opponents" };
    let headings = [against, "tally-played", "tally-won", "tally-win-rate"];
    html! {
        <table>
            <thead><tr>{for headings.map(|id| html! { <th>{t!(id)}</th> })}</tr></thead>
            <tbody>{for games::wins(games).into_iter().map(row)}</tbody>
        </table>
    }
}

fn best(kind: GameKind, games: &[Finished]) -> Html {
    let best = games::best(games, BEST_GAMES);
    let link = |one: &&Finished| {
        let score = match kind {
            GameKind::DeepSea => t!("points", points = one.score),
            GameKind::Spill => t!("tally-turns", count = one.score),
        };
        html! {
            <li>
                <a class="quiet" href={address::of_review(one.game.header.id)}>
                    <b>{score}</b>
                    <small>{one.win_card.map_or_else(|| one.opposition.name(), words::win_card)}</small>
                    if one.game.header.hints_used {
                        <small>{t!("tally-with-hints")}</small>
                    }
                </a>
            </li>
        }
    };
    html! {
        if !best.is_empty() {
            <h3>{t!(format!("tally-best-{}", kind.key()))}</h3>
            <ol class="trio">{for best.iter().map(link)}</ol>
        }
    }
}

fn checklist(games: &[Finished]) -> Html {
    let is_won = |card| games.iter().any(|game| game.is_won && game.win_card == Some(card));
    let item = |card: WinCard| {
        let (is_won, level) = (is_won(card), card.level());
        html! {
            <li class={classes!(is_won.then_some("ticked"))}>
                <b>{is_won.then(|| icon("check"))}{words::win_card(card)}</b>
                <small>{if is_won { t!("tally-card-won", level = level) } else { t!("tally-card-open", level = level) }}</small>
            </li>
        }
    };
    let count = WinCard::ALL.into_iter().filter(|&card| is_won(card)).count();
    html! {<>
        <h3>{t!("tally-cards", count = count, total = WinCard::ALL.len())}</h3>
        <ul class="trio checklist">{for WinCard::ALL.map(item)}</ul>
    </>}
}
