//! Bots try a table out in the worker, a few games at a time.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use tidetable_bots::spill::Trial;
use tidetable_bots::{Effort, HasBots};
use tidetable_rules::Record;
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::{Setup, Spill, TEAM};
use yew::prelude::*;

use crate::keyed::Keyed;
use crate::platform::late::Extras;
use crate::play::jobs::{self, Job, record};
use crate::play::new_game;

/// Enough for a figure within about 12 points.
const GAMES: u32 = 60;
/// Few, since a game that is started meanwhile waits for the worker.
const BATCH: u32 = 2;

#[derive(Clone, PartialEq, Properties)]
pub(super) struct Table {
    pub(super) setup: Setup,
    pub(super) crew: Strength,
    /// Whether each game has specialists of its own, as in a quick start.
    pub(super) draws_team: bool,
}

/// Plays a game of bots once with each seed, and counts the wins.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Rehearse {
    #[serde(with = "record")]
    game: Record<Spill>,
    draws_team: bool,
    seeds: Range<u32>,
}

impl Rehearse {
    fn new(table: &Table, seeds: Range<u32>) -> Option<Self> {
        let players = new_game::players(&[Controller::Bot(table.crew); TEAM]);
        let game = Record::unpack(&new_game::packed::<Spill>(players, &table.setup)).ok()?;
        Some(Self { game, draws_team: table.draws_team, seeds })
    }

    fn wins(&self) -> Option<u32> {
        let Controller::Bot(crew) = self.game.header().players.first()?.controller else {
            return None;
        };
        let seeds = self.seeds.start.into()..self.seeds.end.into();
        if self.draws_team {
            return Some(Trial::play(self.game.setup(), crew, seeds).wins());
        }
        let mut trial = Trial::default();
        for seed in seeds {
            let mut bots = [crew; TEAM].map(Spill::bot);
            trial.play_out(&mut self.game.state().clone(), &mut bots, seed, |_, _| {})?;
        }
        Some(trial.wins())
    }
}

impl Job for Rehearse {
    const NAME: &str = "rehearse";

    type Game = Spill;
    type Part = Extras;
    /// `None` where there is no worker, since whole games would hold up the page.
    type Reply = Option<u32>;

    fn run(self, effort: Effort) -> Option<u32> {
        (effort == Effort::Full).then(|| self.wins())?
    }
}

#[component]
pub(super) fn Rehearsal(table: &Table) -> Html {
    let tally = use_state(|| None::<(Table, u32, u32)>);
    let (won, played) = match &*tally {
        Some((about, won, played)) if about == table => (*won, *played),
        _ => (0, 0),
    };
    use_effect_with((table.clone(), played), move |(table, _)| {
        let (table, next) = (table.clone(), GAMES.min(played + BATCH));
        let job = Rehearse::new(&table, played..next).filter(|_| played < GAMES);
        let add = move |wins: Option<u32>| tally.set(wins.map(|wins| (table, won + wins, next)));
        let ticket = job.map(|job| jobs::ask(job, add));
        || drop(ticket)
    });
    let crew = Controller::Bot(table.crew).key();
    html! {
        if played > 0 {
            <span data-thinking={(played < GAMES).to_string()}>
                { t!("spill-crew-tried", crew = crew, won = won, games = played) }
            </span>
        }
    }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::spill::Difficulty;

    use super::*;

    fn wins(difficulty: Difficulty, draws_team: bool, seeds: Range<u32>) -> u32 {
        let table = Table { setup: Setup::new(difficulty), crew: Strength::Medium, draws_team };
        Rehearse::new(&table, seeds).unwrap().run(Effort::Full).unwrap()
    }

    #[test]
    fn batches_add_up_and_a_harder_table_is_won_less() {
        for draws_team in [false, true] {
            let easy = |seeds| wins(Difficulty::Easy, draws_team, seeds);
            assert_eq!(easy(0..8), easy(0..3) + easy(3..8));
            assert!(easy(0..8) > wins(Difficulty::Hard, draws_team, 0..8));
        }
    }
}
