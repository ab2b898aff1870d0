//! This device's turns: its people's, the bots' that follow, and standing in for the absent.

use tidetable_rules::{Next, Record, Seat, Step};

use super::{Room, Stage};
use crate::game::seat_due;
use crate::log::{Farewell, Turn};
use crate::run::{Position, Run};
use crate::table::Table;
use crate::{Millis, Presence, Reach, Shared, seconds};

/// What the game needs next, as this device sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    /// A person here, to [`Room::play`] or to [`Room::draw`] their throw.
    Person(Seat),
    /// This device is to think for a bot, or for an absent player, and [`Room::play`].
    Bot(Seat),
    /// This device is to [`Room::draw`].
    Chance,
    /// Another device, with the seat that it is to play.
    Elsewhere(Option<Seat>),
    /// The game is over, or has not begun.
    Nothing,
}

impl<G: Shared> Room<G> {
    fn position(&self) -> Option<&Position<G>> {
        let settled = self.table.as_ref().map(|table| &table.position);
        self.run.as_ref().map(|run| &run.position).or(settled)
    }

    /// With as much of this device's turn as has been played.
    pub fn record(&self) -> Option<&Record<G>> {
        self.position().map(|position| &position.record)
    }

    /// How many of the record's steps are signed, and beyond undoing.
    pub fn sealed_steps(&self) -> usize {
        self.table.as_ref().map_or(0, |table| table.position.record.steps().len())
    }

    /// Whether this device has signed a turn of this game.
    pub fn has_played(&self) -> bool {
        self.device().zip(self.log()).is_some_and(|(me, log)| log.turns_by(me) > 0)
    }

    /// `None` for a bot's seat.
    pub fn presence(&self, seat: Seat) -> Option<Presence> {
        let position = self.position()?;
        let device = (*position.owners.get(seat.index())?)?;
        let has_left = self.leavers().contains(&device);
        Some(if has_left { Presence::Left } else { position.presence[device] })
    }

    pub fn awaited(&self) -> Awaited {
        let Some(position) = self.position().filter(|_| self.stage() == Stage::Playing) else {
            return Awaited::Nothing;
        };
        let game = position.record.state();
        match (seat_due(game), game.next()) {
            (seat, _) if self.run.is_none() => Awaited::Elsewhere(seat),
            (Some(seat), _) if position.player(seat).is_some() => Awaited::Person(seat),
            (_, Next::Choice(seat)) => Awaited::Bot(seat),
            _ => Awaited::Chance,
        }
    }

    /// Whether it was this device's to play, and legal.
    pub fn play(&mut self, action: G::Action, now: Millis) -> bool {
        self.advance(|run| run.play(action), now)
    }

    /// Lets chance fall, if that is this device's to do. It falls the same way however often the
    /// turn is played.
    pub fn draw(&mut self, now: Millis) -> bool {
        self.advance(Run::draw, now)
    }

    fn advance(&mut self, step: impl FnOnce(&mut Run<G>) -> Option<()>, now: Millis) -> bool {
        let is_played = self.run.as_mut().and_then(step).is_some();
        if let (Some(mut run), Some(table)) =
            (self.run.take_if(|it| it.is_ended()), &mut self.table)
        {
            run.turn.at = run.turn.at.max(seconds(now));
            table.seal(run, &self.me);
            self.note_progress(now);
            self.announce(now);
        }
        is_played
    }

    /// Goes back to the record's first `steps`, unless a turn was sent or chance fell since.
    pub fn undo(&mut self, steps: usize) -> bool {
        let Some(run) = self.run.as_ref().filter(|_| steps >= self.sealed_steps()) else {
            return false;
        };
        let undone = run.position.record.steps().get(steps..);
        let is_open = undone.is_some_and(|it| it.iter().all(|it| matches!(it, Step::Action(_))));
        let shorter = self.replay(&run.turn, steps).filter(|_| is_open);
        shorter.map(|run| self.run = Some(run)).is_some()
    }

    /// A turn of this device's, up to the record's first `steps`.
    pub(super) fn replay(&self, turn: &Turn, steps: usize) -> Option<Run<G>> {
        let Table { log, position } = self.table.as_ref()?;
        let link = self.me.link(log.lobby.number, log.turns_by(turn.by) + 1)?;
        Run::of(position.clone(), turn, link, steps).filter(|run| !run.is_ended())
    }

    pub(super) fn sit_at(&mut self, table: Table<G>, now: Millis) {
        let number = table.log.lobby.number;
        if self.log().is_none_or(|log| log.lobby != table.log.lobby) {
            self.kept.lobby.take_if(|lobby| lobby.number <= number);
            (self.kept.wish, self.kept.ask) = (None, None);
            self.kept.farewells.clear();
            self.kept.voices.values_mut().for_each(|voice| voice.back_from = None);
        }
        (self.table, self.run) = (Some(table), None);
        self.note_progress(now);
    }

