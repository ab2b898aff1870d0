//! Whose the seats are, and their changing hands.

use tidetable_rules::record::{Controller, Name};
use tidetable_rules::{Next, Seat};

use super::Session;
use crate::play::{Playable, steps_to_last_move};
use crate::store::saves::Claim;

impl<G: Playable> Session<G> {
    pub(crate) fn claiming(self, claim: Claim) -> Self {
        Self { claim, ..self }
    }

    pub(crate) fn claim(&self) -> Claim {
        self.claim
    }

    /// A finished game stays as it was played.
    pub(crate) fn can_reseat(&self) -> bool {
        !self.is_over() && !self.is_dealt()
    }

    pub(crate) fn is_over(&self) -> bool {
        matches!(self.game().next(), Next::Over(_))
    }

    pub(super) fn rename(&mut self, seat: Seat, name: Name) {
        self.record.edit_header(|header| {
            if let Some(player) = header.players.get_mut(seat.index()) {
                player.name = name;
            }
        });
    }

    pub(super) fn assign(&mut self, seat: Seat, controller: Controller) {
        let player = self.record.header().players.get(seat.index());
        if !self.can_reseat() || player.is_none_or(|player| player.controller == controller) {
            return;
        }
        self.record.edit_header(|header| header.players[seat.index()].controller = controller);
        self.sources.actors[seat.index()] = controller.into();
        self.memory.orders[seat.index()] = None;
        self.claim.seats = self.claim.seats.map(|seats| seats | Claim::bit(seat));
        self.claim.is_reseated |= steps_to_last_move(&self.record, &[seat]).is_some();
    }
}
