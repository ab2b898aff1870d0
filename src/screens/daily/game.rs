//! What a game must supply to have a daily game and challenges.

use std::cmp::Ordering;

use tidetable_rules::record::Packed;
use tidetable_rules::streams::Streams;
use tidetable_rules::{Record, Seat, seeded_draw};
use yew::prelude::*;

use super::entrance::Entrance;
use super::{Hall, recovery};
use crate::store::daily::{Day, Invitation, Score};
use crate::table::Illustrated;
use crate::table::review_words::ReviewWords;

pub(crate) trait DailyGame: Illustrated + ReviewWords + Streams {
    /// A day's players and set-up, with the one person in the first seat. It never changes: a new
    /// kind of table begins on a day that is still to come.
    fn table(lots: &mut Lots) -> Packed;

    /// What sets this table apart from the usual one, in a few words each.
    fn twists(&self) -> Vec<String> {
        Vec::new()
    }

    fn score(&self, seat: Seat) -> Score;

    /// Higher is better.
    fn merit(score: Score) -> i32;

    fn score_words(score: Score) -> String;

    /// What the score is made of: a heading and a figure each, the same headings for any ending.
    fn tally(&self, seat: Seat) -> Vec<[String; 2]>;

    /// A row of squares that says how it went, and nothing of the luck.
    fn squares(&self, par: &Self, seat: Seat) -> String;
}

/// The draws that make a day's table.
pub(crate) struct Lots {
    day: Day,
    drawn: u32,
}

impl Lots {
    /// Past all that the day's luck draws from.
    const FIRST_STREAM: u32 = 1 << 24;

    pub(super) fn of(day: Day) -> Self {
        Self { day, drawn: 0 }
    }

    /// An even pick from `0..count`.
    pub(crate) fn below(&mut self, count: usize) -> usize {
        let bits = seeded_draw(self.day.number().into(), Self::FIRST_STREAM + self.drawn);
        self.drawn += 1;
        ((u64::from(bits) * count as u64) >> 32) as usize
    }

    pub(crate) fn pick<T: Copy, const N: usize>(&mut self, options: [T; N]) -> T {
        options[self.below(N)]
    }
}

/// How a score stands to par.
pub(super) fn against<G: DailyGame>(score: Score, par: Score) -> Ordering {
    G::merit(score).cmp(&G::merit(par))
}

/// A finished game's score in words, and how it stands to its par if that is known.
pub(super) type Verdict = (String, Option<Ordering>);

/// The little of these screens that depends on which game it is.
#[derive(Clone, Copy)]
pub(crate) struct Daily {
    pub(super) enter: fn(Hall, Invitation) -> Html,
    pub(super) judge: fn(&Packed, Option<&Packed>, Seat) -> Option<Verdict>,
    pub(super) recover: fn(),
}

impl Daily {
    pub(crate) fn of<G: DailyGame>() -> Self {
        Self {
            enter: |hall, invitation| {
                let key = hall.shell.address.to_string();
                html! { <Entrance<G> {key} {hall} {invitation} /> }
            },
            judge: |game, par, seat| {
                let score = |game| Some(Record::<G>::unpack(game).ok()?.state().score(seat));
                let own = score(game)?;
                Some((G::score_words(own), par.and_then(score).map(|par| against::<G>(own, par))))
            },
            recover: recovery::recover::<G>,
        }
    }
}
