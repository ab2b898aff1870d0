//! Rates positions and choices: the network, under a shallow expectimax.

use arrayvec::ArrayVec;
use tidetable_rules::deep_sea::{Action, DeepSea, Phase};
use tidetable_rules::{Game, Next, Seat, Step, Weight};

use super::features::Features;
use super::habits::Company;
use super::network::Network;
use super::outlook::Outlook;

/// A drop for each of eight treasures, or a pass.
pub(super) const MAX_ACTIONS: usize = 9;

#[derive(Clone, Copy)]
pub(super) struct Judge<'a> {
    network: &'a Network,
    company: &'a Company,
    /// With no more chips than this still to turn over, a game's ending is counted out exactly.
    counted_chips: usize,
}

/// Each legal action, with the outlook after it.
pub(super) struct Options {
    seat: Seat,
    rated: ArrayVec<(Action, Outlook), MAX_ACTIONS>,
}

impl Options {
    pub(super) fn best(&self) -> Option<(Action, Outlook)> {
        self.best_by(&mut |_, outlook| outlook.appeal(self.seat))
    }

    /// The earliest of those that `score` puts highest.
    pub(super) fn best_by(
        &self,
        score: &mut dyn FnMut(Action, &Outlook) -> f32,
    ) -> Option<(Action, Outlook)> {
        let scored = self.rated.iter().map(|option| (score(option.0, &option.1), option));
        scored.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| *best.1)
    }

    pub(super) fn appeals(&self) -> impl Iterator<Item = (Action, f32)> {
        self.rated.iter().map(|(action, outlook)| (*action, outlook.appeal(self.seat)))
    }
}

impl<'a> Judge<'a> {
    pub(super) fn new(network: &'a Network, company: &'a Company) -> Self {
        Self { network, company, counted_chips: 0 }
    }

    pub(super) fn trained(company: &'a Company) -> Self {
        Self::new(Network::trained(), company)
    }

    pub(super) fn counting(self, counted_chips: usize) -> Self {
        Self { counted_chips, ..self }
    }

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
            Phase::Reveal(_) if self.can_count_ending(game) => self.average(game, 0),
            Phase::Sink => self.sunk_in_order(game),
            _ => self.network.rate(&Features::new(game, self.company)),
        }
    }

    pub(super) fn options(self, game: &DeepSea, rolls: u8) -> Options {
        let rate = |action| (action, self.after(game, Step::Action(action), rolls));
        Options { seat: game.seat(), rated: game.actions().map(rate).collect() }
    }

    /// The action that looks best at a glance. It asks the network only if there are two.
    pub(super) fn choice(self, game: &DeepSea) -> Option<Action> {
        match game.actions().nth(1) {
            Some(_) => Some(self.options(game, 0).best()?.0),
            None => game.actions().next(),
        }
    }

    fn can_count_ending(self, game: &DeepSea) -> bool {
        let aboard = game.divers().iter().filter(|diver| diver.is_aboard());
        game.dive() == game.variants().dives()
            && aboard.flat_map(|diver| diver.chips()).count() <= self.counted_chips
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
