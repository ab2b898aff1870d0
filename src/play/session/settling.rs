//! Bringing a game to where it stands still, so that a link and its sender go on from one place.

use tidetable_rules::Seat;
use tidetable_rules::record::MAX_STEPS;

use super::{Control, Cue, Session};
use crate::play::Playable;

impl<G: Playable> Session<G> {
    /// Whether the record can take no more steps, though the game is not over.
    pub(crate) fn is_at_limit(&self) -> bool {
        self.steps() >= MAX_STEPS && self.cue_ahead() != Cue::Over
    }

    /// Whether dice, bots or orders have steps to play before a person is next asked.
    pub(crate) fn is_under_way(&self) -> bool {
        let goes_on = match self.cue_ahead() {
            Cue::Ask(seat) => self.game().unasked(self.order(seat)).is_some(),
            cue => matches!(cue, Cue::Bot(_) | Cue::Draw),
        };
        goes_on && !self.is_at_limit() && Seat::all(Seat::MAX).any(|seat| self.is_person(seat))
    }

    pub(super) fn settle(&mut self) {
        self.is_settling &= self.is_under_way();
        while self.is_settling && matches!(self.cue(), Cue::Watch | Cue::Dismiss) {
            self.playback.skip();
            self.control(Control::Dismiss);
            self.move_unasked();
            self.is_settling = self.is_under_way();
        }
    }
}
