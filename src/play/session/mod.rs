//! The game in play. It takes a command, and says what it now waits for.

mod by_hand;
mod command;
mod following;
mod opening;
mod seats;
mod settling;
mod undo;
mod watching;

pub(crate) use command::{Command, Control, Cue};
use tidetable_rules::{Next, Record, Seat, Step};

use super::playback::{Playback, Stage};
use super::sources::{Actor, Chance};
use super::{Move, Order, Playable, Sources};
use crate::store::saves::{Claim, Memory, Status, Summary};

#[derive(Clone)]
pub(crate) struct Session<G: Playable> {
    record: Record<G>,
    sources: Sources<G>,
    playback: Playback<G>,
    memory: Memory,
    claim: Claim,
    was_begun: bool,
    /// Whether the person whose roll it is has asked for it.
    is_roll_released: bool,
    is_hurrying: bool,
    is_settling: bool,
    /// Whether a person's last move was refused for not being in the script.
    has_strayed: bool,
    /// By people, since the table opened.
    moves_made: usize,
}

impl<G: Playable> Session<G> {
    /// `at_summary` opens it at the latest summary, which has yet to be dismissed.
    pub(crate) fn new(record: Record<G>, sources: Sources<G>, at_summary: bool) -> Self {
        let mut session = Self {
            playback: Playback::new(&record, at_summary),
            was_begun: !record.steps().is_empty(),
            record,
            sources,
            memory: Memory::default(),
            claim: Claim::default(),
            is_roll_released: false,
            is_hurrying: false,
            is_settling: false,
            has_strayed: false,
            moves_made: 0,
        };
        session.move_unasked();
        session
    }

    /// Takes up where an earlier session with this record left off.
    pub(crate) fn remembering(mut self, memory: Memory) -> Self {
        self.memory = memory;
        self.memory.presses.retain(|press| press.end <= self.record.steps().len());
        self.move_unasked();
        self
    }

    pub(crate) fn memory(&self) -> &Memory {
        &self.memory
    }

    pub(crate) fn record(&self) -> &Record<G> {
        &self.record
    }

    pub(crate) fn game(&self) -> &G {
        self.record.state()
    }

    pub(crate) fn steps(&self) -> usize {
        self.record.steps().len()
    }

    pub(crate) fn scene(&self) -> &G::Scene {
        &self.playback.scene
    }

    /// The effects that the scene has shown so far.
    pub(crate) fn shown(&self) -> &[G::Effect] {
        self.playback.shown()
    }

    /// Changes with every beat of the scene.
    pub(crate) fn beat(&self) -> u32 {
        self.playback.beat
    }

    /// How long this beat is held at the normal pace; `None` once the scene has stopped moving.
    pub(crate) fn hold(&self) -> Option<u32> {
        if let Stage::Holding(millis) = self.playback.stage { Some(millis) } else { None }
    }

    pub(crate) fn is_at_summary(&self) -> bool {
        self.playback.stage == Stage::Paused
    }

    pub(crate) fn moves_made(&self) -> usize {
        self.moves_made
    }

    pub(crate) fn has_strayed(&self) -> bool {
        self.has_strayed
    }

    pub(crate) fn order(&self, seat: Seat) -> Option<Order> {
        self.memory.orders[seat.index()]
    }

    /// Whether somebody at this device is asked for this seat's choices.
    pub(crate) fn is_person(&self, seat: Seat) -> bool {
        self.sources.actor(seat) == Actor::Person
    }

