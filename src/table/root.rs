//! The component that owns a table's session.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::view::use_view;
use super::{Duplicate, Onlooker, Remote, Script, Shell, TableGame};
use super::{announce, duplicate, onlooker, puzzle};
use crate::platform;
use crate::play::{Runner, Session, Sources, Surroundings};
use crate::store::saves::{self, Notes, Save, Slot, Status};

/// The table for a saved game.
pub(crate) fn played<G: TableGame>(
    shell: Shell,
    record: Record<G>,
    slot: Slot,
    save: &Save,
    duplicate: Option<Rc<Duplicate<G>>>,
) -> Html {
    let (key, at_summary) = (saves::opening().to_string(), save.summary.status == Status::Paused);
    let purpose = Purpose::Play { slot, at_summary, notes: save.notes.clone(), duplicate };
    let record = Rc::new(record);
    html! { <Table<G> {key} {shell} {record} {purpose} /> }
}

/// What a table is there for.
#[derive(Clone, PartialEq)]
pub(super) enum Purpose<G: TableGame> {
    Play {
        slot: Slot,
        /// Opens it at a summary that was not dismissed.
        at_summary: bool,
        notes: Notes,
        duplicate: Option<Rc<Duplicate<G>>>,
    },
    Online(Remote<G>),
    Watch(Onlooker),
    /// Takes the reader's answer to the choice that is due after `from` steps.
    Puzzle {
        from: usize,
        answer: Callback<Vec<G::Action>>,
        ends_answer: Callback<G::Action, bool>,
    },
    Tutorial(Script<G>),
}

impl<G: TableGame> Purpose<G> {
    fn session(&self, record: &Record<G>) -> Session<G> {
        let (mut record, header) = (record.clone(), record.header());
        let local = Sources::local(header, platform::random);
        match self {
            &Self::Play { at_summary, duplicate: Some(ref duplicate), .. } => {
                let dealt = Sources::dealt(header, duplicate.dealer.clone());
                Session::new(record, dealt, at_summary).dealt_in()
            }
            &Self::Play { at_summary, .. } => Session::new(record, local, at_summary).dealt_in(),
            Self::Online(_) => Session::new(record, Sources::online(), false),
            Self::Puzzle { .. } => Session::new(record, local, false),
            Self::Tutorial(script) => {
                Session::at_end_of(record, Sources::scripted(header, script.steps.clone()))
            }
            Self::Watch(onlooker) => {
                record.truncate(onlooker.at);
                Session::watching(record)
            }
        }
    }

    pub(super) fn notes(&self) -> Notes {
        if let Self::Play { notes, .. } = self { notes.clone() } else { Notes::default() }
    }

    pub(super) fn remote(&self) -> Option<&Remote<G>> {
        if let Self::Online(remote) = self { Some(remote) } else { None }
    }

    /// Whether some of its seats may be the reader's own.
    pub(super) fn has_own_seats(&self) -> bool {
        matches!(self, Self::Play { .. } | Self::Online(_))
    }

    pub(super) fn slot(&self) -> Option<&Slot> {
        if let Self::Play { slot, .. } = self { Some(slot) } else { None }
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct TableProps<G: TableGame> {
    pub(super) shell: Shell,
    /// As it was when the table opened. An onlooker is shown only a part of it.
    pub(super) record: Rc<Record<G>>,
    pub(super) purpose: Purpose<G>,
}

#[component]
pub(super) fn Table<G: TableGame>(props: &TableProps<G>) -> Html {
    let TableProps { shell, record, purpose } = props;
    let redraw = use_force_update();
    let runner = use_memo((), |()| {
        Runner::new(purpose.session(record), purpose.notes(), move || redraw.force_update())
    });
    let surroundings = Surroundings {
        slot: purpose.slot().cloned(),
        settings: shell.from_address,
        pace: shell.settings.pace.unwrap_or_default(),
    };
    use_effect_with(surroundings, {
        let runner = Rc::clone(&runner);
        move |surroundings| {
            let surroundings = surroundings.clone();
            runner.run_in(surroundings.clone());
            // Another tab may make room for a game that is only in memory.
            let listeners = saves::on_change(move || {
                if !runner.snapshot().is_kept {
                    runner.run_in(surroundings.clone());
                }
            });
            || drop(listeners)
        }
    });
    use_effect_with(purpose.remote().map(|remote| remote.tie.clone()), {
        let runner = Rc::clone(&runner);
        move |tie| tie.iter().for_each(|tie| runner.keep_up(tie))
    });

    let (snapshot, send) = (runner.snapshot(), Callback::from(runner.sender()));
    let send = puzzle::intercept(purpose, &snapshot.session, send);
    let view = use_view(props, snapshot, send);
    onlooker::use_following(&view, record);
    duplicate::use_reporting(&view);
    announce::use_announcing(&view);
    G::screen(view)
}
