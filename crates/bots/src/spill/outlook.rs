//! A state as it stands before a specialist acts: who is next, and what falls first.

use tidetable_rules::Seat;
use tidetable_rules::spill::{Depth, Phase, Sailor, Sectors, Sky, Spill, TEAM, Tally};

/// Gives a turn that is about to end the same shape as a spill under way, without playing on.
pub(super) struct Outlook<'a> {
    pub(super) game: &'a Spill,
    /// In the order that they will act.
    pub(super) team: [Sailor; TEAM],
    pub(super) falling: u8,
    pub(super) bag: u8,
    pub(super) stem: u8,
    pub(super) sick_bay: Tally,
    /// By [`Depth::HABITAT`], the animals under a die that can still be saved.
    pub(super) trapped: [Sectors; 2],
}

impl<'a> Outlook<'a> {
    /// In a spill, or before the first action after one.
    pub(super) fn before_acting(game: &'a Spill) -> Self {
        Self {
            game,
            team: in_order(game, game.seat()),
            falling: if game.phase() == Phase::Spill { game.falling() } else { 0 },
            bag: game.bag() + game.caught(),
            stem: game.stem(),
            sick_bay: game.sick_bay(),
            trapped: Depth::HABITAT.map(|depth| game.sea().trapped(depth)),
        }
    }

    /// As if the turn ended now.
    pub(super) fn after_turn(game: &'a Spill) -> Self {
        let spill = game.next_spill();
        let mut team = in_order(game, game.seat().after(TEAM));
        team[TEAM - 1].sky = Sky::CLEAR;
        Self {
            game,
            team,
            falling: spill.dice(),
            bag: game.bag() - spill.drawn,
            stem: game.stem() - spill.stemmed,
            sick_bay: game.danger().sick_bay,
            trapped: [Sectors::NONE; 2],
        }
    }
}

fn in_order(game: &Spill, first: Seat) -> [Sailor; TEAM] {
    std::array::from_fn(|later| game.pack().sailor(game.team()[(first.index() + later) % TEAM]))
}
