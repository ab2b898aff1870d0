//! The game so far, in words.

use tidetable_rules::Seat;
use yew::prelude::*;

use super::Roster;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LogLine {
    /// Whose line it is. One that is nobody's is a heading.
    pub(crate) seat: Option<Seat>,
    pub(crate) text: String,
}

/// Lines with the number of the effect that each tells of, newest first.
pub(crate) type Log = Vec<(usize, LogLine)>;

pub(crate) fn log_list<'a>(
    lines: impl Iterator<Item = &'a (usize, LogLine)>,
    roster: &Roster,
) -> Html {
    let line = |(number, LogLine { seat, text }): &(usize, LogLine)| {
        html! {
            <li key={*number} class={classes!(seat.is_none().then_some("heading"))}>
                {seat.map(|seat| roster.badge(seat))}<span>{text}</span>
            </li>
        }
    };
    html! { <ol class="log">{for lines.map(line)}</ol> }
}
