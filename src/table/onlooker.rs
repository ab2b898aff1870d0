//! The table as a replay and a review use it: to be looked at, and not played.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::root::{Purpose, Table};
use super::{Shell, TableGame, View};
use crate::platform::time::Timeout;
use crate::play::Command;

/// How long a replay that plays by itself stays on a position, and on a summary.
const REST_MILLIS: u32 = 250;
const SUMMARY_MILLIS: u32 = 2500;

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Onlooker {
    /// How many of the record's steps are shown.
    pub(crate) at: usize,
    /// Whether the way there from the last position is acted out.
    pub(crate) is_animated: bool,
    /// Called once the position has been on show for a moment.
    pub(crate) on_rest: Option<Callback<()>>,
    /// What takes the place of the prompt's choices. Without it, only the board is drawn.
    pub(crate) transport: Option<Html>,
    /// What takes the place of Undo.
    pub(crate) tools: Html,
}

pub(crate) fn watched<G: TableGame>(
    shell: &Shell,
    record: &Rc<Record<G>>,
    onlooker: Onlooker,
) -> Html {
    let purpose = Purpose::Watch(onlooker);
    html! { <Table<G> shell={shell.clone()} record={record.clone()} {purpose} /> }
}

/// Keeps an onlooker's session at the place in `record` that they have asked for.
#[hook]
pub(super) fn use_following<G: TableGame>(view: &View<G>, record: &Rc<Record<G>>) {
    let (session, onlooker) = (&view.session, view.onlooker());
    let (at, is_animated) = (session.steps(), onlooker.is_some_and(|it| it.is_animated));
    let (record, send) = (record.clone(), view.send.clone());
    let wanted = onlooker.map(|onlooker| onlooker.at.min(record.steps().len()));
    use_effect_with(wanted.filter(|&to| to != at).map(|to| (at, to)), move |&way| {
        let Some((at, to)) = way else { return };
        send.emit(match record.steps().get(at..to).filter(|_| is_animated) {
            Some(steps) => Command::HandIn { at, steps: steps.to_vec() },
            None => {
                let mut record = Record::clone(&record);
                record.truncate(to);
                Command::Jump(record.into())
            }
        });
    });

    let rest = if session.is_at_summary() { SUMMARY_MILLIS } else { REST_MILLIS };
    let on_rest = onlooker.and_then(|onlooker| onlooker.on_rest.clone());
    let is_resting = on_rest.is_some() && session.hold().is_none() && wanted == Some(at);
    let rest = is_resting.then(|| view.shell.settings.pace.unwrap_or_default().scale(rest));
    use_effect_with((at, rest), move |&(_, rest)| {
        let timer =
            rest.zip(on_rest).map(|(millis, rested)| Timeout::new(millis, move || rested.emit(())));
        || drop(timer)
    });
}
