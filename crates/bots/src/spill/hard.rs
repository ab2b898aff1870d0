//! `hard`: turns judged by a learned chance of winning.

use tidetable_rules::spill::{Action, Phase, Spill};
use tidetable_rules::{Game, Step};

use super::courteous::is_not_a_card;
use super::features::Features;
use super::medium::Medium;
use super::network::{Network, TRAINED, chance};
use super::outlook::Outlook;
use super::planner::Strategy;
use super::search::{DECIDED, Found, Search};
use super::set_ups::mean_over_set_ups;
use crate::{Effort, Thinking};

const FULL_WIDTH: usize = 8;
const LOW_WIDTH: usize = 2;
/// For rating a turn under way.
const RATING_WIDTH: usize = 4;
/// The network never sees a cube in hand. It only has to be worth more than no cube.
const CUBE_LOG_ODDS: f32 = 0.3;
/// Where the bot weighs cards in chances, it adds this to the network's log-odds. It is tuned for
/// play, and no figure that is shown has it.
const CONFIDENCE: f32 = 0.5;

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

    /// The best way to finish a turn that a quick search finds.
    pub(super) fn quick_turn(&self, game: &Spill) -> Found {
        self.best_turn(game, RATING_WIDTH, &|| false)
    }

    /// The bot's own idea of its chance after the [quick turn](Self::quick_turn), and the state
    /// that it ends in.
    pub(super) fn foresee(&self, game: &Spill) -> (f32, Spill) {
        let Found { score, end, .. } = self.quick_turn(game);
        let chance = match score {
            DECIDED.. => 1.0,
            _ if score <= -DECIDED => 0.0,
            _ => chance(score + CONFIDENCE),
        };
        (chance, end)
    }

    fn chance_after(&self, game: &Spill, keep: Action) -> f32 {
        let rate = |game: &Spill| {
            let features = Features::of(&Outlook::before_acting(game));
            chance(self.network.log_odds(&features) + CONFIDENCE)
        };
        let mut game = game.clone();
        game.play(Step::Action(keep), &mut ()).map_or(0.0, |()| mean_over_set_ups(&game, &rate))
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
