//! What a game's screen is given to draw from and to act through.

use std::rc::Rc;

use tidetable_rules::Seat;
use tidetable_rules::record::{Packed, Strength};
use yew::prelude::*;

use super::coach::Hint;
use super::log::Log;
use super::{
    Choice, Command, Control, Cue, Guidance, Move, Onlooker, Roster, Session, TableGame, new_game,
};
use crate::app::Shell;
use crate::platform::page;
use crate::screens::rulebook::Rules;
use crate::screens::share::Way;
use crate::store::address;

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

/// The part of a [`View`] that is the same in every game.
#[derive(Clone, PartialEq)]
pub(crate) struct Common {
    pub(crate) shell: Shell,
    pub(crate) roster: Roster,
    /// The whole record, of which an onlooker sees only the first `steps`.
    pub(crate) game: Packed,
    pub(crate) cue: Cue,
    pub(crate) steps: usize,
    /// Changes with every beat of the scene.
    pub(crate) beat: u32,
    /// The latest lines, or all of them while the log is open.
    pub(crate) log: Rc<Log>,
    pub(crate) can_undo: bool,
    pub(crate) is_kept: bool,
    pub(crate) is_seeded: bool,
    pub(crate) default_bot: Strength,
    pub(crate) strengths: &'static [Strength],
    /// Set where the game is only looked at. Its cue is then `Watch` or `Over`.
    pub(crate) onlooker: Option<Onlooker>,
    pub(crate) is_puzzle: bool,
    pub(crate) hint: Hint,
    /// A bit for each seat that is shown the odds; `None` where nobody can be.
    pub(crate) odds_seats: Option<u8>,
    pub(crate) rules: Rules,
    /// Set in a tutorial.
    pub(crate) guidance: Option<Guidance>,
    /// Of the tutorial, in a first game.
    pub(crate) offer: Option<Html>,
    pub(crate) panel: Option<Panel>,
    pub(crate) open: Callback<Option<Panel>>,
    pub(crate) control: Callback<Control>,
}

impl Common {
    pub(crate) fn on(&self, control: Control) -> Callback<()> {
        self.control.reform(move |()| control)
    }

    pub(crate) fn opens(&self, panel: Panel) -> Callback<()> {
        self.open.reform(move |()| Some(panel))
    }

    pub(crate) fn shows_odds(&self, seat: Seat) -> bool {
        self.odds_seats.is_some_and(|seats| seats >> seat.index() & 1 == 1)
    }

    /// Whether it is a mere picture of the board, with no bar or prompt.
    pub(crate) fn is_glimpse(&self) -> bool {
        self.onlooker.as_ref().is_some_and(|onlooker| onlooker.transport.is_none())
    }

    /// Whether a seat may pass between a person and a bot.
    pub(super) fn can_reseat(&self) -> bool {
        self.onlooker.is_none() && !self.is_puzzle && self.guidance.is_none()
    }

    /// `None` when there is nothing to undo.
    pub(crate) fn undo(&self) -> Option<Callback<()>> {
        self.can_undo.then(|| self.on(Control::Undo { at: self.steps }))
    }
}

#[derive(Clone)]
pub(crate) struct View<G: TableGame> {
    pub(crate) session: UseReducerHandle<Session<G>>,
    pub(crate) common: Common,
    pub(super) send: Callback<Command<G>>,
}

/// Every command may have changed the session, and each makes a new `Common`.
impl<G: TableGame> PartialEq for View<G> {
    fn eq(&self, other: &Self) -> bool {
        self.common == other.common
    }
}

impl<G: TableGame> View<G> {
    /// What a control calls to make a move for the person who is being asked.
    pub(crate) fn plays(&self, play: Move<G>) -> Callback<()> {
        self.orders(play, None)
    }

    /// The same, leaving an order for the questions that follow.
    pub(crate) fn orders(&self, play: Move<G>, order: Option<G::Order>) -> Callback<()> {
        let at = self.session.steps();
        self.send.reform(move |()| Command::Person { at, play: play.clone(), order })
    }

    /// The choices once the game is over.
    pub(crate) fn closing_choices(&self) -> Vec<Choice> {
        let session = self.session.clone();
        let rematch = self.common.shell.start.reform(move |()| new_game::rematch(session.record()));
        let session = self.session.clone();
        let review = self.common.shell.review.reform(move |()| Some(session.record().pack()));
        let mut choices = vec![
            Choice::new(t!("rematch"), rematch).not_a_step(),
            Choice::new(t!("review"), review).icon("graph").not_a_step(),
        ];
        if !self.common.shell.embedded {
            let leave = Callback::from(|()| page::go_to(address::HOME));
            choices.push(Choice::new(t!("go-home"), leave).quiet().not_a_step());
        }
        choices
    }
}
