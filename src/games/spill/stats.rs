//! The Spill's section of "Your record".

use tidetable_rules::spill::{Pack, Spill, WinCard};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::draft::Draft;
use super::ladder::Ladder;
use super::{address, names};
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
    let difficulty = end.pack().difficulty_of(record.setup()).filter(|_| is_ours);
    let is_won = end.ending()?.is_win();
    let name = match difficulty {
        Some(difficulty) => names::difficulty(end.pack(), difficulty),
        None if is_ours => t!("stats-custom"),
        None => names::pack(end.pack()),
    };
    Some(Standing {
        opposition: Opposition { rank: (difficulty.unwrap_or(usize::MAX), 0), name },
        is_won,
        merit: is_won.then_some(-i32::from(end.turn())),
        caption: [
            t!("stats-turns", count = end.turn()),
            names::win_card(end.pack(), end.win_card()?),
        ],
    })
}

/// Each card starts a game of it, with the seats that the set-up form has.
fn checklist(games: &[Finished<Spill>]) -> Html {
    let (ladder, draft, pack) = (Ladder::of(games), Draft::last_used(), Pack::default());
    let item = |card: WinCard| {
        let is_won = ladder.has(card);
        let id = if is_won { "stats-card-won" } else { "stats-card-open" };
        html! {
            <li class={classes!(is_won.then_some("ticked"))}>
                <a href={address::of_card(card, &draft)}>
                    <b>{ is_won.then(|| icon("check")) }{ names::win_card(&pack, card) }</b>
                    <small>{ t!(id, level = pack.win_card(card).level) }</small>
                </a>
            </li>
        }
    };
    html! {
        <>
            <h3>{ ladder.score() }</h3>
            <p class="small-print">{ t!("stats-cards-line") }</p>
            <ul class="trio checklist">{ for WinCard::ALL.map(item) }</ul>
        </>
    }
}
