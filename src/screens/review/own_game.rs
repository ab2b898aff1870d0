//! One player's mistakes in words, and in whole points that add up to what their choices cost.

use tidetable_bots::review::{Lesson, Mistake};
use tidetable_rules::{Record, Seat};

use crate::i18n::side_by_side;
use crate::table::coach::{because, option_text};
use crate::table::review_words::{ReviewWords, lesson_words};
use crate::table::{Findings, Roster};
use crate::ui::chart::points;

pub(super) struct OwnGame {
    /// The costliest first.
    pub(super) slips: Vec<Slip>,
    /// What the choices that were too close to call cost together.
    pub(super) slight: i32,
    pub(super) lesson: Option<Lesson>,
}

/// A mistake, ready to show.
pub(super) struct Slip {
    pub(super) kind: Lesson,
    pub(super) title: String,
    pub(super) seat: Seat,
    /// The record's length at the question.
    pub(super) at: usize,
    /// When and where it was.
    pub(super) place: String,
    pub(super) cost: i32,
    /// The win chance that it left.
    pub(super) left: i32,
    pub(super) played: Alternative,
    pub(super) better: Alternative,
    pub(super) reason: String,
}

pub(super) struct Alternative {
    pub(super) orders: String,
    /// The figure that was on its button, if there was one.
    pub(super) odds: Option<String>,
}

impl OwnGame {
    pub(super) fn of<G: ReviewWords>(
        record: &Record<G>,
        Findings { mistakes, grounds }: &Findings<G>,
        roster: &Roster,
    ) -> Self {
        let costs = mistakes.listed.iter().map(|mistake| mistake.passage.cost());
        let mut costs = whole_points(&costs.chain([mistakes.slight]).collect::<Vec<_>>());
        let slight = costs.pop().unwrap_or(0);
        let slip = |((mistake, grounds), cost): ((&Mistake<G>, &G::Grounds), i32)| {
            let &Mistake { passage, kind, at, ref played, ref better } = mistake;
            let game = record.replay(at, &mut ());
            let alternative = |option: &[G::Action]| Alternative {
                orders: option_text(&game, option),
                odds: game.odds(grounds, option),
            };
            let chapter = G::chapter_name(passage.chapter, passage.chapter);
            let [title, _] = lesson_words(kind);
            Slip {
                kind,
                title,
                seat: passage.seat,
                at,
                place: side_by_side(vec![chapter, game.situation(roster)]),
                cost,
                left: points(passage.after[passage.seat.index()]).min(100 - cost),
                played: alternative(played),
                better: alternative(better),
                reason: because(&game, grounds, better, Some(played), roster),
            }
        };
        let slips = mistakes.listed.iter().zip(grounds).zip(costs).map(slip).collect();
        Self { slips, slight, lesson: mistakes.lesson() }
    }

    pub(super) fn cost(&self) -> i32 {
        self.slight + self.slips.iter().map(|slip| slip.cost).sum::<i32>()
    }
}

/// Rounds up those that are nearest to it, as many as make the sum right. No order is upset.
pub(super) fn whole_points(chances: &[f32]) -> Vec<i32> {
    let exact: Vec<_> = chances.iter().map(|chance| chance.max(0.0) * 100.0).collect();
    let mut whole: Vec<_> = exact.iter().map(|&exact| exact as i32).collect();
    let short = points(chances.iter().sum()) - whole.iter().sum::<i32>();
    let mut places: Vec<_> = (0..exact.len()).collect();
    places.sort_by(|&one, &other| exact[other].fract().total_cmp(&exact[one].fract()));
    places.into_iter().zip(0..short).for_each(|(place, _)| whole[place] += 1);
    whole
}
