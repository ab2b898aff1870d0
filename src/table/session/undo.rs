//! Taking a choice back.

use tidetable_rules::{Next, Seat, Step};

use super::{Mode, Session, replay};
use crate::table::TableGame;

impl<G: TableGame> Session<G> {
    pub(crate) fn can_undo(&self) -> bool {
        self.undo_to.is_some() && matches!(self.mode, Mode::Played)
    }

    pub(super) fn undo(&mut self) {
        let Some(choice) = self.undo_to else { return };
        let length =
            self.taps.iter().find(|tap| tap.contains(&choice)).map_or(choice, |tap| tap.start);
        self.record.truncate(length);
        self.taps.retain(|tap| tap.start < length);
        self.playback = replay(&self.record, false);
        self.orders = [None; Seat::MAX];
        (self.is_roll_released, self.is_hurrying) = (false, false);
        self.undo_to = self.latest_choice();
        self.revision += 1;
    }

    /// A person's latest real choice since the last roll or reveal.
    pub(super) fn latest_choice(&self) -> Option<usize> {
        let steps = self.record.history().enumerate();
        steps.fold(None, |so_far, (index, (before, step))| {
            self.undo_point(&before, index, step, so_far)
        })
    }

    pub(super) fn undo_point(
        &self,
        before: &G,
        index: usize,
        step: Step<G>,
        so_far: Option<usize>,
    ) -> Option<usize> {
        match (step, before.next()) {
            (Step::Outcome(_), _) => None,
            (_, Next::Choice(seat)) if self.is_person(seat) && before.unasked(None).is_none() => {
                Some(index)
            }
            _ => so_far,
        }
    }
}
