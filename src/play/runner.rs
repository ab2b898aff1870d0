//! Keeps a session going: saves each change, and brings it timers, chance and bots' replies.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use tidetable_rules::record::Packed;

use super::jobs::{self, Plan, Ticket};
use super::{Command, Control, Cue, Playable, Session};
use crate::platform::time::{self, Timeout};
use crate::store::saves::{self, Notes, Save, Slot};
use crate::store::settings::{Pace, Settings};

/// How long a game that was read in motion waits for the last steps of a tab that was playing it.
const HANDOVER_MILLIS: u32 = 400;

/// What a runner is told by whoever shows its game.
#[derive(Clone, Default, PartialEq)]
pub(crate) struct Surroundings {
    /// Where the game is saved, if it is.
    pub(crate) slot: Option<Slot>,
    /// What is saved with it.
    pub(crate) settings: Settings,
    pub(crate) pace: Pace,
}

/// All that there is to draw.
#[derive(Clone)]
pub(crate) struct Snapshot<G: Playable> {
    pub(crate) session: Rc<Session<G>>,
    /// False while the game is only in memory.
    pub(crate) is_kept: bool,
}

/// Sends on what a session has gained, and brings it what has come from other devices.
#[derive(Clone)]
pub(crate) struct Tie<G: Playable>(pub(super) Rc<Exchange<G>>);

type Exchange<G> = dyn Fn(&mut Session<G>);

impl<G: Playable> PartialEq for Tie<G> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// What the session will be told once a wait is over.
#[derive(Clone, Copy, PartialEq)]
enum Alarm {
    EndBeat { beat: u32, millis: u32 },
    Draw { at: usize },
}

/// Everything stops when it is dropped.
pub(crate) struct Runner<G: Playable>(Rc<RefCell<Running<G>>>);

struct Running<G: Playable> {
    this: Weak<RefCell<Self>>,
    snapshot: Snapshot<G>,
    /// `None` until it is started.
    surroundings: Option<Surroundings>,
    notes: Notes,
    tie: Option<Tie<G>>,
    saved: Option<Save>,
    /// While it is set, nothing is played or saved.
    handover: Option<Timeout>,
    timer: Option<(Alarm, Timeout)>,
    /// The record that a bot is thinking about.
    thinking: Option<(Packed, Ticket)>,
    changed: Rc<dyn Fn()>,
}

impl<G: Playable> Runner<G> {
    /// `changed` is called whenever there is a new snapshot, which by then has been saved.
    pub(crate) fn new(session: Session<G>, notes: Notes, changed: impl Fn() + 'static) -> Self {
        Self(Rc::new_cyclic(|this| {
            RefCell::new(Running {
                this: this.clone(),
                snapshot: Snapshot {
                    session: Rc::new(
                        session.claiming(notes.claim).remembering(notes.memory.clone()),
                    ),
                    is_kept: true,
                },
                surroundings: None,
                notes,
                tie: None,
                saved: None,
                handover: None,
                timer: None,
                thinking: None,
                changed: Rc::new(changed),
            })
        }))
    }

    pub(crate) fn snapshot(&self) -> Snapshot<G> {
        self.0.borrow().snapshot.clone()
    }

    /// Starts it, or changes what it was started with.
    pub(crate) fn run_in(&self, surroundings: Surroundings) {
        Running::update(&self.0, |running| {
            if running.surroundings.is_none() && surroundings.slot.is_some() {
                running.await_handover();
            }
            running.surroundings = Some(surroundings);
        });
    }

    /// Ties it to a room, unless it is already, and takes in what is new there.
    pub(crate) fn keep_up(&self, tie: &Tie<G>) {
        Running::update(&self.0, |running| _ = running.tie.get_or_insert_with(|| tie.clone()));
    }

    /// Takes commands for as long as the runner lives.
    pub(crate) fn sender(&self) -> impl Fn(Command<G>) + use<G> {
        self.0.borrow().sender()
    }
}

