//! A new game's first moment.

use tidetable_rules::Next;

use super::{Command, Cue, Session};
use crate::play::Playable;

impl<G: Playable> Session<G> {
    /// Deals a new game in, so that the table is first drawn at its first question. A position that
    /// was set up is left for its chance to be watched.
    pub(crate) fn dealt_in(mut self) -> Self {
        let is_new = !self.was_begun && !self.record.header().taken_over;
        while is_new && self.is_dealing() {
            let at = self.steps();
            self.apply(Command::Draw { at });
            self.playback.skip();
            if self.steps() == at {
                break;
            }
        }
        self
    }

    /// Whether it had steps when it was opened, so that another tab may have been playing it.
    pub(crate) fn was_begun(&self) -> bool {
        self.was_begun
    }

    fn is_dealing(&self) -> bool {
        let game = self.game();
        self.cue() == Cue::Draw && matches!(game.next(), Next::Chance) && game.roller().is_none()
    }
}
