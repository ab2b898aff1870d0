//! What a game's screen draws from and acts through. Its parts take only the pieces that they need.

use std::cell::RefCell;
use std::rc::Rc;

use tidetable_rules::record::Packed;
use tidetable_rules::{Record, Seat, Step};
use yew::prelude::*;

use super::log::Narrator;
use super::root::{Purpose, TableProps};
use super::{Duplicate, Log, Onlooker, Remote, Roster, Shell, TableGame, Way, coach};
use crate::play::{Command, Control, Move, Order, Session, Snapshot};

/// As many lines as the tallest rail shows.
const RECENT_LINES: usize = 16;

/// What can be opened over the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Panel {
    Menu,
    Log,
    Rules,
    Keys,
    Share(Way),
    Seat(Seat),
}

#[derive(Clone)]
pub(crate) struct View<G: TableGame> {
    pub(crate) shell: Shell,
    pub(crate) session: Rc<Session<G>>,
    pub(crate) roster: Roster,
    /// The latest lines, or all of them while the log is open.
    pub(crate) log: Rc<Log>,
    pub(super) purpose: Purpose<G>,
    pub(super) is_kept: bool,
    pub(super) send: Callback<Command<G>>,
    opened_with: Rc<Record<G>>,
    panel: Option<Panel>,
    open: Callback<Option<Panel>>,
}

/// Each view has a sender of its own.
impl<G: TableGame> PartialEq for View<G> {
    fn eq(&self, other: &Self) -> bool {
        self.send == other.send
    }
}

/// The roster, the log and the way to open a panel stay the same values for as long as they can,
/// so that the parts which show them are not drawn again.
#[hook]
pub(super) fn use_view<G: TableGame>(
    props: &TableProps<G>,
    snapshot: Snapshot<G>,
    send: Callback<Command<G>>,
) -> View<G> {
    let (Snapshot { session, is_kept }, language) = (snapshot, props.shell.language);
    let panel = use_state(|| None);
    let open = use_callback(panel.setter(), |opened, panel| panel.set(opened));

    let players = session.record().header().players.clone();
    let you = session.claim().you(&players).filter(|_| props.purpose.has_own_seats());
    let roster =
        use_memo((players, you, language), |(players, you, _)| Roster::new(players).with_you(*you));
    let roster = Roster::clone(&roster);
    let length = if *panel == Some(Panel::Log) { usize::MAX } else { RECENT_LINES };
    let narrator = use_memo((roster.clone(), language), |_| RefCell::new(Narrator::new()));
    let log = Rc::new(narrator.borrow_mut().latest(length, &session, &roster));

    let (shell, purpose) = (props.shell.clone(), props.purpose.clone());
    let (opened_with, panel) = (props.record.clone(), *panel);
    View { shell, session, roster, log, purpose, is_kept, send, opened_with, panel, open }
}

impl<G: TableGame> View<G> {
    /// Set where the game is only looked at.
    pub(crate) fn onlooker(&self) -> Option<&Onlooker> {
        if let Purpose::Watch(onlooker) = &self.purpose { Some(onlooker) } else { None }
    }

    /// Set in a game between devices.
    pub(crate) fn remote(&self) -> Option<&Remote<G>> {
        self.purpose.remote()
    }

    /// Set in a daily game or a challenge.
    pub(crate) fn duplicate(&self) -> Option<&Duplicate<G>> {
        if let Purpose::Play { duplicate, .. } = &self.purpose {
            duplicate.as_deref()
        } else {
            None
        }
    }

    /// Whether it is a mere picture of the board, with no bar or prompt.
    pub(crate) fn is_glimpse(&self) -> bool {
        self.onlooker().is_some_and(|onlooker| onlooker.transport.is_none())
    }

    pub(crate) fn is_puzzle(&self) -> bool {
        matches!(self.purpose, Purpose::Puzzle { .. })
    }

    pub(super) fn is_tutorial(&self) -> bool {
        matches!(self.purpose, Purpose::Tutorial(_))
    }

    /// The step that a tutorial goes on with.
    pub(crate) fn scripted(&self) -> Option<Step<G>> {
        let Purpose::Tutorial(script) = &self.purpose else { return None };
        script.steps.get(self.session.steps()).copied()
    }

    /// Whether it is a game of the player's own, which is saved, coached and can be reseated.
    pub(super) fn is_played(&self) -> bool {
        self.purpose.slot().is_some()
    }

    /// The whole record, of which an onlooker sees only a part.
    pub(super) fn whole_record(&self) -> Packed {
        if self.onlooker().is_some() { &self.opened_with } else { self.session.record() }.pack()
    }

    pub(super) fn odds_seats(&self) -> Option<u8> {
        self.is_played().then(|| coach::odds_seats::<G>(self.session.record().header()))
    }

    pub(crate) fn shows_odds(&self, seat: Seat) -> bool {
        self.odds_seats().is_some_and(|seats| seats >> seat.index() & 1 == 1)
            || self.remote().is_some_and(|remote| remote.options.odds)
    }

    pub(super) fn gives_hints(&self) -> bool {
        (self.is_played() && self.duplicate().is_none())
            || self.remote().is_some_and(|remote| remote.options.hints)
    }

    pub(crate) fn panel(&self) -> Option<Panel> {
        self.panel
    }

    /// Opens a panel, or with `None` closes the one that is open.
    pub(crate) fn open(&self) -> Callback<Option<Panel>> {
        self.open.clone()
    }

    pub(super) fn opens(&self, panel: Panel) -> Callback<()> {
        self.open().reform(move |()| Some(panel))
    }

    pub(super) fn closes(&self) -> Callback<()> {
        self.open().reform(|()| None)
    }

    pub(super) fn control(&self) -> Callback<Control> {
        self.send.reform(Command::Control)
    }

    pub(crate) fn on(&self, control: Control) -> Callback<()> {
        self.send.reform(move |()| Command::Control(control))
    }

    /// `None` when there is nothing to undo. A puzzle's own steps cannot be.
    pub(super) fn undo(&self) -> Option<Callback<()>> {
        let at = self.session.steps();
        let is_own = self.purpose.has_own_seats() || at > self.opened_with.steps().len();
        (is_own && self.session.can_undo()).then(|| self.on(Control::Undo { at }))
    }

    /// What a control calls to make a move for the person who is being asked.
    pub(crate) fn plays(&self, play: Move<G>) -> Callback<()> {
        self.orders(play, None)
    }

    /// What a key calls to say that chance has brought `outcome`, if it can have.
    pub(crate) fn enters(&self, outcome: G::Outcome) -> Option<Callback<()>> {
        let at = self.session.steps();
        let is_possible = self.session.game().outcomes().any(|(it, _)| it == outcome);
        is_possible.then(|| self.send.reform(move |()| Command::Enter { at, outcome }))
    }

    /// Makes a move as [`Self::plays`] does, leaving an order for the questions that follow.
    pub(crate) fn orders(&self, play: Move<G>, order: Option<Order>) -> Callback<()> {
        let at = self.session.steps();
        self.send.reform(move |()| Command::Person { at, play: play.clone(), order })
    }
}
