//! Taking a choice back.

use tidetable_rules::{Next, Seat, Step};

use super::Session;
use crate::play::Playable;
use crate::play::playback::Playback;

impl<G: Playable> Session<G> {
    pub(crate) fn can_undo(&self) -> bool {
        self.sources.script.is_none() && self.open_choice().is_some()
    }

    pub(super) fn undo(&mut self) {
        let Some(choice) = self.open_choice().filter(|_| self.can_undo()) else { return };
        let length =
            self.taps.iter().find(|tap| tap.contains(&choice)).map_or(choice, |tap| tap.start);
        self.record.truncate(length);
        self.taps.retain(|tap| tap.start < length);
        self.playback = Playback::new(&self.record, false);
        self.orders = [None; Seat::MAX];
        (self.is_roll_released, self.is_hurrying) = (false, false);
    }

    /// How many steps come before a person's latest real choice, if no chance has followed it.
    fn open_choice(&self) -> Option<usize> {
        let steps = self.record.steps();
        let is_action = |step: &&Step<G>| matches!(step, Step::Action(_));
        let open = steps.iter().rev().take_while(is_action).count();
        let was_asked = |&at: &usize| {
            let before = self.record.replay(at, &mut ());
            matches!(before.next(), Next::Choice(seat) if self.is_person(seat))
                && before.unasked(None).is_none()
        };
        (steps.len() - open..steps.len()).rev().find(was_asked)
    }
}
