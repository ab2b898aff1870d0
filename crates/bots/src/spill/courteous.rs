//! A bot in a crew with people, who leaves the ready cards to them unless it is urgent.

use tidetable_rules::spill::{Action, Effect, Spill};
use tidetable_rules::{Game, Step};

use super::hard::Hard;
use super::planner::Strategy;
use crate::Thinking;
use crate::odds::spill_risk;

/// Waiting for a person may cost the team this much win chance,
const WIN_CHANCE: f32 = 0.03;
/// or add this much to the risk that the next spill leaves a losing board.
const RISK: f32 = 0.05;

pub(super) fn is_not_a_card(action: Action) -> bool {
    !matches!(action, Action::Use { .. })
}

pub(super) struct Courteous<S> {
    pub(super) free: S,
    /// The same, but with no use of cards.
    pub(super) holding: S,
    /// How many turns later a person plays: 1 if next.
    pub(super) wait: u8,
}

impl<S: Strategy> Strategy for Courteous<S> {
    fn plan(&self, game: &Spill, thinking: &Thinking) -> Vec<Action> {
        let free = self.free.plan(game, thinking);
        if free.iter().copied().all(is_not_a_card) {
            return free;
        }
        let held = self.holding.plan(game, thinking);
        if self.is_urgent(game, &held) { free } else { held }
    }
}

impl<S> Courteous<S> {
    /// Whether `held`, a turn with no card, clearly costs the team more than one with.
    fn is_urgent(&self, game: &Spill, held: &[Action]) -> bool {
        let (end, loses_cube) = before_ending(game, held);
        if let Some(ending) = end.verdict() {
            return !ending.is_win();
        }
        let [with, without] = [Hard::trained(), Hard::holding_cards()].map(|it| it.foresee(game));
        // The estimate expects the next specialist to use the card, so it counts one turn's wait.
        let cost = (with.0 - without.0) * f32::from(self.wait);
        loses_cube
            || with.1.verdict().is_some_and(|ending| ending.is_win())
            || cost > WIN_CHANCE
            || spill_risk(&end).loss - spill_risk(&with.1).loss > RISK
    }
}

/// The state in which a turn is ended, and whether the cards have no room for a cube: one that it
/// earns, or the next.
fn before_ending(game: &Spill, turn: &[Action]) -> (Spill, bool) {
    let (mut game, mut effects) = (game.clone(), Vec::new());
    for &action in turn.iter().take_while(|&&action| action != Action::EndTurn) {
        _ = game.play(Step::Action(action), &mut effects);
    }
    let is_full = game.cards().iter().flatten().all(|card| card.ready().is_some());
    (game, is_full || effects.contains(&Effect::CubeLost))
}
