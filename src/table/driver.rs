//! Everything that moves a game on without a person: timers, dice and bots. And saving it.

use yew::prelude::*;

use super::playback::Stage;
use super::{Command, Control, Cue, Session, TableGame};
use crate::platform;
use crate::platform::time::Timeout;
use crate::play::jobs;
use crate::store::saves::{self, Save, Slot};
use crate::store::settings::{Pace, Settings};

#[hook]
pub(super) fn use_driver<G: TableGame>(
    session: &UseReducerHandle<Session<G>>,
    send: &Callback<Command<G>>,
    pace: Pace,
) {
    let at = session.steps();
    let hold = match session.playback.stage {
        Stage::Holding(millis) => Some((session.playback.beat, pace.scale(millis))),
        Stage::Paused | Stage::CaughtUp => None,
    };
    let rolls_at = (session.cue() == Cue::Chance).then_some(at);
    let timed = send.clone();
    use_effect_with((hold, rolls_at), move |&(hold, rolls_at)| {
        let due = match (hold, rolls_at) {
            (Some((_, 0)), _) => Some((0, Command::Control(Control::Skip))),
            (Some((beat, millis)), _) => Some((millis, Command::Control(Control::EndBeat(beat)))),
            (None, Some(at)) => Some((0, Command::Chance { at, bits: platform::random() })),
            (None, None) => None,
        };
        let timer = due.map(|(millis, command)| Timeout::new(millis, move || timed.emit(command)));
        || drop(timer)
    });

    // A bot thinks while the scene catches up, but does not play on behind a summary.
    let is_thinking = session.cue_ahead() == Cue::Bot && !session.playback.owes_summary();
    let (session, send) = (session.clone(), send.clone());
    use_effect_with(is_thinking.then_some(session.revision), move |revision| {
        let reply = move |actions| send.emit(Command::Bot { at, actions });
        let ticket = revision.map(|_| jobs::plan(session.record(), reply));
        || drop(ticket)
    });
}

/// Saves each change before it is drawn. False while the game is only in memory.
#[hook]
pub(super) fn use_saving<G: TableGame>(
    session: &UseReducerHandle<Session<G>>,
    slot: Option<&Slot>,
    settings: Settings,
) -> bool {
    // Not an effect: a busy Yew may put that off until the roll has been painted.
    *use_memo((session.revision, settings), |_| {
        slot.is_none_or(|slot| {
            let save = Save { summary: session.summary(), settings, game: session.record().pack() };
            saves::update(slot, &save)
        })
    })
}
