//! A turn: breathe, declare, swim, search.

use std::hint::select_unpredictable;

use super::{DeepSea, Effect, Heading, Phase, Place, Roll, Tile};
use crate::{Game, Seat, Sink};

/// The highest sum of any dice.
pub(super) const MAX_SUM: u8 = 8;

impl DeepSea {
    /// The depth at which dice adding up to `sum` would leave a diver who swims that way.
    /// Going up, 0 is the submarine.
    #[inline]
    pub fn destination(&self, seat: Seat, heading: Heading, sum: u8) -> u8 {
        let diver = self.diver(seat);
        let (depth, tiles) = (diver.depth(), sum.min(MAX_SUM).saturating_sub(diver.load()));
        // Bit `n` is set if the diver can stop `n` tiles away. Bit 0 is staying put.
        let free = self.free_depths();
        let (below, above) = (free >> depth, (free | 1).reverse_bits() >> (63 - depth));
        let mut stops = 1 | select_unpredictable(heading == Heading::Down, below, above);
        let farthest = stops.ilog2();
        // Working out every move is faster than a loop that ends when the dice say.
        let moves: [u64; MAX_SUM as usize + 1] = std::array::from_fn(|_| {
            let farther = stops & stops.wrapping_sub(1);
            std::mem::replace(&mut stops, farther)
        });
        let away = moves[usize::from(tiles)].trailing_zeros().min(farthest) as u8;
        select_unpredictable(heading == Heading::Down, depth + away, depth.wrapping_sub(away))
    }

    /// Bit `d` is set if there is a tile at depth `d` with nobody on it.
    #[inline]
    fn free_depths(&self) -> u64 {
        (((1 << self.path.len()) - 1) << 1) & !self.occupied
    }

    pub(super) fn begin_dive(&mut self, starter: Seat, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::DiveBegan { dive: self.dive, starter });
        self.seat = starter;
        self.begin_turn(effects);
    }

    #[inline(always)]
    fn begin_turn(&mut self, effects: &mut impl Sink<Effect>) {
        self.breathe(effects);
        if self.is_at_dead_end() {
            self.active_mut().heading = Heading::Up;
            effects.push(Effect::TurnedBack { seat: self.seat, forced: true });
            if self.active().place() == Place::Waiting {
                return self.board(effects);
            }
        }
        let has_choice = self.may_turn_back() | self.check_boost().is_ok();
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
        (self.free_depths() >> diver.depth() == 0)
            & (diver.heading == Heading::Down)
            & (diver.load() == 0)
    }

    #[inline]
    pub(super) fn declare(
        &mut self,
        heading: Heading,
        boost: bool,
        effects: &mut impl Sink<Effect>,
    ) {
        if heading != self.active().heading {
            effects.push(Effect::TurnedBack { seat: self.seat, forced: false });
        }
        self.active_mut().heading = heading;
        if boost {
            self.air -= 1;
            effects.push(Effect::Boosted { seat: self.seat, air: self.air });
            self.warn_of_last_turn(effects);
        }
        self.phase = Phase::Roll { boosted: boost };
    }

    /// Of Boost's three dice, only a boost uses all.
    #[inline]
    pub(super) fn keeps_pair(&self, boosted: bool) -> bool {
        self.variants.boost && !boosted
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn roll(&mut self, roll: Roll, boosted: bool, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::Rolled { seat: self.seat, roll });
        if self.keeps_pair(boosted) {
            self.phase = Phase::Keep(roll);
        } else {
            self.swim(roll.total(), effects);
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn swim(&mut self, sum: u8, effects: &mut impl Sink<Effect>) {
        let diver = self.active();
        let (from, load) = (diver.depth(), diver.load());
        let to = self.destination(self.seat, diver.heading, sum);
        effects.push(Effect::Swam { seat: self.seat, sum, load, from, to });
        if to == 0 {
            return self.board(effects);
        }
        self.put(self.seat, Place::Water(to));
        if (load > 0) | (self.tile_underfoot() != Tile::Blank) {
            self.phase = Phase::Search;
        } else {
            self.end_turn(effects);
        }
    }

    fn board(&mut self, effects: &mut impl Sink<Effect>) {
        self.put(self.seat, Place::Aboard);
        self.last_aboard = Some(self.seat);
        effects.push(Effect::Boarded { seat: self.seat });
        self.end_turn(effects);
    }

    #[inline]
    pub(super) fn tile_underfoot(&self) -> Tile {
        self.tile(self.active().depth()).unwrap_or(Tile::Blank)
    }

    fn swap_tile_underfoot(&mut self, tile: Tile) -> Tile {
        let index = usize::from(self.active().depth()) - 1;
        std::mem::replace(&mut self.path[index], tile)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    pub(super) fn pass(&mut self, effects: &mut impl Sink<Effect>) {
        effects
            .push(Effect::Passed { seat: self.seat, treasure: self.tile_underfoot().treasure() });
        self.end_turn(effects);
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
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
        let swimming = ((1 << self.seat_count()) - 1) & !u32::from(self.aboard);
        let later = swimming & !1 << self.seat.index();
        Seat::new(select_unpredictable(later == 0, swimming, later).trailing_zeros() as usize)
    }
}
