//! A tutorial's session, in which only the script's steps can be played.

use std::rc::Rc;

use tidetable_rules::{Record, Step};

use super::{Mode, Session};
use crate::table::{Move, TableGame};

impl<G: TableGame> Session<G> {
    pub(crate) fn scripted(record: Record<G>, steps: Rc<[Step<G>]>) -> Self {
        Self { mode: Mode::Scripted { steps, has_strayed: false }, ..Self::at_rest(record, false) }
    }

    /// Whether a person's last move was refused for not being in the script.
    pub(crate) fn has_strayed(&self) -> bool {
        matches!(self.mode, Mode::Scripted { has_strayed: true, .. })
    }

    pub(super) fn scripted_step(&self) -> Option<Step<G>> {
        let Mode::Scripted { steps, .. } = &self.mode else { return None };
        steps.get(self.steps()).copied()
    }

    /// Whether this move leaves the script, which is remembered.
    pub(super) fn strays(&mut self, play: &Move<G>) -> bool {
        let mut actions = play.actions.iter().zip(self.steps()..);
        if let Mode::Scripted { steps, has_strayed } = &mut self.mode {
            *has_strayed =
                actions.any(|(&action, at)| steps.get(at) != Some(&Step::Action(action)));
        }
        self.has_strayed()
    }
}
