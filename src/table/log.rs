//! The game so far, in words.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::Roster;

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

pub(crate) fn log_list<'a>(
    lines: impl Iterator<Item = &'a (usize, LogLine)>,
    roster: &Roster,
) -> Html {
    let line = |(number, LogLine { seat, text, is_heading }): &(usize, LogLine)| {
        html! {
            <li key={*number} class={classes!(is_heading.then_some("heading"))}>
                { seat.map(|seat| roster.badge(seat)) }
                <span>{ text }</span>
            </li>
        }
    };
    html! { <ol class="log">{ for lines.map(line) }</ol> }
}
