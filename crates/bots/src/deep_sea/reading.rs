//! Which rules of thumb would explain each diver's moves so far, by Bayes' rule.

use std::sync::LazyLock;

use tidetable_rules::deep_sea::{Action, DeepSea};
use tidetable_rules::{Game, Seat};

use super::style::{Asked, QUESTIONS, Style, answer, is_yes};
use crate::Luck;

const CANDIDATES: usize = 512;
/// What is left of the belief in a rule after a move that it did not foresee.
const FORGIVEN: f32 = 0.04;
/// The chance, before any move, that all rivals follow the same rules.
const ALIKE: f32 = 0.5;
/// No belief falls lower, so that any rule can recover and no product is subnormal.
const LEAST_BELIEF: f32 = 1e-12;
/// The surprise that it takes to learn a steady diver's rules, and then for each answer.
const LEARNING_SURPRISE: f32 = 1.0;
const STEADY_SURPRISE: f32 = 0.04;
/// With this much surprise beyond that, no rule of thumb fits.
const BAFFLING: f32 = 1.5;

static STYLES: LazyLock<Vec<Style>> = LazyLock::new(|| {
    let mut luck = Luck::new(0);
    (0..CANDIDATES).map(|_| Style::suspected(&mut luck)).collect()
});

/// For each question, a weight on each candidate's rule for it.
type Belief = [[f32; CANDIDATES]; QUESTIONS];

#[derive(Clone)]
struct Reading {
    /// Each question's weights add up to 1.
    belief: Belief,
    answers: f32,
    /// The summed squared error of the forecasts of those answers.
    surprise: f32,
    swims: f32,
    boosts: f32,
    /// Whether they have ever taken a treasure with the tank still full.
    has_led: bool,
}

impl Reading {
    fn observe(&mut self, game: &DeepSea, action: Action) -> Option<f32> {
        if let Action::Swim { boost, .. } = action {
            self.swims += f32::from(game.air() > 0);
            self.boosts += f32::from(boost);
        }
        self.has_led |= action == Action::Take && game.air() == game.variants().air();
        let (asked, yes) = (Asked::now(game)?, is_yes(action));
        let belief = &mut self.belief[asked.question as usize];
        let mut missed = 0.0;
        for (weight, style) in belief.iter_mut().zip(&*STYLES) {
            if style.says_yes(&asked) != yes {
                missed += *weight;
                *weight = (*weight * FORGIVEN).max(LEAST_BELIEF);
            }
        }
        let scale = 1.0 / belief.iter().sum::<f32>();
        belief.iter_mut().for_each(|weight| *weight *= scale);
        self.answers += 1.0;
        self.surprise += missed * missed;
        Some(1.0 - missed)
    }

    fn excess_surprise(&self) -> f32 {
        (self.surprise - LEARNING_SURPRISE - STEADY_SURPRISE * self.answers).max(0.0)
    }
}

/// By seat.
pub(super) struct Readings(Vec<Reading>);

impl Readings {
    pub(super) fn new() -> Self {
        let belief = [[1.0 / CANDIDATES as f32; CANDIDATES]; QUESTIONS];
        let unread = Reading {
            belief,
            answers: 0.0,
            surprise: 0.0,
            swims: 0.0,
            boosts: 0.0,
            has_led: false,
        };
        Self(vec![unread; Seat::MAX])
    }

    /// Gives the chance with which the action was foreseen, if any rule bears on it.
    pub(super) fn observe(&mut self, before: &DeepSea, action: Action) -> Option<f32> {
        self.0[before.seat().index()].observe(before, action)
    }

    /// From 0 to 1: how well rules of thumb have foreseen the rivals of the diver who is to choose.
    pub(super) fn trust(&self, game: &DeepSea) -> f32 {
        let excess: f32 = rivals(game).map(|seat| self.0[seat.index()].excess_surprise()).sum();
        (1.0 - excess / (game.seat_count() - 1) as f32 / BAFFLING).max(0.0)
    }

    /// Whether nothing yet shows how long the rivals would wait before they use any air.
    pub(super) fn are_untested(&self, game: &DeepSea) -> bool {
        !rivals(game).any(|seat| self.0[seat.index()].has_led)
    }

    /// What to expect of the rivals of the diver who is to choose.
    pub(super) fn suspects(&self, game: &DeepSea) -> Suspects {
        let mut common = [[1.0; CANDIDATES]; QUESTIONS];
        for seat in rivals(game) {
            let theirs = self.0[seat.index()].belief.as_flattened();
            for (weight, their_weight) in common.as_flattened_mut().iter_mut().zip(theirs) {
                *weight = (*weight * their_weight * CANDIDATES as f32).max(LEAST_BELIEF);
            }
        }
        let common = running_totals(common);
        let odds = common.iter().fold(ALIKE / (1.0 - ALIKE), |odds, totals| {
            odds * totals[CANDIDATES - 1] / CANDIDATES as f32
        });
        let suspect = |reading: &Reading| Suspect {
            running_belief: running_totals(reading.belief),
            slips: reading.excess_surprise() / (reading.answers + 2.0),
            boosting: (reading.boosts + 0.2) / (reading.swims + 1.0),
        };
        let each = self.0.iter().take(game.seat_count()).map(suspect).collect();
        Suspects { each, common, alike: 1.0 - 1.0 / (1.0 + odds) }
    }
}

pub(super) fn rivals(game: &DeepSea) -> impl Iterator<Item = Seat> {
    game.seats().filter(|&seat| seat != game.seat())
}

fn running_totals(mut belief: Belief) -> Belief {
    for weights in &mut belief {
        (1..CANDIDATES).for_each(|at| weights[at] += weights[at - 1]);
    }
    belief
}

fn draw_rules(running_belief: &Belief, luck: &mut Luck) -> [&'static Style; QUESTIONS] {
    running_belief.each_ref().map(|totals| {
        let ticket = luck.fraction() * totals[CANDIDATES - 1];
        &STYLES[totals[..CANDIDATES - 1].partition_point(|&total| total <= ticket)]
    })
}

struct Suspect {
    running_belief: Belief,
    slips: f32,
    boosting: f32,
}

pub(super) struct Suspects {
    /// By seat.
    each: Vec<Suspect>,
    /// The running belief if all rivals follow the same rules, and the chance that they do.
    common: Belief,
    alike: f32,
}

impl Suspects {
    /// By seat, one way that the table may be playing.
    pub(super) fn guess(&self, luck: &mut Luck) -> Vec<Guess> {
        let common = (luck.fraction() < self.alike).then(|| draw_rules(&self.common, luck));
        let guess = |suspect: &Suspect| Guess {
            rules: common.unwrap_or_else(|| draw_rules(&suspect.running_belief, luck)),
            slips: suspect.slips,
            boosting: suspect.boosting,
        };
        self.each.iter().map(guess).collect()
    }
}

/// One way that a diver may be playing.
pub(super) struct Guess {
    rules: [&'static Style; QUESTIONS],
    /// The chance of going against a rule.
    slips: f32,
    boosting: f32,
}

impl Guess {
    pub(super) fn choose(&self, game: &DeepSea, luck: &mut Luck) -> Option<Action> {
        let yes = Asked::now(game).is_some_and(|asked| {
            self.rules[asked.question as usize].says_yes(&asked) != (luck.fraction() < self.slips)
        });
        answer(game, yes, || luck.fraction() < self.boosting)
    }
}