    fn note_progress(&mut self, now: Millis) {
        (self.changed_at, self.kept.waiting_since) = (now, seconds(now));
        if let Some(Table { position, .. }) = &self.table {
            self.kept.farewells.retain(|it| position.presence[it.device] != Presence::Left);
            let presence = self.device().map(|device| position.presence[device]);
            self.kept.back_from.take_if(|&mut turn| presence != Some(Presence::Away(turn)));
        }
        self.begin_turn(now);
    }

    /// The devices whose farewells no turn has recorded yet.
    fn leavers(&self) -> Vec<usize> {
        self.kept.farewells.iter().map(|farewell| farewell.device).collect()
    }

    /// This device's number, while it has a say in the game.
    pub(super) fn player(&self) -> Option<usize> {
        self.device().filter(|_| !self.is_moved() && !self.has_left())
    }

    /// Begins this device's turn if it is due, or lets one under way take in who has come and
    /// gone, as far as the steps already played allow.
    pub(super) fn begin_turn(&mut self, now: Millis) {
        let (Some(me), Some(table)) = (self.player(), &self.table) else {
            self.run = None;
            return;
        };
        let (position, leavers) = (&table.position, self.leavers());
        let is_heir = self.has_due_left() && position.place_in_line(me, &leavers) == Some(0);
        if self.run.is_some() || position.due() == Some(me) || is_heir {
            self.run = self.open_turn(me, now).or(self.run.take());
        }
    }

    fn has_due_left(&self) -> bool {
        let due = self.table.as_ref().and_then(|table| table.position.due());
        due.is_some_and(|due| self.leavers().contains(&due))
    }

    fn open_turn(&self, by: usize, now: Millis) -> Option<Run<G>> {
        let Table { log, position } = self.table.as_ref()?;
        let is_back = |&(device, key): &(usize, _)| {
            let back_from = self.kept.voices.get(&key).and_then(|voice| voice.back_from);
            back_from.map(Presence::Away) == Some(position.presence[device])
        };
        let devices = log.lobby.keys(&self.kept.invite).enumerate();
        let turn = Turn {
            by,
            at: position.at().max(seconds(now)),
            stands_in: position.due() != Some(by) && !self.has_due_left(),
            back: devices.filter(is_back).map(|(device, _)| device).collect(),
            left: self.kept.farewells.clone(),
            actions: self.run.as_ref().map(|run| run.turn.actions.clone()).unwrap_or_default(),
        };
        self.replay(&turn, self.record()?.steps().len())
    }

    /// From when this device may hand the seat that is due to a bot.
    pub fn stand_in_at(&self) -> Option<Millis> {
        let position = &self.table.as_ref().filter(|_| self.run.is_none())?.position;
        let patience = position.patience(self.player()?, &self.leavers())?;
        // A turn that was long on its way must not use up the next player's time.
        let since = position.at().max(self.kept.waiting_since);
        Some((Millis::from(since) + Millis::from(patience)) * 1000)
    }

    /// Whether the time is up, and it is not this device that has been out of touch.
    pub fn may_stand_in(&self, now: Millis) -> bool {
        self.stand_in_at().is_some_and(|at| now >= at)
            && self.is_delivered()
            && self.reach() == Reach::Connected
    }

    pub fn stand_in(&mut self, now: Millis) {
        if let Some(me) = self.player().filter(|_| self.may_stand_in(now)) {
            self.run = self.open_turn(me, now);
        }
    }

    /// Says that somebody is at this device, who takes back any seat that a bot stands in for.
    pub fn attend(&mut self, now: Millis) {
        let presence = self.player().zip(self.table.as_ref());
        if let Some(Presence::Away(turn)) = presence.map(|(me, it)| it.position.presence[me])
            && self.stage() == Stage::Playing
            && self.kept.back_from.replace(turn) != Some(turn)
        {
            self.announce(now);
        }
    }

    /// Gives up this device's seats for good: to other guests in a lobby, and to bots in a game.
    pub fn leave(&mut self, now: Millis) {
        if let (Some(device), Some(log), Stage::Playing) = (self.player(), self.log(), self.stage())
        {
            let signature = self.me.sign(&Farewell::digest(&self.kept.invite, &log.lobby));
            self.kept.farewells.push(Farewell { device, signature });
        }
        (self.kept.wish, self.kept.ask, self.run) = (None, None, None);
        if self.kept.outbox.event.is_some() {
            self.announce(now);
        }
    }

    pub fn has_left(&self) -> bool {
        self.device().zip(self.table.as_ref()).is_some_and(|(me, table)| {
            table.position.presence[me] == Presence::Left || self.leavers().contains(&me)
        })
    }
}
