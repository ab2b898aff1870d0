//! A stretch of a game that is judged as one, and the ways of rating it that the games share.

use tidetable_rules::{Seat, Step, Weight};

use super::after;
use crate::{Evaluate, WinChances};

/// Win chances that differ by less than this are the same.
const HAIR: f32 = 0.002;

/// A choice, a roll or one diver's chips turned over; or a whole turn or spill of The Spill.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Passage {
    /// The record's length before it, and after.
    pub from: usize,
    pub to: usize,
    pub chapter: u16,
    /// Who chose or rolled.
    pub seat: Seat,
    pub before: WinChances,
    pub after: WinChances,
    /// What chance gave each seat, against its mean.
    pub luck: WinChances,
    /// What the choice gave each seat, against the chooser's best. Never above 0 for the chooser.
    pub choice: WinChances,
    /// The most that the chooser could have given up.
    pub stake: f32,
    /// How often chance does at least this well, or this badly, by [`Passage::most_touched`].
    /// It is 1 where that was not worked out.
    pub odds: f32,
}

impl Passage {
    pub(super) fn opening(at: usize, chapter: u16, before: WinChances) -> Self {
        Self { from: at, to: at, chapter, before, after: before, odds: 1.0, ..Self::default() }
    }

    /// What the chooser gave up.
    pub fn cost(&self) -> f32 {
        -self.choice[self.seat.index()]
    }

    /// How far the estimate moved for neither luck nor choice.
    pub fn remainder(&self, seat: Seat) -> f32 {
        let seat = seat.index();
        self.after[seat] - self.before[seat] - self.luck[seat] - self.choice[seat]
    }

    /// Whose luck it was: the roller's, unless somebody else's is more than twice as great.
    pub fn most_touched(&self) -> Seat {
        let size =
            |seat: Seat| self.luck[seat.index()].abs() * if seat == self.seat { 2.0 } else { 1.0 };
        Seat::all(Seat::MAX)
            .fold(self.seat, |most, seat| if size(seat) > size(most) { seat } else { most })
    }

    /// Takes one step, and rates only where it leads.
    pub(super) fn follow<G: Evaluate>(&mut self, game: &G, step: Step<G>) -> G {
        let next = after(game, step);
        (self.to, self.after) = (self.to + 1, next.win_chances());
        next
    }

    /// Takes one action, and rates it against all the others.
    pub(super) fn choose<G: Evaluate>(&mut self, game: &G, played: G::Action) -> G {
        let next = self.follow(game, Step::Action(played));
        let seat = self.seat.index();
        let (mut best, mut worst) = (self.after, self.after[seat]);
        for action in game.actions().filter(|&action| action != played) {
            let chances = after(game, Step::Action(action)).win_chances();
            worst = worst.min(chances[seat]);
            if chances[seat] > best[seat] {
                best = chances;
            }
        }
        self.choice = difference(self.after, best);
        self.stake = best[seat] - worst;
        next
    }

    /// Adds the luck of reaching `self.after`, where chance could have led to any of `others`.
    pub(super) fn weigh(&mut self, others: &[(WinChances, Weight)]) {
        let total = total(others);
        for (chances, weight) in others {
            for (seat, luck) in self.luck.iter_mut().enumerate() {
                *luck += (self.after[seat] - chances[seat]) * *weight as f32 / total;
            }
        }
        self.count_odds(self.after, others);
    }

    /// Finds how many of `others` go as far as `real` in the way that the luck went.
    pub(super) fn count_odds(&mut self, real: WinChances, others: &[(WinChances, Weight)]) {
        let seat = self.most_touched().index();
        let way = self.luck[seat].signum();
        let as_far =
            others.iter().filter(|(chances, _)| way * (chances[seat] - real[seat]) > -HAIR);
        self.odds = as_far.map(|&(_, weight)| weight).sum::<Weight>() as f32 / total(others);
    }
}

fn total<T>(weighted: &[(T, Weight)]) -> f32 {
    weighted.iter().map(|&(_, weight)| weight).sum::<Weight>().max(1) as f32
}

/// Where each outcome of one chance step leads.
pub(super) fn every_outcome<G: Evaluate>(
    game: &G,
    estimate: &dyn Fn(&G) -> WinChances,
) -> Vec<(WinChances, Weight)> {
    successors(game).iter().map(|(next, weight)| (estimate(next), *weight)).collect()
}

/// The states that one chance step can lead to, each once.
pub(super) fn successors<G: Evaluate>(game: &G) -> Vec<(G, Weight)> {
    let mut all: Vec<(G, Weight)> = Vec::new();
    for (outcome, weight) in game.outcomes() {
        let next = after(game, Step::Outcome(outcome));
        match all.iter_mut().find(|(known, _)| *known == next) {
            Some((_, sum)) => *sum += weight,
            None => all.push((next, weight)),
        }
    }
    all
}

pub(super) fn difference(these: WinChances, those: WinChances) -> WinChances {
    std::array::from_fn(|seat| these[seat] - those[seat])
}
