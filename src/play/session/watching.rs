//! Steps that are played elsewhere, and a session that has no others.

use tidetable_rules::{Next, Record, Step};

use super::{Cue, Session};
use crate::play::playback::Stage;
use crate::play::sources::{Actor, Chance};
use crate::play::{Playable, Sources};

impl<G: Playable> Session<G> {
    /// For an onlooker.
    pub(crate) fn watching(record: Record<G>) -> Self {
        Self::at_end_of(record, Sources::elsewhere())
    }

    /// At the summary, if the last step led to one.
    pub(crate) fn at_end_of(record: Record<G>, sources: Sources<G>) -> Self {
        let mut effects = Vec::new();
        if let Some((mut before, step)) = record.history().last() {
            _ = before.play(step, &mut effects);
        }
        let at_summary = effects.into_iter().any(G::pauses_after)
            && !matches!(record.state().next(), Next::Over(_));
        Self::new(record, sources, at_summary)
    }

    pub(super) fn is_watched(&self) -> bool {
        matches!(self.sources.chance, Chance::Elsewhere)
            && self.sources.actors.iter().all(|&actor| actor == Actor::Elsewhere)
    }

    pub(super) fn hand_in(&mut self, steps: Vec<Step<G>>) {
        // An onlooker who asks for more has seen enough of what came before.
        while self.is_watched() && !steps.is_empty() && self.playback.stage != Stage::CaughtUp {
            self.playback.advance();
        }
        for step in steps {
            if self.cue_ahead() != Cue::Elsewhere || !self.play(step) {
                break;
            }
        }
    }

    /// An onlooker has no way to dismiss the last summary, which hides the result.
    pub(super) fn pass_last_summary(&mut self) {
        if self.is_watched() && self.is_at_summary() && self.cue_ahead() == Cue::Over {
            self.playback.advance();
        }
    }
}
