//! A turn: breathe, declare, swim, search.

use super::diver::MAX_LOAD;
use super::state::require;
use super::{DeepSea, Effect, Heading, HouseRule, Illegal, Phase, Place, Roll, Tile};
use crate::{Game, Seat, Sink};

impl DeepSea {
    /// The depth at which dice adding up to `sum` would leave a diver who swims that way.
    /// Going up, 0 is the submarine.
    #[inline]
    pub fn destination(&self, seat: Seat, heading: Heading, sum: u8) -> u8 {
        let diver = self.diver(seat);
        let mut depth = diver.depth();
        let free = self.free_depths();
        for _ in 0..sum.saturating_sub(diver.load()) {
            depth = match heading {
                Heading::Down => match free >> depth >> 1 {
                    0 => break,
                    deeper => depth + 1 + deeper.trailing_zeros() as u8,
                },
                Heading::Up => (free & ((1 << depth) - 1)).checked_ilog2().unwrap_or(0) as u8,
            };
        }
        depth
    }

    /// Bit `d` is set if there is a tile at depth `d` with nobody on it.
    #[inline]
    fn free_depths(&self) -> u64 {
        let tiles = ((1 << self.path.len()) - 1) << 1;
        self.divers.iter().fold(tiles, |free, diver| free & !(1 << diver.depth()))
    }

