//! The Spill's section of "Your record".

use tidetable_rules::spill::{Spill, WinCard};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::words;
use crate::screens::stats::{Finished, Opposition, Played, Section, Standing, finished};
use crate::ui::icon;

pub(super) fn section(games: &[Played]) -> Html {
    let games = finished(games, standing);
    let (against, best) = (t!("spill-difficulty"), t!("stats-best-spill"));
    Section { against, best, more: checklist(&games) }.draw(&games)
}

/// Games are grouped by difficulty, and the best is a win in fewest turns.
pub(crate) fn standing(record: &Record<Spill>, _: Seat) -> Option<Standing> {
    let (end, difficulty) = (record.state(), record.setup().difficulty());
    let is_won = end.ending()?.is_win();
    let name = difficulty.map_or_else(|| t!("stats-custom"), words::difficulty);
    Some(Standing {
        opposition: Opposition { rank: (difficulty.map_or(usize::MAX, |it| it as usize), 0), name },
        is_won,
        merit: is_won.then_some(-i32::from(end.turn())),
        caption: [t!("stats-turns", count = end.turn()), words::win_card(end.win_card()?)],
    })
}

fn checklist(games: &[Finished<Spill>]) -> Html {
    let wins = || games.iter().filter(|game| game.standing.is_won);
    let is_won = |card| wins().any(|game| game.record.state().win_card() == Some(card));
    let item = |card: WinCard| {
        let (is_won, level) = (is_won(card), card.level());
        let id = if is_won { "stats-card-won" } else { "stats-card-open" };
        html! {
            <li class={classes!(is_won.then_some("ticked"))}>
                <b>{ is_won.then(|| icon("check")) }{ words::win_card(card) }</b>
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
