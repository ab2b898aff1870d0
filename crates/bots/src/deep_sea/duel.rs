//! The two best actions, rated both against the rivals' habits and against rivals who think.

use arrayvec::ArrayVec;
use tidetable_rules::Game;
use tidetable_rules::deep_sea::{Action, DeepSea};

use super::habits::Company;
use super::judge::{Judge, MAX_ACTIONS};
use super::search::Search;
use crate::Thinking;

/// At most 64 ways for a game's last chips to fall.
const COUNTED_CHIPS: usize = 3;
/// Each search in turn: the lead that it may overturn in an even game, and the least chance of a
/// line that it follows.
const SEARCHES: [(f32, f32); 2] = [(0.04, 0.05), (0.014, 0.004)];

pub(super) struct Duel {
    /// The favourite at first sight, and the runner-up.
    pub(super) actions: [Action; 2],
    /// The favourite's appeal and the runner-up's.
    appeals: [Appeal; 2],
    /// The share of thinkers among the rivals.
    thinkers: f32,
}

#[derive(Clone, Copy)]
struct Appeal {
    against_habits: f32,
    against_thinkers: f32,
}

impl Appeal {
    fn blended(self, thinkers: f32) -> f32 {
        self.against_habits + thinkers * (self.against_thinkers - self.against_habits)
    }
}

fn expert() -> Judge<'static> {
    Judge::trained(&Company::EXPERTS).counting(COUNTED_CHIPS)
}

impl Duel {
    /// `None` unless there are two actions. `judge` knows the rivals' habits.
    pub(super) fn new(game: &DeepSea, judge: Judge, thinkers: f32) -> Option<Self> {
        game.actions().nth(1)?;
        let (known, assumed) = (judge.options(game, 1), expert().options(game, 1));
        let mut rated: ArrayVec<_, MAX_ACTIONS> = (known.appeals().zip(assumed.appeals()))
            .map(|((action, against_habits), (_, against_thinkers))| {
                (action, Appeal { against_habits, against_thinkers })
            })
            .collect();
        let mut take_best = || {
            let appeal = |at: usize| rated[at].1.blended(thinkers);
            let better = |best, at| if appeal(at) > appeal(best) { at } else { best };
            rated.pop_at((0..rated.len()).reduce(better)?)
        };
        let (first, second) = (take_best()?, take_best()?);
        Some(Self { actions: [first.0, second.0], appeals: [first.1, second.1], thinkers })
    }

    /// By how much the favourite is ahead.
    pub(super) fn lead(&self) -> f32 {
        self.appeals[0].blended(self.thinkers) - self.appeals[1].blended(self.thinkers)
    }

    pub(super) fn winner(&self) -> Action {
        self.actions[usize::from(self.lead() < 0.0)]
    }

    /// Searches ever deeper, for as long as that might change the winner.
    pub(super) fn look_ahead(&mut self, game: &DeepSea, thinking: &Thinking) {
        for (doubt, least_chance) in SEARCHES {
            // A search can move the lead only so far as the game is open and the rivals think.
            let chance = self.appeals[0].against_thinkers;
            let reach = doubt * self.thinkers * 4.0 * chance * (1.0 - chance);
            if self.lead().abs() >= reach || (thinking.out_of_time)() {
                return;
            }
            let search = Search { judge: expert(), least_chance };
            for (appeal, action) in self.appeals.iter_mut().zip(self.actions) {
                appeal.against_thinkers = search.appeal(game, action);
            }
        }
    }
}
