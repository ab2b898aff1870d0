//! Which actions are legal, and why the others are not.

use super::action_set::ActionSet;
use super::{Action, DeepSea, Heading, HouseRule, Illegal, Phase, Tile};
use crate::game::require;

impl DeepSea {
    #[inline(always)]
    pub(super) fn legal_actions(&self) -> ActionSet {
        let diver = self.active();
        match self.phase {
            Phase::Declare => {
                let may_descend = diver.heading == Heading::Down;
                let may_ascend = diver.heading == Heading::Up || self.may_turn_back();
                let may_boost = self.check_boost().is_ok();
                let swim = |heading, boost| Action::Swim { heading, boost };
                ActionSet::NONE
                    .with_if(may_descend, swim(Heading::Down, false))
                    .with_if(may_ascend, swim(Heading::Up, false))
                    .with_if(may_descend && may_boost, swim(Heading::Down, true))
                    .with_if(may_ascend && may_boost, swim(Heading::Up, true))
            }
            Phase::Keep(roll) => roll.pair_sums().map(Action::Keep).collect(),
            Phase::Search if self.tile_underfoot() != Tile::Blank => {
                ActionSet::from_iter([Action::Take, Action::Pass])
            }
            Phase::Search => {
                let slots = (0..diver.load()).filter(|&slot| diver.is_first_of_its_kind(slot));
                ActionSet::from_iter(slots.map(Action::Drop)).with(Action::Pass)
            }
            Phase::Sink => diver.chips().map(Action::Sink).collect(),
            Phase::DrawStarter | Phase::Roll { .. } | Phase::Reveal(_) | Phase::Over => {
                ActionSet::NONE
            }
        }
    }

    #[inline(always)]
    pub(super) fn check_action(&self, action: Action) -> Result<(), Illegal> {
        match (self.phase, action) {
            (Phase::Declare, Action::Swim { heading, boost }) => self.check_swim(heading, boost),
            (Phase::Keep(roll), Action::Keep(sum)) => {
                require(roll.has_pair(sum), Illegal::NoSuchPair)
            }
            (Phase::Search, Action::Take) => {
                require(self.tile_underfoot() != Tile::Blank, Illegal::NothingToTake)
            }
            (Phase::Search, Action::Drop(slot)) => self.check_drop(slot),
            (Phase::Search, Action::Pass) => Ok(()),
            (Phase::Sink, Action::Sink(level)) => {
                require(self.active().chips().any(|chip| chip == level), Illegal::NotCarried)
            }
            _ => Err(Illegal::NotNow),
        }
    }

    #[inline]
    pub(super) fn may_turn_back(&self) -> bool {
        let diver = self.active();
        let turns_freely = self.variants.house.has(HouseRule::FreeTurn) && diver.depth() > 0;
        diver.heading == Heading::Down && (diver.load() > 0 || turns_freely)
    }

    #[inline]
    pub(super) fn check_boost(&self) -> Result<(), Illegal> {
        require(self.variants.boost, Illegal::NoBoost)?;
        require(self.air > 0, Illegal::NoAir)
    }

    #[inline]
    fn check_swim(&self, heading: Heading, boost: bool) -> Result<(), Illegal> {
        if heading != self.active().heading && !self.may_turn_back() {
            let has_turned = heading == Heading::Down;
            return Err(if has_turned { Illegal::AlreadyTurned } else { Illegal::EmptyHanded });
        }
        if boost { self.check_boost() } else { Ok(()) }
    }

    #[inline]
    fn check_drop(&self, slot: u8) -> Result<(), Illegal> {
        require(self.tile_underfoot() == Tile::Blank, Illegal::TileNotBlank)?;
        require(self.active().is_first_of_its_kind(slot), Illegal::NotCarried)
    }
}
