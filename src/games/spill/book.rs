//! The figures behind a specialist's puzzle: what a turn leaves on the board.

use tidetable_book::Choice;
use tidetable_bots::advice::after;
use tidetable_bots::odds::spill_risk;
use tidetable_rules::spill::{Action, Goal, Spill};

use super::words;
use crate::i18n::percent;
use crate::screens::puzzle::book::{Booked, Figure};
use crate::table::Roster;

impl Booked for Spill {
    fn kept_grounds(_: &[Choice]) -> Option<()> {
        Some(())
    }

    fn figures(&self, (): &(), turn: &[Action], _: &Roster) -> Vec<Figure> {
        let work = turn.strip_suffix(&[Action::EndTurn]);
        let Some(end) = after(self, work.unwrap_or(turn)) else { return Vec::new() };
        let (sea, danger) = (end.sea(), end.danger());
        // A turn that stops for a new card goes on, so its points are left and its risk is unknown.
        let risk = work.map(|_| t!("percent", percent = percent(spill_risk(&end).loss)));
        let points = if work.is_some() { 0 } else { end.points() };
        let counts = [
            (t!("spill-spill-outs"), danger.spill_outs),
            (t!("book-brimming"), sea.brimming().len()),
            (t!("book-sick"), danger.sick_bay.total()),
            (t!("book-dice-at-sea"), sea.dice()),
            (t!("book-dice-next"), end.next_spill().dice()),
            (t!("book-dice-in-bag"), end.bag()),
            (t!("book-points"), points),
        ];
        let goals =
            end.goals().filter(|it| !matches!(it.goal, Goal::SpillOutsAtMost(_))).map(|it| {
                (
                    words::goal(it.goal),
                    t!("spill-fraction", count = it.count, total = it.goal.target()),
                )
            });
        let counts = counts.into_iter().map(|(name, count)| (name, count.to_string()));
        let risk = (t!("book-risk"), risk.unwrap_or_else(|| "–".to_owned()));
        [risk].into_iter().chain(counts).chain(goals).collect()
    }
}
