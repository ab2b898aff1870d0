//! What the games share: the game in play, and the frame, prompt, log and menu round a board.

pub(crate) mod coach;
mod driver;
mod flight;
mod frame;
mod game;
mod keys;
mod log;
mod menu;
pub(crate) mod new_game;
mod onlooker;
mod playback;
mod posed;
mod prompt;
mod roster;
mod script;
mod session;
mod sharing;
mod telling;
#[cfg(test)]
pub(crate) mod tests;
mod view;

use std::rc::Rc;

pub(crate) use flight::Flight;
pub(crate) use frame::Frame;
pub(crate) use game::{Beat, Move, Scene, TableGame};
pub(crate) use log::{LogLine, log_list};
pub(crate) use menu::{controller_toggle, seat_row, strength_list};
pub(crate) use onlooker::{Onlooker, look};
pub(crate) use posed::pose;
pub(crate) use prompt::{Choice, Prompt, once};
pub(crate) use roster::{Roster, default_name};
pub(crate) use script::{Demand, Guidance, Script, rehearse};
pub(crate) use session::{Command, Control, Cue, Session};
use tidetable_rules::Record;
use tidetable_rules::record::Packed;
pub(crate) use view::{Common, Panel, View};
use yew::prelude::*;

use crate::app::Shell;
use crate::screens::tutorial;
use crate::store::saves::{self, Save, Slot, Status};
use crate::{platform, ui};

/// As many lines as the tallest rail shows.
const RECENT_LINES: usize = 16;

/// Someone who has made this many moves has declined the tutorial.
const OFFER_MOVES: usize = 4;

/// The table for a saved game, or why it cannot be played.
pub(crate) fn open<G: TableGame>(shell: Shell, slot: &Slot, save: &Save) -> Html {
    match Record::<G>::unpack(&save.game) {
        Ok(record) => {
            let at_summary = save.summary.status == Status::Paused;
            let key = saves::opening().to_string();
            let purpose = Purpose::Play { slot: slot.clone(), at_summary };
            html! { <Table<G> {key} {shell} {record} {purpose} /> }
        }
        Err(problem) => ui::problem(t!("save-problem"), saves::explain(problem)),
    }
}

/// What a table is there for.
#[derive(PartialEq)]
enum Purpose<G: TableGame> {
    Play {
        slot: Slot,
        at_summary: bool,
    },
    /// With all of the game that the onlooker is stepping through.
    Watch(Onlooker, Packed),
    /// Takes the step codes of the reader's answer.
    Puzzle(Callback<Vec<u8>>),
    Tutorial(Script<G>),
}

#[derive(PartialEq, Properties)]
struct TableProps<G: TableGame> {
    shell: Shell,
    /// As it was when the table opened, or as far as an onlooker has come.
    record: Record<G>,
    purpose: Purpose<G>,
}

#[component]
fn Table<G: TableGame>(TableProps { shell, record, purpose }: &TableProps<G>) -> Html {
    let session = use_reducer(|| match purpose {
        Purpose::Play { at_summary, .. } => Session::new(record.clone(), *at_summary),
        Purpose::Watch(..) => Session::watching(record.clone()),
        Purpose::Puzzle(_) => Session::new(record.clone(), false),
        Purpose::Tutorial(script) => Session::scripted(record.clone(), script.steps.clone()),
    });
    let slot = if let Purpose::Play { slot, .. } = purpose { Some(slot) } else { None };
    let (onlooker, whole) = if let Purpose::Watch(onlooker, whole) = purpose {
        (Some(onlooker), Some(whole))
    } else {
        (None, None)
    };
    let panel = use_state(|| None);
    let dispatcher = session.dispatcher();
    let send =
        Callback::from(move |command| dispatcher.dispatch((command, platform::time::seconds())));
    let is_kept = driver::use_saving(&session, slot, shell.from_address);
    let pace = shell.settings.pace.unwrap_or_default();
    driver::use_driver(&session, &send, pace);
    onlooker::use_onlooker(&session, &send, record, onlooker, pace);

    let hint = coach::use_hint(&session, &send);
    let is_coached = slot.is_some();
    let send = match purpose {
        Purpose::Puzzle(answer) => {
            posed::intercept(&session, record.steps().len(), send, answer.clone())
        }
        _ => send,
    };
    let is_opening =
        slot.is_some() && session.game().progress().0 == 1 && session.moves_made() < OFFER_MOVES;
    let offer = tutorial::use_offer(shell, G::KIND, is_opening);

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
        game: whole.cloned().unwrap_or_else(|| session.record().pack()),
        cue: session.cue(),
        steps: session.steps(),
        beat: session.playback.beat,
        log,
        can_undo: session.can_undo() && (is_coached || session.steps() > record.steps().len()),
        is_kept,
        is_seeded: header.seed.is_some(),
        default_bot: G::DEFAULT_BOT,
        strengths: G::STRENGTHS,
        onlooker: onlooker.cloned(),
        is_puzzle: matches!(purpose, Purpose::Puzzle(_)),
        hint: if is_coached { hint } else { Default::default() },
        odds_seats: is_coached.then(|| coach::odds_seats(G::KIND, header)),
        rules: session.game().rules(),
        guidance: None,
        offer,
        panel: *panel,
        open: Callback::from(move |opened| panel.set(opened)),
        control: send.reform(Command::Control),
    };
    telling::use_telling(&session, &common);
    let mut view = View { session, common, send };
    if let Purpose::Tutorial(script) = purpose {
        view.common.guidance = Some(script.guide.emit(view.clone()));
    }
    G::screen(view)
}
