//! A session that is only looked at: nobody is asked, and nothing is drawn.

use tidetable_rules::{Next, Record};

use super::{Cue, Mode, Session};
use crate::table::TableGame;
use crate::table::playback::Stage;

impl<G: TableGame> Session<G> {
    /// For an onlooker, who stays at a summary if the last step led to one.
    pub(crate) fn watching(record: Record<G>) -> Self {
        let mut effects = Vec::new();
        if let Some((mut before, step)) = record.history().last() {
            _ = before.play(step, &mut effects);
        }
        let at_summary = effects.into_iter().any(G::pauses_after)
            && !matches!(record.state().next(), Next::Over(_));
        Self { mode: Mode::Watched, ..Self::at_rest(record, at_summary) }
    }

    pub(super) fn seek(&mut self, to: Record<G>, is_animated: bool) {
        let ahead = to.steps().get(self.steps()..);
        let Some(ahead) = ahead.filter(|ahead| is_animated || ahead.is_empty()) else {
            return *self = Self::watching(to);
        };
        while !ahead.is_empty() && self.playback.stage != Stage::CaughtUp {
            self.playback.advance();
        }
        for &step in ahead {
            self.play(step);
        }
    }

    pub(super) fn is_watched(&self) -> bool {
        matches!(self.mode, Mode::Watched)
    }

    /// An onlooker has no way to dismiss the last summary, which hides the result.
    pub(super) fn pass_last_summary(&mut self) {
        if self.is_watched()
            && self.playback.stage == Stage::Paused
            && self.cue_ahead() == Cue::Over
        {
            self.playback.advance();
        }
    }
}
