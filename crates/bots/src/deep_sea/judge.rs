//! Rates positions and choices: the network, under a shallow expectimax.

use arrayvec::ArrayVec;
use tidetable_rules::deep_sea::{Action, DeepSea, Phase};
use tidetable_rules::{Game, Next, Step, Weight};

use super::features::Features;
use super::habits::Company;
use super::network::Network;
use super::outlook::Outlook;
use crate::Luck;

/// A drop for each of eight treasures, or a pass.
const MAX_ACTIONS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    pub(super) network: &'a Network,
    pub(super) company: &'a Company,
}

/// Each legal action, with the outlook after it.
pub(super) struct Options {
    seat: tidetable_rules::Seat,
    rated: ArrayVec<(Action, Outlook), MAX_ACTIONS>,
}

impl Options {
    pub(super) fn best(&self) -> Option<(Action, Outlook)> {
        self.best_with(&mut |_| 0.0)
    }

    /// The best as seen by someone who misjudges each win chance by up to `blur` either way.
    pub(super) fn blurred(&self, blur: f32, luck: &mut Luck) -> Option<(Action, Outlook)> {
        self.best_with(&mut |_| blur * (2.0 * luck.fraction() - 1.0))
    }

    /// The best once `bias` is added to each action's win chance.
    pub(super) fn best_with(
        &self,
        bias: &mut dyn FnMut(Action) -> f32,
    ) -> Option<(Action, Outlook)> {
        let seen =
            self.rated.iter().map(|option| (option.1.appeal(self.seat) + bias(option.0), option));
        seen.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| *best.1)
    }
}

/// Whether the network is trained on positions of this phase.
pub(super) fn is_rated(phase: Phase) -> bool {
    matches!(phase, Phase::Declare | Phase::Roll { .. } | Phase::Reveal(_))
}

impl Judge<'_> {
    /// Looks through up to `rolls` rolls of the dice before it asks the network.
    pub(super) fn outlook(self, game: &DeepSea, rolls: u8) -> Outlook {
        if let Next::Over(shares) = game.next() {
            return Outlook::of_finished(game, shares);
        }
        let looks_on = rolls > 0 && self.company.habits(game.seat()).is_none();
        match game.phase() {
            Phase::DrawStarter => self.average(game, 0),
            Phase::Roll { .. } if looks_on => self.average(game, rolls - 1),
            Phase::Declare if looks_on => self.best(game, rolls),
            Phase::Keep(_) | Phase::Search => self.best(game, rolls),
            Phase::Sink => self.sunk_in_order(game),
            _ => self.network.rate(&Features::new(game, self.company)),
        }
    }

    pub(super) fn options(self, game: &DeepSea, rolls: u8) -> Options {
        let rate = |action| (action, self.after(game, Step::Action(action), rolls));
        Options { seat: game.seat(), rated: game.actions().map(rate).collect() }
    }

    fn best(self, game: &DeepSea, rolls: u8) -> Outlook {
        self.options(game, rolls).best().map(|(_, outlook)| outlook).unwrap_or_default()
    }

    fn average(self, game: &DeepSea, rolls: u8) -> Outlook {
        let total: Weight = game.outcomes().map(|(_, weight)| weight).sum();
        game.outcomes().fold(Outlook::default(), |sum, (outcome, weight)| {
            sum.plus(weight as f32 / total as f32, &self.after(game, Step::Outcome(outcome), rolls))
        })
    }

    /// There are too many orders to try, so the chips still to sink go as they were picked up.
    fn sunk_in_order(self, game: &DeepSea) -> Outlook {
        let first = game.diver(game.seat()).chips().next();
        first
            .map(|level| self.after(game, Step::Action(Action::Sink(level)), 0))
            .unwrap_or_default()
    }

    #[inline(never)]
    fn after(self, game: &DeepSea, step: Step<DeepSea>, rolls: u8) -> Outlook {
        let mut next = game.clone();
        next.play(step, &mut ()).map(|()| self.outlook(&next, rolls)).unwrap_or_default()
    }
}
