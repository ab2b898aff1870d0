//! Which actions are legal, and why the others are not.

use super::diver::MAX_LOAD;
use super::{Action, DeepSea, Heading, HouseRule, Illegal, Level, Phase, Tile};
use crate::game::require;

const KEEP: usize = 4;
const TAKE: usize = KEEP + 6;
const DROP: usize = TAKE + 1;
const PASS: usize = DROP + MAX_LOAD;
const SINK: usize = PASS + 1;

/// Every action that can be legal, in the order they are offered. The constants above are places
/// in it.
#[rustfmt::skip]
const ACTIONS: [Action; SINK + Level::ALL.len()] = {
    use Action::{Drop, Keep, Pass, Sink, Swim, Take};
    use Heading::{Down, Up};
    [
        Swim { heading: Down, boost: false }, Swim { heading: Up, boost: false },
        Swim { heading: Down, boost: true }, Swim { heading: Up, boost: true },
        Keep(1), Keep(2), Keep(3), Keep(4), Keep(5), Keep(6),
        Take, Drop(0), Drop(1), Drop(2), Drop(3), Drop(4), Drop(5), Drop(6), Drop(7), Pass,
        Sink(Level::Triangle), Sink(Level::Square), Sink(Level::Pentagon), Sink(Level::Hexagon),
    ]
};

/// A bit for each of [`ACTIONS`]. A playout counts and picks among them without listing them.
pub(super) struct ActionSet(u32);

impl Iterator for ActionSet {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        // Most choices are between two, and the first skip is made without a branch.
        let mut rest = if skipped > 0 { without_first(self.0) } else { self.0 };
        for _ in 1..skipped.min(ACTIONS.len()) {
            rest = without_first(rest);
        }
        self.0 = without_first(rest);
        ACTIONS.get(rest.trailing_zeros() as usize).copied()
    }

    #[inline]
    fn count(self) -> usize {
        // Not every processor counts bits in one instruction.
        let is_pair = without_first(self.0) != 0 && without_first(without_first(self.0)) == 0;
        if is_pair { 2 } else { self.0.count_ones() as usize }
    }
}

#[inline]
fn without_first(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

impl DeepSea {
    #[inline(always)]
    pub(super) fn legal_actions(&self) -> ActionSet {
        let diver = self.active();
        ActionSet(match self.phase {
            Phase::Declare => {
                let may_descend = diver.heading == Heading::Down;
                let may_ascend = !may_descend | self.may_turn_back();
                let headings = u32::from(may_descend) | u32::from(may_ascend) << 1;
                if self.check_boost().is_ok() { headings | headings << 2 } else { headings }
            }
            Phase::Keep(roll) => set_of(roll.pair_sums().map(|sum| KEEP + usize::from(sum) - 1)),
            Phase::Search if self.tile_underfoot() != Tile::Blank => 1 << TAKE | 1 << PASS,
            Phase::Search => diver.unlike_slots() << DROP | 1 << PASS,
            Phase::Sink => set_of(diver.chips().map(|chip| SINK + usize::from(chip.number()) - 1)),
            Phase::DrawStarter | Phase::Roll { .. } | Phase::Reveal(_) | Phase::Over => 0,
        })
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
        let turns_freely = self.variants.house.has(HouseRule::FreeTurn) & (diver.depth() > 0);
        (diver.heading == Heading::Down) & ((diver.load() > 0) | turns_freely)
    }

    #[inline]
    pub(super) fn check_boost(&self) -> Result<(), Illegal> {
        require(self.variants.boost, Illegal::NoBoost)?;
        require(self.air > 0, Illegal::NoAir)
    }

    #[inline]
    fn check_swim(&self, heading: Heading, boost: bool) -> Result<(), Illegal> {
        if (heading != self.active().heading) & !self.may_turn_back() {
            let has_turned = heading == Heading::Down;
            return Err(if has_turned { Illegal::AlreadyTurned } else { Illegal::EmptyHanded });
        }
        if boost { self.check_boost() } else { Ok(()) }
    }

    #[inline]
    fn check_drop(&self, slot: u8) -> Result<(), Illegal> {
        require(self.tile_underfoot() == Tile::Blank, Illegal::TileNotBlank)?;
        let slots = self.active().unlike_slots().unbounded_shr(slot.into());
        require(slots & 1 == 1, Illegal::NotCarried)
    }
}

fn set_of(places: impl Iterator<Item = usize>) -> u32 {
    places.fold(0, |set, place| set | 1 << place)
}
