//! A session whose game is kept by an online room.

use tidetable_rules::record::Controller;
use tidetable_rules::{Next, Record, Seat};

use super::{Cue, Session};
use crate::play::Playable;
use crate::play::playback::Playback;
use crate::play::sources::Actor;
use crate::store::saves::Claim;

impl<G: Playable> Session<G> {
    /// False while there is only another device to wait for, and where every die is entered.
    pub(crate) fn can_hurry(&self) -> bool {
        self.cue() != Cue::Elsewhere && !self.is_by_hand()
    }

    /// Whether a person here has asked for dice that the session cannot throw itself.
    pub(in crate::play) fn awaits_throw(&self) -> bool {
        self.is_roll_released && self.game().next() == Next::Chance
    }

    /// Acts out the steps that `record` has beyond this one's, or starts over from it if the two
    /// have parted. People here are asked for the seats of `claim`, unless they are absent.
    pub(in crate::play) fn follow(
        &mut self,
        record: &Record<G>,
        claim: Claim,
        is_absent: impl Fn(Seat) -> bool,
    ) {
        if let Some(news) = record.steps().strip_prefix(self.record.steps()) {
            news.iter().for_each(|&step| _ = self.play(step));
        } else {
            (self.record, self.playback) = (record.clone(), Playback::new(record, false));
            (self.memory, self.is_roll_released) = Default::default();
        }
        let own = claim.own(&record.header().players);
        let mut header = record.header().clone();
        header.hints_used = self.record.header().hints_used;
        for (seat, player) in Seat::all(Seat::MAX).zip(&mut header.players) {
            let is_asked = own.contains(&seat) && !is_absent(seat);
            self.sources.actors[seat.index()] =
                if is_asked { Actor::Person } else { Actor::Elsewhere };
            if is_absent(seat) {
                player.controller = Controller::Bot(G::SEATING.bot);
            }
        }
        self.record.edit_header(|own| *own = header);
        self.claim = claim;
        self.move_unasked();
    }
}
