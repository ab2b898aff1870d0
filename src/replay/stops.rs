//! The positions of a record that are worth stopping at.

use std::rc::Rc;

use tidetable_rules::record::{Packed, Unreadable};
use tidetable_rules::{Next, Record};
use yew::prelude::*;

use crate::games::with_game;
use crate::platform::input;
use crate::table::{Roster, TableGame};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Stops {
    /// Counts of steps, rising: both ends, every choice, and wherever the log has a new line.
    positions: Rc<[usize]>,
    pub(crate) is_finished: bool,
}

impl Stops {
    pub(crate) fn of(game: &Packed) -> Result<Self, Unreadable> {
        with_game!(game.kind, G => Record::<G>::unpack(game).map(|record| Self::of_record(&record)))
    }

    fn of_record<G: TableGame>(record: &Record<G>) -> Self {
        let roster = Roster::new(&record.header().players);
        let mut game = record.start().clone();
        let mut positions = vec![0];
        for (&step, count) in record.steps().iter().zip(1..) {
            let mut effects = Vec::new();
            _ = game.play(step, &mut effects);
            if game.next() != Next::Chance
                || count == record.steps().len()
                || effects.iter().any(|&effect| G::narrate(effect, &roster).is_some())
            {
                positions.push(count);
            }
        }
        Self { positions: positions.into(), is_finished: matches!(game.next(), Next::Over(_)) }
    }

    pub(crate) fn before(&self, at: usize) -> Option<usize> {
        self.positions.iter().copied().rfind(|&stop| stop < at)
    }

    pub(crate) fn after(&self, at: usize) -> Option<usize> {
        self.positions.iter().copied().find(|&stop| stop > at)
    }

    /// The browser's own slider, which brings dragging, held keys and a screen reader's gestures.
    pub(crate) fn slider(&self, at: usize, label: String, jump: Callback<usize>) -> Html {
        let place = self.positions.iter().filter(|&&stop| stop < at).count();
        let last = self.positions.len() - 1;
        let positions = self.positions.clone();
        let oninput = move |event: InputEvent| {
            let place = input::value(&event).parse().unwrap_or(place);
            jump.emit(positions.get(place).copied().unwrap_or(at));
        };
        html! {
            <input type="range" max={last.to_string()} value={place.to_string()} aria-label={label}
                aria-valuetext={t!("replay-place", place = place, last = last)} {oninput} />
        }
    }
}
