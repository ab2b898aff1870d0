//! What a table shows before a step is played, so that it need not work a rule out again.

use super::depths::MAX_SUM;
use super::{Action, DeepSea, Heading, Phase, Roll};
use crate::{Game, Step};

impl DeepSea {
    /// The sums that a diver may swim with after `roll`, lowest first.
    pub fn sums(&self, roll: Roll, boosted: bool) -> impl Iterator<Item = u8> + use<> {
        let keeps_pair = self.keeps_pair(boosted);
        (1..=MAX_SUM)
            .filter(move |&sum| if keeps_pair { roll.has_pair(sum) } else { roll.total() == sum })
    }

    /// Every depth at which the next roll could leave the diver whose turn it is, nearest first.
    pub fn reach(&self, heading: Heading, boosted: bool) -> Vec<u8> {
        let can_roll = |sum: &u8| {
            self.rolls().iter().any(|&(roll, _)| self.sums(roll, boosted).any(|it| it == *sum))
        };
        let sums = (1..=MAX_SUM).filter(can_roll);
        let mut depths: Vec<u8> =
            sums.map(|sum| self.destination(self.seat, heading, sum)).collect();
        depths.dedup();
        depths
    }

    /// The actions that sink the rest of this diver's chips in the order they were picked up.
    pub fn sinking_in_order(&self) -> Vec<Action> {
        let mut game = self.clone();
        std::iter::from_fn(|| {
            let is_asked = game.phase == Phase::Sink && game.seat == self.seat;
            let action = Action::Sink(game.active().chips().next().filter(|_| is_asked)?);
            game.play(Step::Action(action), &mut ()).ok().map(|()| action)
        })
        .collect()
    }
}
