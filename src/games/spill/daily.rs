//! The day's spill, and how it is scored against par.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::spill::{Difficulty, Ending, Progress, Setup, Specialist, Spill};

use super::words;
use crate::play::new_game;
use crate::screens::daily::{DailyGame, Lots};
use crate::store::daily::Score;

const EDITION: u8 = 2;
/// Not the best, so that the person's own turns decide the game.
const CREWMATE: Controller = Controller::Bot(Strength::Medium);

impl DailyGame for Spill {
    fn table(lots: &mut Lots) -> Packed {
        let mut setup =
            Setup::new(lots.pick([Difficulty::Medium, Difficulty::Medium, Difficulty::Hard]));
        let mut ashore = Specialist::ALL.to_vec();
        setup.specialists = std::array::from_fn(|_| ashore.remove(lots.below(ashore.len())));
        let players = new_game::players(&[Controller::Person, CREWMATE, CREWMATE, CREWMATE]);
        Packed { edition: EDITION, ..new_game::packed::<Self>(players, &setup) }
    }

    fn score(&self, _: Seat) -> Score {
        Score { figure: self.turn(), is_won: self.ending().is_some_and(Ending::is_win) }
    }

    /// Any win beats any loss. The sooner the win, or the later the loss, the better.
    fn merit(Score { figure, is_won }: Score) -> i32 {
        if is_won { i32::MAX - i32::from(figure) } else { figure.into() }
    }

    fn score_words(Score { figure, is_won }: Score) -> String {
        if is_won {
            t!("daily-won-in", turns = figure)
        } else {
            t!("daily-lost-in", turns = figure)
        }
    }

    fn tally(&self, _: Seat) -> Vec<[String; 2]> {
        let line = |Progress { goal, count, met }| {
            [words::goal(goal), format!("{count}/{}{}", goal.target(), if met { " ✓" } else { "" })]
        };
        self.goals().map(line).collect()
    }

    /// One for each goal, met or not.
    fn squares(&self, _: &Self, _: Seat) -> String {
        self.goals().map(|goal| if goal.met { '🟩' } else { '⬛' }).collect()
    }
}
