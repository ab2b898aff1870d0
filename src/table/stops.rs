//! The positions of a record that are worth stopping at.

use std::rc::Rc;

use tidetable_rules::{Next, Record};
use yew::prelude::*;

use super::{Roster, TableGame};
use crate::platform::input;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stops {
    /// Counts of steps, rising: both ends, every choice, and wherever the log has a new line.
    positions: Rc<[usize]>,
    pub(crate) is_finished: bool,
}

impl Stops {
    pub(crate) fn of<G: TableGame>(record: &Record<G>) -> Self {
        let roster = Roster::new(&record.header().players);
        let mut game = record.start().clone();
        let mut positions = vec![0];
        for (&step, count) in record.steps().iter().zip(1..) {
            let mut effects = Vec::new();
            _ = game.play(step, &mut effects);
            if game.next() != Next::Chance
                || count == record.steps().len()
                || effects.iter().any(|&effect| game.narrate(effect, &roster).is_some())
            {
                positions.push(count);
            }
        }
        Self { positions: positions.into(), is_finished: matches!(game.next(), Next::Over(_)) }
    }

    /// Only those in a range, with its ends and these others in it.
    pub(crate) fn within(&self, first: usize, last: usize, also: &[usize]) -> Self {
        let mut positions = [&self.positions[..], also, &[first, last]].concat();
        positions.retain(|stop| (first..=last).contains(stop));
        positions.sort_unstable();
        positions.dedup();
        Self { positions: positions.into(), ..*self }
    }

    pub(crate) fn before(&self, at: usize) -> Option<usize> {
        self.positions.iter().copied().rfind(|&stop| stop < at)
    }

    pub(crate) fn after(&self, at: usize) -> Option<usize> {
        self.positions.iter().copied().find(|&stop| stop > at)
    }

    fn place(&self, at: usize) -> usize {
        self.positions.partition_point(|&stop| stop < at)
    }

    fn last_place(&self) -> usize {
        self.positions.len() - 1
    }

    /// How far along the stops a position is, from 0 to 1.
    pub(crate) fn share(&self, at: usize) -> f32 {
        self.place(at) as f32 / self.last_place().max(1) as f32
    }

    pub(crate) fn at_share(&self, share: f32) -> usize {
        self.positions[(share.clamp(0.0, 1.0) * self.last_place() as f32).round() as usize]
    }

    /// The browser's own slider, which brings dragging, held keys and a screen reader's gestures.
    pub(crate) fn slider(&self, at: usize, label: String, jump: Callback<usize>) -> Html {
        let (place, last) = (self.place(at), self.last_place());
        let positions = self.positions.clone();
        let oninput = move |event: InputEvent| {
            let place = input::value(&event).parse().unwrap_or(place);
            jump.emit(positions.get(place).copied().unwrap_or(at));
        };
        html! {
            <input
                type="range"
                max={last.to_string()}
                value={place.to_string()}
                aria-label={label}
                aria-valuetext={t!("replay-place", place = place, last = last)}
                {oninput}
            />
        }
    }
}
