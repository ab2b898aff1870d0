//! The win chances that are shown: those of best play, moved by who is really playing.
//!
//! A game describes each side by some signs, such as its level times how much is still to play.
//! Their weighted sum is added to its log-chance. `./x arena chances --fit` finds the weights.

use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Next, Record, Seat, Step};

use crate::WinChances;
use crate::advice::after;
use crate::review::{Passage, Reviewed, Skill};

/// Before their first choice a person is taken to give up this share of what is at stake, and that
/// guess counts for as much as this stake.
const USUAL_SLIPS: f32 = 0.25;
const USUAL_STAKE: f32 = 0.3;
/// Keeps the odds finite on any board that an editor can make.
const MOST_LIFT: f32 = 30.0;

/// A game whose win chances can allow for its players.
pub trait Handicap: Reviewed {
    /// What is remembered of how the seats have played, beside their accuracy.
    type Habits: Clone + Default;

    /// One for each of a [`Side`]'s signs.
    const WEIGHTS: &[f32];

    /// Sees a choice that is made in this state.
    fn observe(&self, _action: Self::Action, _habits: &mut Self::Habits) {}

    /// Each seat's side; or for a team, its own and then the board's.
    fn sides(situation: &Situation<Self>) -> Vec<Side>;

    /// By seat, given each side's chance.
    fn by_seat(chances: &[f32]) -> WinChances;
}

/// One of those who may win.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    /// Its chance with best play.
    pub chance: f32,
    pub signs: Vec<f32>,
}

/// Each side's chance, once its signs are weighed.
pub fn weigh(sides: &[Side], weights: &[f32]) -> Vec<f32> {
    let odds = |side: &Side| {
        let lift: f32 = side.signs.iter().zip(weights).map(|(sign, weight)| sign * weight).sum();
        side.chance * lift.clamp(-MOST_LIFT, MOST_LIFT).exp()
    };
    let total: f32 = sides.iter().map(odds).sum();
    sides.iter().map(|side| odds(side) / total).collect()
}

/// The logarithm of a chance, kept finite at 0.
pub(crate) fn log(chance: f32) -> f32 {
    (chance.max(0.0) + 0.003).ln()
}

/// Each of `these` times each of `those`.
pub(crate) fn products(these: &[f32], those: &[f32]) -> Vec<f32> {
    these.iter().flat_map(|this| those.iter().map(move |that| this * that)).collect()
}

/// Who has a seat, and how they have chosen so far.
#[derive(Clone, Copy)]
pub(crate) struct Player {
    controller: Controller,
    skill: Skill,
}

impl Player {
    pub(crate) fn is_person(&self) -> bool {
        self.controller == Controller::Person
    }

    pub(crate) fn is_bot(&self, strength: Strength) -> bool {
        self.controller == Controller::Bot(strength)
    }

    /// The share of the stake that a person gives up. It is 0 for a bot, whose level says that.
    pub(crate) fn slips(&self) -> f32 {
        let Skill { cost, stake } = self.skill;
        f32::from(self.is_person()) * (cost + USUAL_SLIPS * USUAL_STAKE) / (stake + USUAL_STAKE)
    }
}

/// A point in a game, with what is known of its players by then.
#[derive(Clone)]
pub struct Situation<G: Handicap> {
    /// The record's length.
    pub at: usize,
    pub best_play: WinChances,
    pub(crate) game: G,
    pub(crate) players: Vec<Player>,
    pub(crate) habits: G::Habits,
}

impl<G: Handicap> Situation<G> {
    /// The chances that are shown.
    pub fn chances(&self) -> WinChances {
        match self.game.next() {
            Next::Over(_) => self.best_play,
            _ => G::by_seat(&weigh(&G::sides(self), G::WEIGHTS)),
        }
    }

    /// The chooser's chance after these actions, if they are legal.
    pub fn chance_after(&self, actions: &[G::Action]) -> Option<f32> {
        let Next::Choice(seat) = self.game.next() else { return None };
        let game = after(&self.game, actions)?;
        Some(Self { best_play: game.win_chances(), game, ..self.clone() }.chances()[seat.index()])
    }

    fn pass(&mut self, passage: &Passage, steps: &[Step<G>]) {
        for &step in steps.get(passage.from..passage.to).unwrap_or_default() {
            if let Step::Action(action) = step {
                self.game.observe(action, &mut self.habits);
            }
            _ = self.game.play(step, &mut ());
        }
        if let Some(Player { skill, .. }) = self.players.get_mut(passage.seat.index()) {
            *skill = skill.plus(&[*passage], &|_| true);
        }
        (self.at, self.best_play) = (passage.to, passage.after);
    }
}

/// The start of a game, and the end of each of its first `passages`. The weights were fitted to
/// passages that do not look ahead, such as those of [`ChoicesOnly`](crate::review::Detail).
///
/// ```
/// use tidetable_bots::handicap::situations;
/// use tidetable_rules::Record;
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::record::{Controller, Header, Strength};
///
/// let mut header = Header::for_people(2);
/// header.players[0].controller = Controller::Bot(Strength::Hard);
/// header.players[1].controller = Controller::Bot(Strength::Easy);
/// let record = Record::<DeepSea>::new(header, Setup::new(2))?;
/// assert!(situations(&record, &[]).all(|start| start.chances()[0] > 0.7));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn situations<G: Handicap>(
    record: &Record<G>,
    passages: &[Passage],
) -> impl Iterator<Item = Situation<G>> {
    let players = record.header().players.iter().take(Seat::MAX);
    let start = Situation {
        at: 0,
        best_play: record.start().win_chances(),
        game: record.start().clone(),
        players: players
            .map(|it| Player { controller: it.controller, skill: Skill::default() })
            .collect(),
        habits: G::Habits::default(),
    };
    let mut passages = passages.iter();
    std::iter::successors(Some(start), move |last| {
        let mut next = last.clone();
        next.pass(passages.next()?, record.steps());
        Some(next)
    })
}
