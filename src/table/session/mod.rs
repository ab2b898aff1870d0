//! The one reducer that owns the game in play.

mod command;
mod scripted;
mod undo;
mod watching;

use std::ops::Range;
use std::rc::Rc;

pub(crate) use command::{Command, Control, Cue};
use tidetable_rules::record::{Controller, Header};
use tidetable_rules::{Next, Record, Seat, Step, seeded_draw};
use yew::Reducible;

use crate::store::saves::{Status, Summary};
use crate::table::playback::{Playback, Stage};
use crate::table::{Move, TableGame};

#[derive(Clone)]
enum Mode<G: TableGame> {
    Played,
    Watched,
    Scripted { steps: Rc<[Step<G>]>, has_strayed: bool },
}

#[derive(Clone)]
pub(crate) struct Session<G: TableGame> {
    record: Record<G>,
    pub(super) playback: Playback<G>,
    orders: [Option<G::Order>; Seat::MAX],
    /// Whether the person whose roll it is has asked for it.
    is_roll_released: bool,
    is_hurrying: bool,
    mode: Mode<G>,
    /// The steps of each tap, which are undone together.
    taps: Vec<Range<usize>>,
    /// Where undo returns to.
    undo_to: Option<usize>,
    /// Goes up whenever there is something new to save.
    pub(super) revision: u32,
}

impl<G: TableGame> Session<G> {
    pub(crate) fn new(record: Record<G>, at_summary: bool) -> Self {
        let mut session = Self::at_rest(record, at_summary);
        session.undo_to = session.latest_choice();
        session.move_unasked();
        session
    }

    fn at_rest(record: Record<G>, at_summary: bool) -> Self {
        Self {
            playback: replay(&record, at_summary),
            record,
            orders: [None; Seat::MAX],
            is_roll_released: false,
            is_hurrying: false,
            mode: Mode::Played,
            taps: Vec::new(),
            undo_to: None,
            revision: 0,
        }
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn game(&self) -> &G {
        self.record.state()
    }

    pub(crate) fn scene(&self) -> &G::Scene {
        &self.playback.scene
    }

    /// Whether the scene has stopped moving.
    pub(crate) fn is_still(&self) -> bool {
        !matches!(self.playback.stage, Stage::Holding(_))
    }

    pub(crate) fn steps(&self) -> usize {
        self.record.steps().len()
    }

    /// By people, since the table opened.
    pub(super) fn moves_made(&self) -> usize {
        self.taps.len()
    }

    pub(crate) fn order(&self, seat: Seat) -> Option<G::Order> {
        self.orders[seat.index()]
    }

    /// Whether a person is asked for this seat's choices. An onlooker never is.
    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        let player = self.record.header().players.get(seat.index());
        !self.is_watched() && player.is_some_and(|player| player.controller == Controller::Person)
    }

    pub(crate) fn cue(&self) -> Cue {
        match self.playback.stage {
            Stage::Holding(_) => Cue::Watch,
            Stage::Paused if self.is_watched() => Cue::Watch,
            Stage::Paused => Cue::Dismiss,
            Stage::CaughtUp => self.cue_ahead(),
        }
    }

    /// The cue once the scene has caught up.
    pub(super) fn cue_ahead(&self) -> Cue {
        match self.game().next() {
            Next::Choice(_) | Next::Chance if self.is_watched() => Cue::Watch,
            Next::Choice(seat) if self.is_person(seat) => Cue::Ask(seat),
            Next::Choice(_) if matches!(self.mode, Mode::Scripted { .. }) => Cue::Chance,
            Next::Choice(_) => Cue::Bot,
            Next::Chance => match self.game().roller() {
                Some(seat) if self.is_person(seat) && !self.is_roll_released => Cue::Ask(seat),
                _ => Cue::Chance,
            },
            Next::Over(_) => Cue::Over,
        }
    }

    pub(crate) fn summary(&self) -> Summary {
        let (round, seat) = self.game().progress();
        let status = match self.cue_ahead() {
            _ if self.playback.owes_summary() => Status::Paused,
            Cue::Over => Status::Over,
            _ => Status::Playing,
        };
        Summary { status, round, seat }
    }

