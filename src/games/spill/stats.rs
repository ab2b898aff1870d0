//! The Spill's section of "Your record".

use tidetable_rules::spill::{Pack, Spill, WinCard};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::{names, words};
use crate::screens::stats::{Finished, Opposition, Played, Section, Standing, finished};
use crate::ui::icon;

pub(super) fn section(games: &[Played]) -> Html {
    let games = finished(games, standing);
    let (against, best) = (t!("spill-difficulty"), t!("stats-best-spill"));
    Section { against, best, more: checklist(&games) }.draw(&games)
}

/// Games are grouped by difficulty, and the best is a win in fewest turns.
pub(crate) fn standing(record: &Record<Spill>, _: Seat) -> Option<Standing> {
    let (end, is_ours) = (record.state(), record.state().pack().is_built_in());
    let difficulty = record.setup().difficulty().filter(|_| is_ours);
    let is_won = end.ending()?.is_win();
    let name = match difficulty {
        Some(difficulty) => words::difficulty(difficulty),
        None if is_ours => t!("stats-custom"),
        None => names::pack(end.pack()),
    };
    Some(Standing {
        opposition: Opposition { rank: (difficulty.map_or(usize::MAX, |it| it as usize), 0), name },
        is_won,
        merit: is_won.then_some(-i32::from(end.turn())),
        caption: [
            t!("stats-turns", count = end.turn()),
            names::win_card(end.pack(), end.win_card()?),
        ],
    })
}

fn checklist(games: &[Finished<Spill>]) -> Html {
    let wins = || {
        games.iter().filter(|game| game.standing.is_won && game.record.state().pack().is_built_in())
    };
    let is_won = |card| wins().any(|game| game.record.state().win_card() == Some(card));
    let item = |card: WinCard| {
        let (is_won, level) = (is_won(card), card.level());
        let id = if is_won { "stats-card-won" } else { "stats-card-open" };
        html! {
            <li class={classes!(is_won.then_some("ticked"))}>
                <b>{ is_won.then(|| icon("check")) }{ names::win_card(&Pack::default(), card) }</b>
                <small>{ t!(id, level = level) }</small>
            </li>
        }
    };
    let count = WinCard::ALL.into_iter().filter(|&card| is_won(card)).count();
    html! {
        <>
            <h3>{ t!("stats-cards", count = count, total = WinCard::ALL.len()) }</h3>
            <ul class="trio checklist">{ for WinCard::ALL.map(item) }</ul>
        </>
    }
}
