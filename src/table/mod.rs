//! What the games share: the game in play, and the frame, prompt, log and menu round a board.

mod driver;
mod flight;
mod frame;
mod game;
mod log;
mod menu;
pub(crate) mod new_game;
mod playback;
mod prompt;
mod roster;
mod session;
#[cfg(test)]
pub(crate) mod tests;
mod view;

use std::rc::Rc;

pub(crate) use flight::Flight;
pub(crate) use frame::Frame;
pub(crate) use game::{Beat, Move, Scene, TableGame};
pub(crate) use log::{LogLine, log_list};
pub(crate) use menu::{controller_toggle, strength_list};
pub(crate) use prompt::{Choice, Prompt, once};
pub(crate) use roster::{Roster, default_name};
pub(crate) use session::{Command, Control, Cue, Session};
use tidetable_rules::Record;
pub(crate) use view::{Common, Panel, View};
use yew::prelude::*;

use crate::app::Shell;
use crate::saves::{self, Save, Slot, Status};
use crate::{platform, ui};

/// As many lines as the tallest rail shows.
const RECENT_LINES: usize = 16;

/// The table for a saved game, or why it cannot be played.
pub(crate) fn open<G: TableGame>(shell: Shell, slot: &Slot, save: &Save) -> Html {
    match Record::<G>::unpack(&save.game) {
        Ok(record) => {
            let at_summary = save.summary.status == Status::Paused;
            let key = record.header().id.to_string();
            html! { <Table<G> {key} {shell} slot={slot.clone()} {record} {at_summary} /> }
        }
        Err(problem) => ui::problem(t!("save-problem"), saves::explain(problem)),
    }
}

#[derive(PartialEq, Properties)]
struct TableProps<G: TableGame> {
    shell: Shell,
    slot: Slot,
    /// As it was when the table opened.
    record: Record<G>,
    at_summary: bool,
}

#[component]
fn Table<G: TableGame>(TableProps { shell, slot, record, at_summary }: &TableProps<G>) -> Html {
    let session = use_reducer(|| Session::new(record.clone(), *at_summary));
    let panel = use_state(|| None);
    let dispatcher = session.dispatcher();
    let send =
        Callback::from(move |command| dispatcher.dispatch((command, platform::time::seconds())));
    let is_kept = driver::use_saving(&session, slot, shell.from_address);
    driver::use_driver(&session, &send, shell.settings.pace.unwrap_or_default());

    let header = session.record().header();
    let roster = Roster::new(&header.players);
    let effects = session.playback.shown().iter().enumerate().rev();
    let lines =
        effects.filter_map(|(number, &effect)| Some((number, G::narrate(effect, &roster)?)));
    let log = Rc::new(
        lines.take(if *panel == Some(Panel::Log) { usize::MAX } else { RECENT_LINES }).collect(),
    );
    let common = Common {
        shell: shell.clone(),
        roster,
        cue: session.cue(),
        steps: session.steps(),
        beat: session.playback.beat,
        log,
        can_undo: session.can_undo(),
        is_kept,
        is_seeded: header.seed.is_some(),
        default_bot: G::DEFAULT_BOT,
        strengths: G::STRENGTHS,
        panel: *panel,
        open: Callback::from(move |opened| panel.set(opened)),
        control: send.reform(Command::Control),
    };
    G::screen(View { session, common, send })
}
