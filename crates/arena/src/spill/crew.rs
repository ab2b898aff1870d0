//! Who plays the four specialists, and one game of theirs.

use clap::ValueEnum;
use tidetable_bots::spill::{Script, draw_team};
use tidetable_bots::{Bot, HasBots, Luck, Random};
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::{Setup, Spill, TEAM};
use tidetable_rules::{Game, Seat, Step};

use super::results::{Results, Watcher};
use crate::run::{Deal, Failure};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub(super) enum Player {
    Medium,
    Hard,
    Random,
    Idle,
    Returner,
    Drainer,
}

impl Player {
    fn bot(self, seat: Seat, has_person: bool) -> Box<dyn Bot<Spill>> {
        let among_crew = |strength| {
            let mut seats = [Controller::Bot(strength); TEAM];
            if has_person {
                seats[0] = Controller::Person;
            }
            Spill::bot_among(strength, seat, &seats)
        };
        match self {
            Self::Medium => among_crew(Strength::Medium),
            Self::Hard => among_crew(Strength::Hard),
            Self::Random => Box::new(Random),
            Self::Idle => Script::Idle.bot(),
            Self::Returner => Script::Returner.bot(),
            Self::Drainer => Script::Drainer.bot(),
        }
    }
}

pub(super) struct Crew {
    pub(super) team: Player,
    /// Who has the first seat, if the others are to take it for a person's.
    pub(super) person: Option<Player>,
    /// Whether each game draws its specialists, in place of the set-up's.
    pub(super) draws_team: bool,
    pub(super) is_rated: bool,
}

impl Crew {
    pub(super) fn of(team: Player) -> Self {
        Self { team, person: None, draws_team: true, is_rated: false }
    }

    pub(super) fn play(
        &self,
        setup: &Setup,
        deal: Deal,
        results: &mut Results,
    ) -> Result<(), Failure> {
        let mut setup = setup.clone();
        if self.draws_team {
            // Not the seed itself, which the dice come from.
            setup.specialists = draw_team(&setup.pack(), &mut Luck::new(!deal.seed));
        }
        let mut game = Spill::new(&setup)?;
        let bot = |seat| {
            let player = self.person.filter(|_| seat == Seat::FIRST).unwrap_or(self.team);
            player.bot(seat, self.person.is_some())
        };
        let mut bots: Vec<_> = Seat::all(TEAM).map(bot).collect();
        let mut watcher = Watcher::new(deal, self.is_rated);
        let watch = |before: &Spill, step: Step<Spill>| {
            watcher.see(before, step);
            results.choices.see(before, step);
        };
        let shares = results.trial.play_out(&mut game, &mut bots, deal.seed, watch);
        results.add_game(&game, &watcher, shares.ok_or_else(|| deal.stuck())?);
        Ok(())
    }
}
