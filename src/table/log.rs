//! The game so far, in words.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::{Roster, TableGame};
use crate::play::Session;
use crate::ui::memo;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogLine {
    /// Whose line it is.
    pub(crate) seat: Option<Seat>,
    pub(crate) text: String,
    pub(crate) is_heading: bool,
}

impl LogLine {
    pub(crate) fn of(seat: Seat, text: String) -> Self {
        Self { seat: Some(seat), text, is_heading: false }
    }

    pub(crate) fn heading(text: String) -> Self {
        Self { seat: None, text, is_heading: true }
    }

    /// Something that happened, and that nobody did.
    pub(crate) fn event(text: String) -> Self {
        Self { seat: None, text, is_heading: false }
    }
}

/// Lines with the number of the effect that each tells of, newest first.
pub(crate) type Log = Vec<(usize, LogLine)>;

/// Words each effect once, however often the table is drawn.
pub(super) struct Narrator<G: TableGame> {
    /// By their numbers, the effects that have been worded.
    told: Vec<Option<(G::Effect, Option<LogLine>)>>,
}

impl<G: TableGame> Narrator<G> {
    pub(super) fn new() -> Self {
        Self { told: Vec::new() }
    }

    pub(super) fn latest(&mut self, lines: usize, session: &Session<G>, roster: &Roster) -> Log {
        self.told.resize(session.shown().len(), None);
        let effects = session.shown().iter().zip(&mut self.told).enumerate().rev();
        let worded = effects.filter_map(|(number, (&effect, told))| {
            // After an undo, another effect may have the number.
            told.take_if(|(known, _)| *known != effect);
            let word = || (effect, session.game().narrate(effect, roster));
            Some((number, told.get_or_insert_with(word).1.clone()?))
        });
        worded.take(lines).collect()
    }
}

pub(crate) fn log_list<'a>(
    lines: impl Iterator<Item = &'a (usize, LogLine)>,
    roster: &Roster,
) -> Html {
    let line = |(number, line): &(usize, LogLine)| {
        html! { <key={*number}>{ memo((line.clone(), roster.clone()), item) }</> }
    };
    html! { <ol class="log">{ for lines.map(line) }</ol> }
}

fn item((LogLine { seat, text, is_heading }, roster): &(LogLine, Roster)) -> Html {
    html! {
        <li class={classes!(is_heading.then_some("heading"))}>
            { seat.map(|seat| roster.badge(seat)) }
            <span>{ text }</span>
        </li>
    }
}
