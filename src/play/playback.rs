//! The scene, and the queue of effects that it has yet to show. It never holds the truth.

use tidetable_rules::Record;

use super::{Beat, Playable};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    /// Showing a beat for this many milliseconds at the normal pace.
    Holding(u32),
    /// At a summary, until it is dismissed.
    Paused,
    CaughtUp,
}

#[derive(Clone)]
pub(super) struct Playback<G: Playable> {
    pub(super) scene: G::Scene,
    pub(super) stage: Stage,
    /// Counts the beats, so that a timer set for an earlier one is known to be late.
    pub(super) beat: u32,
    effects: Vec<G::Effect>,
    shown: usize,
}

impl<G: Playable> Playback<G> {
    /// Caught up with the record, or stopped at its last summary.
    pub(super) fn new(record: &Record<G>, at_summary: bool) -> Self {
        let mut effects = Vec::new();
        record.replay(record.steps().len(), &mut effects);
        let summary =
            effects.iter().rposition(|&effect| G::pauses_after(effect)).filter(|_| at_summary);
        let (shown, stage) = match summary {
            Some(index) => (index + 1, Stage::Paused),
            None => (effects.len(), Stage::CaughtUp),
        };
        let mut scene = record.start().scene();
        for &effect in effects.iter().take(shown) {
            while let Beat::Partway(_) = G::show(&mut scene, effect) {}
        }
        Self { scene, stage, beat: 0, effects, shown }
    }

    pub(super) fn shown(&self) -> &[G::Effect] {
        &self.effects[..self.shown]
    }

    /// Whether a summary is on screen or on its way.
    pub(super) fn owes_summary(&self) -> bool {
        self.stage == Stage::Paused
            || self.effects[self.shown..].iter().any(|&effect| G::pauses_after(effect))
    }

    pub(super) fn enqueue(&mut self, effects: Vec<G::Effect>) {
        self.effects.extend(effects);
        if self.stage == Stage::CaughtUp {
            self.advance();
        }
    }

    /// Goes on to the next beat that takes any time, or past a summary.
    pub(super) fn advance(&mut self) {
        self.beat += 1;
        self.stage = loop {
            let Some(&effect) = self.effects.get(self.shown) else { break Stage::CaughtUp };
            let beat = G::show(&mut self.scene, effect);
            if let Beat::Done(_) = beat {
                self.shown += 1;
                if G::pauses_after(effect) {
                    break Stage::Paused;
                }
            }
            if let Beat::Partway(millis @ 1..) | Beat::Done(millis @ 1..) = beat {
                break Stage::Holding(millis);
            }
        };
    }

    /// Shows everything that is queued, as far as a summary.
    pub(super) fn skip(&mut self) {
        while let Stage::Holding(_) = self.stage {
            self.advance();
        }
    }
}
