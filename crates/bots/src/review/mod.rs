//! Was it the player or the dice? A game is cut into passages, and each is rated with [`Evaluate`].
//!
//! Luck is what chance brought, less the mean of all that it could have brought. A choice is what
//! was played, less the best that could have been. Whatever else moves the estimate is remainder.

mod account;
mod better;
mod deep_sea;
mod mistakes;
mod moments;
mod passage;
mod rolls;
mod spill;

pub use account::{Account, Skill, Verdict};
pub use better::{better, opening_actions};
pub use deep_sea::DiveLesson;
pub use mistakes::{Lesson, Mistake, Mistakes, lessons};
pub use moments::{Moment, MomentKind, moments};
pub use passage::Passage;
pub use rolls::{Dice, Rolls};
pub use spill::{CloseCall, SpillLesson, Threat, Work, closest_call, crew_work};
use tidetable_rules::{Record, Step};

use crate::{Evaluate, WinChances};

/// How much work goes into a passage. The first two rate choices alike, as the coach does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Detail {
    /// Leaves luck at 0.
    ChoicesOnly,
    /// Little enough for the page's own thread: no other spills or cards are tried.
    Quick,
    /// Looks further ahead than the coach, before and after every step.
    Full,
}

pub trait Reviewed: Evaluate {
    /// A choice that gives up no more win chance than this is not called a mistake. It is at least
    /// one and a half times the standard deviation of the estimate's corrections, as the arena
    /// measures it.
    const NOISE: f32;

    /// The dive or turn, from 1; 0 in a set-up.
    fn chapter(&self) -> u16;

    /// The win chances between two passages.
    fn estimate(&self, _detail: Detail) -> WinChances {
        self.win_chances()
    }

    /// Rates the first passage of `steps` into `passage`, which arrives empty and at this state.
    /// Takes at least one step, and gives the state after its last.
    fn rate(&self, steps: &[Step<Self>], detail: Detail, passage: &mut Passage) -> Self;

    /// The dice that were thrown, beside fair ones.
    fn thrown(record: &Record<Self>) -> Vec<Rolls>;

    /// What kind of mistake it is to play the one option here and not the other.
    fn lesson(&self, _played: &[Self::Action], _better: &[Self::Action]) -> Lesson {
        Lesson::Other
    }
}

/// Rates a record's passages as they are asked for, from step `from`: 0, or where one ended.
///
/// ```
/// use tidetable_bots::review::{Account, Detail, passages};
/// use tidetable_bots::{Random, play_out};
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::record::Header;
/// use tidetable_rules::{Record, Seat};
///
/// let mut record = Record::<DeepSea>::new(Header::for_people(2), Setup::new(2))?;
/// let mut game = record.start().clone();
/// let shares = play_out(&mut game, &mut [Random; 2], 7, |_, step| _ = record.play(step, &mut ()));
///
/// let review: Vec<_> = passages(&record, 0, Detail::Full).collect();
/// let account = Account::of(&review, Seat::FIRST);
/// assert_eq!(Some(account.result), shares.map(|shares| shares.of(Seat::FIRST)));
/// assert!(account.own < 0.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn passages<G: Reviewed>(
    record: &Record<G>,
    from: usize,
    detail: Detail,
) -> impl Iterator<Item = Passage> {
    passages_from(record, from, record.replay(from, &mut ()).estimate(detail), detail)
}

/// The passages that follow `last`. A full review needs this to go on from where it stopped, since
/// the chances after a choice depend on those before it.
pub fn passages_after<'a, G: Reviewed>(
    record: &'a Record<G>,
    last: Option<&Passage>,
    detail: Detail,
) -> impl Iterator<Item = Passage> + use<'a, G> {
    let start = || (0, record.start().estimate(detail));
    let (from, chances) = last.map_or_else(start, |last| (last.to, last.after));
    passages_from(record, from, chances, detail)
}

fn passages_from<G: Reviewed>(
    record: &Record<G>,
    from: usize,
    mut chances: WinChances,
    detail: Detail,
) -> impl Iterator<Item = Passage> {
    let (mut game, mut at) = (record.replay(from, &mut ()), from);
    std::iter::from_fn(move || {
        let steps = record.steps().get(at..).filter(|steps| !steps.is_empty())?;
        let mut passage = Passage::opening(at, game.chapter(), chances);
        game = game.rate(steps, detail, &mut passage);
        (at, chances) = (passage.to, passage.after);
        Some(passage)
    })
}

#[inline(never)]
fn after<G: Evaluate>(game: &G, step: Step<G>) -> G {
    let mut next = game.clone();
    let played = next.play(step, &mut ());
    debug_assert!(played.is_ok(), "a review tries only recorded and listed steps");
    next
}
