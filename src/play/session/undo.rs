//! Taking a choice back. Past chance, that is a takeback: what was seen will come out again.
//! At a real table it only mends a slip.

use std::ops::Range;

use tidetable_rules::record::StepCode;
use tidetable_rules::{Next, Step};

use super::Session;
use crate::play::Playable;
use crate::play::playback::Playback;
use crate::play::sources::Actor;
use crate::store::saves::Seen;

impl<G: Playable> Session<G> {
    pub(crate) fn can_undo(&self) -> bool {
        self.undo_length().is_some()
    }

    pub(super) fn undo(&mut self) {
        let Some(length) = self.undo_length() else { return };
        let outcomes = self.record.history().skip(length).filter_map(|(before, step)| match step {
            Step::Outcome(outcome) => Some(Seen { roller: before.roller(), code: outcome.code() }),
            Step::Action(_) => None,
        });
        let seen: Vec<_> = outcomes.collect();
        if !seen.is_empty() && !self.is_by_hand() {
            self.memory.seen.splice(..0, seen);
            self.memory.takebacks = self.memory.takebacks.saturating_add(1);
            self.record.edit_header(|header| header.hints_used = true);
        }
        self.record.truncate(length);
        self.memory.presses.retain(|press| press.start < length);
        self.memory.orders = Default::default();
        self.playback = Playback::new(&self.record, false);
        (self.is_roll_released, self.is_hurrying) = (false, false);
    }

    /// Notes the steps since `at` as one press. Those before the last chance are now out of reach.
    pub(super) fn note_press(&mut self, at: usize) {
        let settled = self.settled(at);
        self.memory.presses.retain(|press| press.start >= settled);
        self.memory.presses.push(at..self.steps());
    }

    /// The outcome that is due again, if one that was taken back is possible here. A seat's own
    /// rolls keep their order, whatever the others now do.
    pub(super) fn seen_again(&mut self) -> Option<Step<G>> {
        let game = self.record.state();
        let again = |seen: &Seen| {
            let mut outcomes = game.outcomes().map(|(outcome, _)| outcome);
            outcomes.find(|outcome| seen.roller == game.roller() && outcome.code() == seen.code)
        };
        let mut seen = self.memory.seen.iter().enumerate();
        let (place, outcome) = seen.find_map(|(place, seen)| Some((place, again(seen)?)))?;
        self.memory.seen.remove(place);
        Some(Step::Outcome(outcome))
    }

    /// The record's length after an undo.
    pub(super) fn undo_length(&self) -> Option<usize> {
        let presses = &self.memory.presses;
        let is_own = |press: &&Range<usize>| {
            self.is_person(self.record.replay(press.start, &mut ()).progress().1)
        };
        let length = match self.open_choice() {
            _ if self.sources.script.is_some() => None,
            Some(choice) => {
                Some(presses.iter().find(|it| it.contains(&choice)).map_or(choice, |it| it.start))
            }
            None if self.is_by_hand() => self.settled(self.steps()).checked_sub(1),
            None if self.sources.is_local(self.game()) => {
                presses.last().filter(is_own).map(|press| press.start)
            }
            None => None,
        };
        length.filter(|&length| length >= self.claim.received || self.is_by_hand())
    }

    /// How many of the first `length` steps end with the last chance among them.
    fn settled(&self, length: usize) -> usize {
        let mut steps = self.record.steps().iter().take(length);
        steps.rposition(|step| matches!(step, Step::Outcome(_))).map_or(0, |last| last + 1)
    }

    /// How many steps come before a person's latest real choice, if no chance has followed it, and
    /// nothing that was played elsewhere.
    fn open_choice(&self) -> Option<usize> {
        for at in (self.settled(self.steps())..self.steps()).rev() {
            let before = self.record.replay(at, &mut ());
            let Next::Choice(seat) = before.next() else { continue };
            match self.sources.actor(seat) {
                Actor::Person if before.unasked(None).is_none() => return Some(at),
                Actor::Elsewhere => break,
                _ => {}
            }
        }
        None
    }
}
