//! `hard`: turns judged by a learned chance of winning, which is also the game's evaluation.

use tidetable_rules::spill::{Action, Phase, Spill, TEAM};
use tidetable_rules::{Game, Next, Seat, Step};

use super::courteous::is_not_a_card;
use super::features::Features;
use super::medium::Medium;
use super::network::{Network, TRAINED, chance};
use super::outlook::Outlook;
use super::planner::{Planner, Strategy};
use super::search::{DECIDED, Found, Search};
use crate::analysis::{PlayOut, sample};
use crate::{Bot, Effort, Evaluate, Luck, Thinking, WinChances};

const FULL_WIDTH: usize = 8;
const LOW_WIDTH: usize = 2;
/// For rating a turn under way.
const RATING_WIDTH: usize = 4;
/// The network never sees a cube in hand. It only has to be worth more than no cube.
const CUBE_LOG_ODDS: f32 = 0.3;
/// The network learns from a narrower search than `hard` plays with, and so rates too low by this.
const WIDTH_LOG_ODDS: f32 = 0.5;
/// How many ways of finishing the set-up its rating is the mean of.
const SET_UPS: u64 = 12;

pub(super) struct Hard<'a> {
    pub(super) network: &'a Network,
    pub(super) allows: fn(Action) -> bool,
}

impl Hard<'_> {
    pub(super) fn trained() -> Self {
        Self { network: &TRAINED, allows: |_| true }
    }

    pub(super) fn holding_cards() -> Self {
        Self { allows: is_not_a_card, ..Self::trained() }
    }

    fn score(&self, game: &Spill) -> f32 {
        if game.verdict().is_some() {
            // The rules of thumb also know which of two lost positions is nearer to being saved.
            return Medium::GOALS.score(game);
        }
        let features = Features::of(&Outlook::after_turn(game));
        self.network.log_odds(&features) + CUBE_LOG_ODDS * f32::from(game.cubes())
    }

    pub(super) fn search(
        &self,
        game: &Spill,
        width: usize,
        out_of_time: &dyn Fn() -> bool,
    ) -> Found {
        let judge = |game: &Spill| self.score(game);
        Search::new(&judge, width, self.allows).run(game, out_of_time)
    }

    /// To the network a win next turn is about as good as one now, so its search can pass one by.
    /// `medium` hurries, and is asked first.
    fn best_turn(&self, game: &Spill, width: usize, out_of_time: &dyn Fn() -> bool) -> Found {
        let medium = Medium { allows: self.allows, ..Medium::GOALS };
        match medium.search(game, out_of_time) {
            win @ Found { score: DECIDED.., .. } => win,
            _ => self.search(game, width, out_of_time),
        }
    }

    fn chance_before_acting(&self, game: &Spill) -> f32 {
        let features = Features::of(&Outlook::before_acting(game));
        chance(self.network.log_odds(&features) + WIDTH_LOG_ODDS)
    }

    /// The same dice finish every set-up, so that two ratings differ only by what is known.
    fn chance_in_set_up(&self, game: &Spill) -> f32 {
        let mut sum = 0.0;
        for seed in 0..SET_UPS {
            let mut game = game.clone();
            let mut streams = [0, 1, 2].map(|stream| Luck::new(seed * 3 + stream));
            while game.turn() == 0 {
                let dice = match game.phase() {
                    Phase::FirstOil => &mut streams[0],
                    Phase::Deal(_) => &mut streams[1],
                    _ => &mut streams[2],
                };
                let chance = game.draw(dice.bits()).map(Step::Outcome);
                let step = chance.or_else(|| game.actions().next().map(Step::Action));
                if step.is_none_or(|step| game.play(step, &mut ()).is_err()) {
                    break;
                }
            }
            sum += self.chance_before_acting(&game);
        }
        sum / SET_UPS as f32
    }

    fn win_chance(&self, game: &Spill) -> f32 {
        match (game.next(), game.phase()) {
            (Next::Over(shares), _) => shares.of(Seat::FIRST),
            (_, Phase::Spill) => self.chance_before_acting(game),
            (_, Phase::Keep(dealt)) => dealt
                .into_iter()
                .map(|card| self.chance_after(game, Action::Keep(card)))
                .fold(0.0, f32::max),
            _ if game.turn() == 0 => self.chance_in_set_up(game),
            _ => self.foresee(game).0,
        }
    }

    /// The win chance after the best way to finish a turn, and the state that it ends in.
    pub(super) fn foresee(&self, game: &Spill) -> (f32, Spill) {
        let Found { score, end, .. } = self.best_turn(game, RATING_WIDTH, &|| false);
        let chance = match score {
            DECIDED.. => 1.0,
            _ if score <= -DECIDED => 0.0,
            _ => chance(score + WIDTH_LOG_ODDS),
        };
        (chance, end)
    }

    fn chance_after(&self, game: &Spill, action: Action) -> f32 {
        let mut game = game.clone();
        game.play(Step::Action(action), &mut ()).map_or(0.0, |()| self.win_chance(&game))
    }
}

impl Strategy for Hard<'_> {
    fn plan(&self, game: &Spill, thinking: &Thinking) -> Vec<Action> {
        if let Phase::Keep(dealt) = game.phase() {
            let [first, second] = dealt.map(Action::Keep);
            let is_better = self.chance_after(game, second) > self.chance_after(game, first);
            return vec![if is_better { second } else { first }];
        }
        let width = match thinking.effort {
            Effort::Low => LOW_WIDTH,
            Effort::Full => FULL_WIDTH,
        };
        self.best_turn(game, width, thinking.out_of_time).turn
    }
}

impl Evaluate for Spill {
    fn win_chances(&self) -> WinChances {
        for_the_team(Hard::trained().win_chance(self))
    }
}

/// A playout runs to the end of this specialist's next turn.
impl PlayOut for Spill {
    fn sample(&self, number: u32) -> WinChances {
        let (mut bot, hard) = (Planner::new(Hard::trained()), Hard::trained());
        let choose = |game: &Self| {
            let effort = if game.turn() == self.turn() { Effort::Full } else { Effort::Low };
            bot.choose(game, &mut Thinking { effort, ..Thinking::unhurried(0) })
        };
        let guess = |game: &Self| {
            for_the_team(if game.turn() == 0 { 0.0 } else { hard.chance_before_acting(game) })
        };
        sample(self, number, choose, guess, |game| game.turn() - self.turn() > TEAM as u16)
    }
}

fn for_the_team(chance: f32) -> WinChances {
    std::array::from_fn(|seat| if seat < TEAM { chance } else { 0.0 })
}
