//! Clean-up and the check: the only time that a game can end.

use super::{Effect, Phase, Sky, Species, Spill, TEAM, Tally, limits};
use crate::Sink;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Goals,
    /// The bag is empty: the well has run dry.
    Bag,
    SpillOuts,
    SickBay,
}

impl Ending {
    pub const ALL: [Self; 4] = [Self::Goals, Self::Bag, Self::SpillOuts, Self::SickBay];

    pub fn key(self) -> &'static str {
        match self {
            Self::Goals => "goals",
            Self::Bag => "bag",
            Self::SpillOuts => "spill-outs",
            Self::SickBay => "sick-bay",
        }
    }

    #[inline]
    pub fn is_win(self) -> bool {
        matches!(self, Self::Goals | Self::Bag)
    }
}

/// How near each loss would be if the turn ended now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Danger {
    pub spill_outs: u8,
    /// With the animals that are under a die.
    pub sick_bay: Tally,
}

impl Danger {
    /// This many spill-outs lose the game.
    pub const SPILL_OUTS: u8 = 6;
    /// So do this many species in the sick bay.
    pub const SICK_KINDS: u8 = Species::ALL.len() as u8;
    /// So do this many sick animals of one species.
    pub const SICK_OF_A_KIND: u8 = 3;

    #[inline]
    pub fn loss(self) -> Option<Ending> {
        let overrun = self.sick_bay.kinds() >= Self::SICK_KINDS
            || self.sick_bay.most() >= Self::SICK_OF_A_KIND;
        if self.spill_outs >= Self::SPILL_OUTS {
            Some(Ending::SpillOuts)
        } else {
            overrun.then_some(Ending::SickBay)
        }
    }
}

impl Spill {
    /// `None` while the game goes on.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.phase {
            Phase::Over(ending) => Some(ending),
            _ => None,
        }
    }

    #[inline]
    pub fn danger(&self) -> Danger {
        let mut sick_bay = self.sick_bay;
        for animal in self.sea.doomed().filter_map(|space| self.sea.animal(space)) {
            sick_bay[animal.species] += 1;
        }
        Danger { spill_outs: self.sea.spill_outs().len(), sick_bay }
    }

    /// How the game would end if the turn ended now; `None` if it would go on.
    #[inline]
    pub fn verdict(&self) -> Option<Ending> {
        if let Some(loss) = self.danger().loss() {
            Some(loss)
        } else if self.win_card().is_some() && self.goals().all(|goal| goal.met) {
            Some(Ending::Goals)
        } else {
            let is_overdue = self.turn >= limits::TURNS && !self.pack.is_built_in();
            (self.bag() == 0 || is_overdue).then_some(Ending::Bag)
        }
    }

    #[inline]
    pub(super) fn end_turn(&mut self, effects: &mut impl Sink<Effect>) {
        let seat = self.seat;
        effects.push(Effect::TurnEnded { seat, unspent: std::mem::take(&mut self.points) });
        self.extras = 0;
        self.ability_used = false;
        let sky = std::mem::take(&mut self.active_mut().sky);
        if sky != Sky::CLEAR {
            effects.push(Effect::WeatherEnded { seat, sky });
        }
        for space in self.sea.doomed() {
            self.sicken(space, true, effects);
        }
        if let Some(ending) = self.verdict() {
            self.phase = Phase::Over(ending);
            return effects.push(Effect::GameOver { ending });
        }
        self.seat = seat.after(TEAM);
        self.turn = self.turn.saturating_add(1);
        effects.push(Effect::TurnBegan { seat: self.seat, turn: self.turn });
        self.begin_spill(effects);
    }
}
