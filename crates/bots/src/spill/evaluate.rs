//! Win chances for hints and the review, for a crew that plays well.

use tidetable_rules::spill::{Action, Phase, Spill, TEAM};
use tidetable_rules::{Game, Next, Seat, Step};

use super::features::Features;
use super::hard::Hard;
use super::network::{TRAINED, chance};
use super::outlook::Outlook;
use super::planner::Planner;
use super::set_ups::mean_over_set_ups;
use crate::advice::after;
use crate::analysis::{PlayOut, sample};
use crate::{Bot, Effort, Evaluate, Thinking, WinChances};

// The network learned from a narrower search than `hard` has, and is too sure of itself. These are
// fitted to the results of crews of `hard` at every level.
const BASE: f32 = 0.8;
const TRUST: f32 = 0.8;

impl Evaluate for Spill {
    fn win_chances(&self) -> WinChances {
        for_the_team(win_chance(self))
    }
}

fn win_chance(game: &Spill) -> f32 {
    match game.phase() {
        Phase::Keep(dealt) => {
            let kept = dealt.into_iter().filter_map(|card| after(game, &[Action::Keep(card)]));
            kept.map(|game| win_chance(&game)).fold(0.0, f32::max)
        }
        _ if game.turn() == 0 => mean_over_set_ups(game, &glance),
        _ => glance(&well_played(game)),
    }
}

/// The win chance with no search: in a spill, before the first action after one, or at the end.
pub(crate) fn glance(game: &Spill) -> f32 {
    if let Next::Over(shares) = game.next() {
        return shares.of(Seat::FIRST);
    }
    chance(BASE + TRUST * TRAINED.log_odds(&Features::of(&Outlook::before_acting(game))))
}

/// The game once the turn under way, if there is one, has been finished as a quick search advises.
pub(crate) fn well_played(game: &Spill) -> Spill {
    if game.phase() == Phase::Spill || game.ending().is_some() {
        return game.clone();
    }
    let mut end = Hard::trained().quick_turn(game).end;
    _ = end.play(Step::Action(Action::EndTurn), &mut ());
    end
}

/// A playout runs to the end of this specialist's next turn.
impl PlayOut for Spill {
    fn sample(&self, number: u32) -> WinChances {
        let mut bot = Planner::new(Hard::trained());
        let choose = |game: &Self| {
            let effort = if game.turn() == self.turn() { Effort::Full } else { Effort::Low };
            bot.choose(game, &mut Thinking { effort, ..Thinking::unhurried(0) })
        };
        let guess = |game: &Self| for_the_team(if game.turn() == 0 { 0.0 } else { glance(game) });
        sample(self, number, choose, guess, |game| game.turn() - self.turn() > TEAM as u16)
    }
}

pub(crate) fn for_the_team(chance: f32) -> WinChances {
    std::array::from_fn(|seat| if seat < TEAM { chance } else { 0.0 })
}