    /// Whether the luck is fixed, and so the seats and the bots' ways are too.
    pub(crate) fn is_dealt(&self) -> bool {
        self.sources.dealer.is_some()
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
    fn cue_ahead(&self) -> Cue {
        match self.game().next() {
            Next::Choice(seat) => match self.sources.actor(seat) {
                Actor::Person => Cue::Ask(seat),
                Actor::Bot(_) if self.sources.dealt_step(&self.record).is_some() => Cue::Draw,
                Actor::Bot(strength) => Cue::Bot(strength),
                Actor::Script => Cue::Draw,
                Actor::Elsewhere => Cue::Elsewhere,
            },
            Next::Chance => match (self.game().roller(), self.sources.chance) {
                (_, Chance::ByHand) => Cue::Enter,
                (Some(seat), _) if self.is_person(seat) && !self.is_roll_released => Cue::Ask(seat),
                (_, Chance::Elsewhere | Chance::Shared) => Cue::Elsewhere,
                _ => Cue::Draw,
            },
            Next::Over(_) => Cue::Over,
        }
    }

    /// What can be worked on while the scene catches up. Nothing is, behind a summary.
    pub(super) fn cue_to_come(&self) -> Option<Cue> {
        (!self.playback.owes_summary()).then(|| self.cue_ahead())
    }

    pub(super) fn summary(&self) -> Summary {
        let summary = super::summary(self.game());
        let status = if self.playback.owes_summary() { Status::Paused } else { summary.status };
        Summary { status, ..summary }
    }

    /// Notes when the latest step was played, in seconds since 1970.
    pub(super) fn date(&mut self, now: u32) {
        self.record.edit_header(|header| header.updated = now);
    }

    pub(crate) fn apply(&mut self, command: Command<G>) {
        let now = self.steps();
        match (command, self.cue(), self.cue_ahead()) {
            (Command::Person { at, play, order }, Cue::Ask(seat), _) if at == now => {
                self.memory.orders[seat.index()] = order;
                self.make(play);
                self.moves_made += 1;
                // A mere roll is no choice.
                if self.steps() > at || order.is_some() {
                    self.note_press(at);
                }
            }
            (Command::Bot { at, actions }, _, Cue::Bot(_)) if at == now => {
                self.make(Move::of(actions));
            }
            (Command::Draw { at }, Cue::Draw, _) if at == now => {
                let step = self.seen_again().or_else(|| self.sources.draw(&self.record));
                step.inspect(|&step| _ = self.play(step));
            }
            (Command::Enter { at, outcome }, ..) if at == now => self.enter(outcome),
            (Command::HandIn { at, steps }, ..) if at == now => self.hand_in(steps),
            (Command::Jump(to), ..) if self.is_watched() => *self = Self::watching(*to),
            (Command::Rename(seat, name), ..) => self.rename(seat, name),
            (Command::Control(control), ..) => self.control(control),
            _ => {}
        }
        self.move_unasked();
        self.pass_last_summary();
        self.settle();
        if self.is_hurrying {
            self.playback.skip();
            self.is_hurrying = matches!(self.cue(), Cue::Bot(_) | Cue::Draw);
        }
    }

    fn control(&mut self, control: Control) {
        match control {
            Control::EndBeat(beat) if beat == self.beat() && self.cue() == Cue::Watch => {
                self.playback.advance();
            }
            Control::Skip => self.playback.skip(),
            Control::Hurry => self.is_hurrying = true,
            Control::Settle => self.is_settling = true,
            Control::Dismiss if self.cue() == Cue::Dismiss => {
                self.memory.orders = [None; Seat::MAX];
                self.playback.advance();
            }
            Control::Undo { at } if at == self.steps() => self.undo(),
            Control::Assign(seat, controller) => self.assign(seat, controller),
            Control::UseHint => self.record.edit_header(|header| header.hints_used = true),
            Control::ShowOdds(seats) => {
                self.record.edit_header(|header| header.odds_seats = Some(seats));
            }
            Control::CancelOrders => self.memory.orders = [None; Seat::MAX],
            Control::EndBeat(_) | Control::Dismiss | Control::Undo { .. } => {}
        }
    }

    fn make(&mut self, play: Move<G>) {
        self.has_strayed = !self.sources.allows(self.steps(), &play.actions);
        if !self.has_strayed {
            let is_legal = play.actions.into_iter().all(|action| self.play(Step::Action(action)));
            self.is_roll_released = play.rolls && is_legal;
        }
    }

    fn play(&mut self, step: Step<G>) -> bool {
        let mut effects = Vec::new();
        let is_legal = self.record.play(step, &mut effects).is_ok();
        if is_legal {
            self.is_roll_released = false;
            self.playback.enqueue(effects);
        }
        is_legal
    }

    /// Answers for a person where there is nothing to ask. An order ends at the first question.
    fn move_unasked(&mut self) {
        while let Cue::Ask(seat) = self.cue() {
            let before = (self.steps(), self.is_roll_released);
            match self.game().unasked(self.order(seat)) {
                Some(play) => self.make(play),
                None => self.memory.orders[seat.index()] = None,
            }
            if before == (self.steps(), self.is_roll_released) {
                break;
            }
        }
    }
}