    pub(crate) fn apply(&mut self, command: Command<G>) {
        match (command, self.cue()) {
            (Command::Person { at, play, order }, Cue::Ask(seat)) if at == self.steps() => {
                self.orders[seat.index()] = order;
                self.make(play);
                self.taps.push(at..self.steps());
            }
            (Command::Bot { at, actions }, _)
                if at == self.steps() && self.cue_ahead() == Cue::Bot =>
            {
                self.make(Move::of(actions));
            }
            (Command::Chance { at, bits }, Cue::Chance) if at == self.steps() => self.draw(bits),
            (Command::Seek { to, is_animated }, _) => self.seek(*to, is_animated),
            (Command::Control(control), _) => self.control(control),
            _ => {}
        }
        self.move_unasked();
        self.pass_last_summary();
        if self.is_hurrying {
            self.playback.skip();
            self.is_hurrying = matches!(self.cue(), Cue::Bot | Cue::Chance);
        }
    }

    fn control(&mut self, control: Control) {
        match (control, self.cue()) {
            (Control::EndBeat(beat), Cue::Watch) if beat == self.playback.beat => {
                self.playback.advance()
            }
            (Control::Skip, _) => self.playback.skip(),
            (Control::Hurry, _) => self.is_hurrying = true,
            (Control::Dismiss, Cue::Dismiss) => {
                self.orders = [None; Seat::MAX];
                self.playback.advance();
                self.revision += 1;
            }
            (Control::Undo { at }, _) if at == self.steps() => self.undo(),
            (Control::Assign(seat, controller), _) => self.assign(seat, controller),
            (Control::UseHint, _) => self.note(&|header| header.hints_used = true),
            (Control::ShowOdds(seats), _) => self.note(&|header| header.odds_seats = Some(seats)),
            (Control::CancelOrders, _) => self.orders = [None; Seat::MAX],
            _ => {}
        }
    }

    fn make(&mut self, play: Move<G>) {
        if self.strays(&play) {
            return;
        }
        let is_legal = play.actions.into_iter().all(|action| self.play(Step::Action(action)));
        self.is_roll_released = play.rolls && is_legal;
    }

    fn draw(&mut self, bits: u32) {
        let seeded =
            self.record.header().seed.map(|seed| seeded_draw(seed, self.record.chance_count()));
        let drawn = || self.game().draw(seeded.unwrap_or(bits)).map(Step::Outcome);
        if let Some(step) = self.scripted_step().or_else(drawn) {
            self.is_roll_released = false;
            self.play(step);
        }
    }

    fn play(&mut self, step: Step<G>) -> bool {
        let undo_to = self.undo_point(self.game(), self.steps(), step, self.undo_to);
        let mut effects = Vec::new();
        let is_legal = self.record.play(step, &mut effects).is_ok();
        if is_legal {
            self.undo_to = undo_to;
            self.revision += 1;
            self.playback.enqueue(effects);
        }
        is_legal
    }

    /// Answers for a person where there is nothing to ask. An order ends at the first real question.
    fn move_unasked(&mut self) {
        while let Cue::Ask(seat) = self.cue() {
            let before = (self.steps(), self.is_roll_released);
            match self.game().unasked(self.order(seat)) {
                Some(play) => self.make(play),
                None => self.orders[seat.index()] = None,
            }
            if before == (self.steps(), self.is_roll_released) {
                break;
            }
        }
    }

    fn note(&mut self, edit: &dyn Fn(&mut Header)) {
        self.record.edit_header(edit);
        self.revision += 1;
    }

    fn assign(&mut self, seat: Seat, controller: Controller) {
        self.record.edit_header(|header| {
            if let Some(player) = header.players.get_mut(seat.index()) {
                player.controller = controller;
            }
        });
        self.orders[seat.index()] = None;
        self.undo_to = self.latest_choice();
        self.revision += 1;
    }
}

fn replay<G: TableGame>(record: &Record<G>, at_summary: bool) -> Playback<G> {
    let mut effects = Vec::new();
    record.replay(record.steps().len(), &mut effects);
    Playback::new(record.start(), effects, at_summary)
}

impl<G: TableGame> Reducible for Session<G> {
    /// With the time at which it was given, in seconds.
    type Action = (Command<G>, u32);

    fn reduce(self: Rc<Self>, (command, now): Self::Action) -> Rc<Self> {
        let mut next = Self::clone(&self);
        next.apply(command);
        if next.steps() != self.steps() {
            next.record.edit_header(|header| header.updated = now);
        }
        Rc::new(next)
    }
}