    pub(super) fn begin_dive(&mut self, starter: Seat, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::DiveBegan { dive: self.dive, starter });
        self.seat = starter;
        self.begin_turn(effects);
    }

    fn begin_turn(&mut self, effects: &mut impl Sink<Effect>) {
        self.breathe(effects);
        if self.is_at_dead_end() {
            self.turn_back(true, effects);
            if self.active().place == Place::Waiting {
                return self.board(effects);
            }
        }
        let may_turn = self.active().heading == Heading::Down && self.may_turn_back();
        let has_choice = may_turn || self.check_boost().is_ok();
        self.phase = if has_choice { Phase::Declare } else { Phase::Roll { boosted: false } };
    }

    fn breathe(&mut self, effects: &mut impl Sink<Effect>) {
        let load = self.active().load();
        self.air = self.air.saturating_sub(load);
        effects.push(Effect::Breathed { seat: self.seat, load, air: self.air });
        self.warn_of_last_turn(effects);
    }

    fn warn_of_last_turn(&self, effects: &mut impl Sink<Effect>) {
        if self.air == 0 {
            effects.push(Effect::LastTurn { seat: self.seat });
        }
    }

    /// An empty-handed diver with nowhere deeper to go must turn, or the dive might never end.
    #[inline]
    fn is_at_dead_end(&self) -> bool {
        let diver = self.active();
        diver.heading == Heading::Down
            && diver.load() == 0
            && self.free_depths() >> diver.depth() == 0
    }

    #[inline]
    fn may_turn_back(&self) -> bool {
        let diver = self.active();
        let turns_freely = self.variants.house.has(HouseRule::FreeTurn) && diver.depth() > 0;
        diver.load() > 0 || turns_freely
    }

    #[inline]
    fn check_boost(&self) -> Result<(), Illegal> {
        require(self.variants.boost, Illegal::NoBoost)?;
        require(self.air > 0, Illegal::NoAir)
    }

    #[inline]
    pub(super) fn check_swim(&self, heading: Heading, boost: bool) -> Result<(), Illegal> {
        match (self.active().heading, heading) {
            (Heading::Up, Heading::Down) => Err(Illegal::AlreadyTurned),
            (Heading::Down, Heading::Up) if !self.may_turn_back() => Err(Illegal::EmptyHanded),
            _ if boost => self.check_boost(),
            _ => Ok(()),
        }
    }

    pub(super) fn declare(
        &mut self,
        heading: Heading,
        boost: bool,
        effects: &mut impl Sink<Effect>,
    ) {
        if heading != self.active().heading {
            self.turn_back(false, effects);
        }
        if boost {
            self.air -= 1;
            effects.push(Effect::Boosted { seat: self.seat, air: self.air });
            self.warn_of_last_turn(effects);
        }
        self.phase = Phase::Roll { boosted: boost };
    }

    fn turn_back(&mut self, forced: bool, effects: &mut impl Sink<Effect>) {
        self.active_mut().heading = Heading::Up;
        effects.push(Effect::TurnedBack { seat: self.seat, forced });
    }

    pub(super) fn roll(&mut self, roll: Roll, boosted: bool, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::Rolled { seat: self.seat, roll });
        if self.variants.boost && !boosted {
            self.phase = Phase::Keep(roll);
        } else {
            self.swim(roll.total(), effects);
        }
    }

    pub(super) fn swim(&mut self, sum: u8, effects: &mut impl Sink<Effect>) {
        let diver = self.active();
        let (from, load) = (diver.depth(), diver.load());
        let to = self.destination(self.seat, diver.heading, sum);
        effects.push(Effect::Swam { seat: self.seat, sum, load, from, to });
        if to == 0 {
            return self.board(effects);
        }
        self.active_mut().place = Place::Water(to);
        if self.check_take().is_ok() || self.check_drop(0).is_ok() {
            self.phase = Phase::Search;
        } else {
            self.end_turn(effects);
        }
    }

    fn board(&mut self, effects: &mut impl Sink<Effect>) {
        self.active_mut().place = Place::Aboard;
        self.last_aboard = Some(self.seat);
        effects.push(Effect::Boarded { seat: self.seat });
        self.end_turn(effects);
    }

    #[inline]
    fn tile_underfoot(&self) -> Tile {
        self.tile(self.active().depth()).unwrap_or(Tile::Blank)
    }

    fn swap_tile_underfoot(&mut self, tile: Tile) -> Tile {
        let index = usize::from(self.active().depth()) - 1;
        std::mem::replace(&mut self.path[index], tile)
    }

    #[inline]
    pub(super) fn check_take(&self) -> Result<(), Illegal> {
        debug_assert!(
            self.tile_underfoot() == Tile::Blank || self.active().hand().len() < MAX_LOAD
        );
        require(self.tile_underfoot() != Tile::Blank, Illegal::NothingToTake)
    }

    #[inline]
    pub(super) fn check_drop(&self, slot: usize) -> Result<(), Illegal> {
        require(self.tile_underfoot() == Tile::Blank, Illegal::TileNotBlank)?;
        let hand = self.active().hand();
        let is_first_alike =
            hand.get(slot).is_some_and(|treasure| !hand[..slot].contains(treasure));
        require(is_first_alike, Illegal::NotCarried)
    }

    pub(super) fn take(&mut self, effects: &mut impl Sink<Effect>) {
        if let Tile::Treasure(treasure) = self.swap_tile_underfoot(Tile::Blank) {
            self.active_mut().pick_up(treasure);
            effects.push(Effect::Took { seat: self.seat, depth: self.active().depth(), treasure });
        }
        self.end_turn(effects);
    }

    pub(super) fn drop_treasure(&mut self, slot: usize, effects: &mut impl Sink<Effect>) {
        let treasure = self.active_mut().let_go(slot);
        self.swap_tile_underfoot(Tile::Treasure(treasure));
        effects.push(Effect::Dropped { seat: self.seat, depth: self.active().depth(), treasure });
        self.end_turn(effects);
    }

    pub(super) fn pass(&mut self, effects: &mut impl Sink<Effect>) {
        effects
            .push(Effect::Passed { seat: self.seat, treasure: self.tile_underfoot().treasure() });
        self.end_turn(effects);
    }

    fn end_turn(&mut self, effects: &mut impl Sink<Effect>) {
        match self.next_in_water() {
            Some(seat) if self.air > 0 => {
                self.seat = seat;
                self.begin_turn(effects);
            }
            _ => self.end_dive(effects),
        }
    }

    #[inline]
    fn next_in_water(&self) -> Option<Seat> {
        let count = self.seat_count();
        let round = std::iter::successors(Some(self.seat), |seat| Some(seat.after(count)));
        round.skip(1).take(count).find(|&seat| !self.diver(seat).is_aboard())
    }
}
