//! Every mistake of a player's game, and the one lesson to draw from them.

use tidetable_rules::{Record, Seat};

use super::{DiveLesson, Passage, Reviewed, SpillLesson, better, opening_actions};
use crate::Effort;
use crate::advice::Advise;

/// A kind of mistake. Its key never changes, so it can be stored and summed across games.
///
/// ```
/// use tidetable_bots::review::Lesson;
///
/// assert!(Lesson::all().all(|lesson| Lesson::from_key(lesson.key()) == Some(lesson)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Lesson {
    Dive(DiveLesson),
    Spill(SpillLesson),
    /// No kind fits. It is never a game's lesson.
    Other,
}

impl Lesson {
    pub fn all() -> impl Iterator<Item = Self> {
        let dives = DiveLesson::ALL.map(Self::Dive).into_iter();
        dives.chain(SpillLesson::ALL.map(Self::Spill)).chain([Self::Other])
    }

    pub fn key(self) -> &'static str {
        match self {
            Self::Dive(lesson) => lesson.key(),
            Self::Spill(lesson) => lesson.key(),
            Self::Other => "other",
        }
    }

    pub fn from_key(key: &str) -> Option<Self> {
        Self::all().find(|lesson| lesson.key() == key)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mistake<G: Advise> {
    /// Its [`cost`](Passage::cost) is the mistake's.
    pub passage: Passage,
    pub kind: Lesson,
    /// The record's length at the question. In a turn of several parts, it is the costliest's.
    pub at: usize,
    pub played: Vec<G::Action>,
    pub better: Vec<G::Action>,
}

impl<G: Advise + Reviewed> Mistake<G> {
    /// `None` unless the coach can show a choice that it would not call close to the one played.
    pub fn of(record: &Record<G>, passage: &Passage, effort: Effort) -> Option<Self> {
        let steps = record.steps().get(passage.from..passage.to);
        let steps = steps.filter(|_| passage.cost() >= G::CLOSE)?;
        let start = record.replay(passage.from, &mut ());
        let (skipped, better) = better(&start, steps, passage.seat, effort)?;
        let (at, played) = (passage.from + skipped, opening_actions(&steps[skipped..]));
        let kind = record.replay(at, &mut ()).lesson(&played, &better);
        Some(Self { passage: *passage, kind, at, played, better })
    }
}

/// The costs of the `listed` mistakes and the `slight` ones add up to the cost of the choices.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistakes<G: Advise> {
    /// The costliest first.
    pub listed: Vec<Mistake<G>>,
    /// The win chance given up in choices that were too close to call.
    pub slight: f32,
}

impl<G: Advise + Reviewed> Mistakes<G> {
    /// Of the seats that `counts`. Passages of any [`Detail`](super::Detail) will do.
    pub fn of(
        record: &Record<G>,
        passages: &[Passage],
        counts: &dyn Fn(Seat) -> bool,
        effort: Effort,
    ) -> Self {
        let (mut listed, mut slight) = (Vec::new(), 0.0);
        for passage in passages.iter().filter(|passage| counts(passage.seat)) {
            match Mistake::of(record, passage, effort) {
                Some(mistake) => listed.push(mistake),
                None => slight += passage.cost(),
            }
        }
        listed.sort_by(|one, other| other.passage.cost().total_cmp(&one.passage.cost()));
        Self { listed, slight }
    }

    /// What each kind of mistake cost in all, the costliest first.
    pub fn by_kind(&self) -> Vec<(Lesson, f32)> {
        lessons(self.listed.iter().map(|mistake| (mistake.kind, mistake.passage.cost())))
    }

    /// The kind that cost most, unless even that is within the estimate's noise.
    pub fn lesson(&self) -> Option<Lesson> {
        self.by_kind().first().filter(|&&(_, cost)| cost > G::NOISE).map(|&(lesson, _)| lesson)
    }
}

/// Sums costs by kind, over one game or many, the costliest first. [`Lesson::Other`] is left out.
pub fn lessons(costs: impl IntoIterator<Item = (Lesson, f32)>) -> Vec<(Lesson, f32)> {
    let mut sums: Vec<(Lesson, f32)> = Vec::new();
    for (lesson, cost) in costs.into_iter().filter(|&(lesson, _)| lesson != Lesson::Other) {
        match sums.iter_mut().find(|(known, _)| *known == lesson) {
            Some((_, sum)) => *sum += cost,
            None => sums.push((lesson, cost)),
        }
    }
    sums.sort_by(|one, other| other.1.total_cmp(&one.1));
    sums
}