impl<G: Playable> Running<G> {
    fn sender(&self) -> impl Fn(Command<G>) + use<G> {
        let this = self.this.clone();
        move |command| {
            if let Some(this) = this.upgrade() {
                Self::update(&this, |running| running.apply(command));
            }
        }
    }

    /// The one way in, so that nothing is drawn that has not been saved.
    fn update(this: &RefCell<Self>, change: impl FnOnce(&mut Self)) {
        let changed = {
            let mut running = this.borrow_mut();
            change(&mut running);
            if let Some(Tie(exchange)) = running.tie.clone() {
                exchange(Rc::make_mut(&mut running.snapshot.session));
            }
            if let Some(surroundings) = running.surroundings.clone()
                && running.handover.is_none()
            {
                let record = running.snapshot.session.record().pack();
                running.save(&record, &surroundings);
                running.set_timer(surroundings.pace);
                running.ask_bot(record);
            }
            Rc::clone(&running.changed)
        };
        changed();
    }

    fn await_handover(&mut self) {
        let (session, send) = (&self.snapshot.session, self.sender());
        self.handover = (session.cue().is_busy() && session.was_begun())
            .then(|| Timeout::new(HANDOVER_MILLIS, move || send(Command::Control(Control::Skip))));
    }

    fn apply(&mut self, command: Command<G>) {
        self.handover = None;
        let session = Rc::make_mut(&mut self.snapshot.session);
        let before = session.steps();
        session.apply(command);
        if session.steps() != before {
            session.date(time::seconds());
        }
    }

    fn save(&mut self, record: &Packed, Surroundings { slot, settings, .. }: &Surroundings) {
        let Some(slot) = slot else { return };
        let summary = self.snapshot.session.summary();
        let has_moved = self.saved.as_ref().is_some_and(|saved| saved.game.steps != record.steps);
        if has_moved && slot.is_readers() {
            self.notes.bring_to_front();
        }
        let mut notes = self.notes.clone();
        notes.memory.clone_from(self.snapshot.session.memory());
        notes.claim = self.snapshot.session.claim();
        let save = Save { summary, settings: *settings, game: record.clone(), notes };
        if self.saved.as_ref() != Some(&save) || !self.snapshot.is_kept {
            self.snapshot.is_kept = saves::update(slot, &save);
            self.saved = Some(save);
        }
    }

    fn set_timer(&mut self, pace: Pace) {
        let session = &self.snapshot.session;
        let alarm = match session.hold() {
            Some(millis) => {
                Some(Alarm::EndBeat { beat: session.beat(), millis: pace.scale(millis) })
            }
            None => (session.cue() == Cue::Draw).then(|| Alarm::Draw { at: session.steps() }),
        };
        if alarm == self.timer.as_ref().map(|&(alarm, _)| alarm) {
            return;
        }
        let send = self.sender();
        self.timer = alarm.map(|alarm| {
            let (millis, command) = match alarm {
                Alarm::EndBeat { millis: 0, .. } => (0, Command::Control(Control::Skip)),
                Alarm::EndBeat { beat, millis } => {
                    (millis, Command::Control(Control::EndBeat(beat)))
                }
                Alarm::Draw { at } => (0, Command::Draw { at }),
            };
            (alarm, Timeout::new(millis, move || send(command)))
        });
    }

    fn ask_bot(&mut self, record: Packed) {
        let session = &self.snapshot.session;
        let Some(Cue::Bot(strength)) = session.cue_to_come() else {
            self.thinking = None;
            return;
        };
        if self.thinking.as_ref().is_none_or(|(asked, _)| *asked != record) {
            let (send, at) = (self.sender(), session.steps());
            let plan = Plan::new(session.record(), strength).steady_if(session.is_dealt());
            let ticket = jobs::ask(plan, move |actions| {
                send(Command::Bot { at, actions: actions.0 });
            });
            self.thinking = Some((record, ticket));
        }
    }
}
