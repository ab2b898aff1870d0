//! A turn: breathe, declare, swim, search.

use super::depths::{Depths, MAX_SUM, SUBMARINE};
use super::{DeepSea, Effect, Heading, Phase, Place, Roll, Tile};
use crate::{Seat, Sink};

impl DeepSea {
    /// The depth at which dice adding up to `sum` would leave a diver who swims that way.
    /// Going up, 0 is the submarine.
    pub fn destination(&self, seat: Seat, heading: Heading, sum: u8) -> u8 {
        let diver = self.diver(seat);
        let strokes = sum.min(MAX_SUM).saturating_sub(diver.load());
        let stops = match heading {
            Heading::Down => self.free_tiles().below(diver.depth()),
            Heading::Up => self.free_tiles().with(SUBMARINE).above(diver.depth()),
        };
        stops.nth_or_last(strokes)
    }

    fn free_tiles(&self) -> Depths {
        Depths::of_path(self.path.len()).except(self.occupied)
    }

    pub(super) fn begin_dive(&mut self, starter: Seat, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::DiveBegan { dive: self.dive, starter });
        self.seat = starter;
        self.begin_turn(effects);
    }

    fn begin_turn(&mut self, effects: &mut impl Sink<Effect>) {
        self.breathe(effects);
        if self.is_at_dead_end() {
            self.active_mut().heading = Heading::Up;
            effects.push(Effect::TurnedBack { seat: self.seat, forced: true });
            if self.active().place() == Place::Waiting {
                return self.board(effects);
            }
        }
        let has_choice = self.may_turn_back() || self.check_boost().is_ok();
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
    fn is_at_dead_end(&self) -> bool {
        let diver = self.active();
        self.free_tiles().below(diver.depth()).is_empty()
            && diver.heading == Heading::Down
            && diver.load() == 0
    }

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
    pub(super) fn keeps_pair(&self, boosted: bool) -> bool {
        self.variants.boost && !boosted
    }

    pub(super) fn roll(&mut self, roll: Roll, boosted: bool, effects: &mut impl Sink<Effect>) {
        effects.push(Effect::Rolled { seat: self.seat, roll });
        if self.keeps_pair(boosted) {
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
        if to == SUBMARINE {
            return self.board(effects);
        }
        self.put(self.seat, Place::Water(to));
        if load > 0 || self.tile_underfoot() != Tile::Blank {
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

    pub(super) fn tile_underfoot(&self) -> Tile {
        self.tile(self.active().depth()).unwrap_or(Tile::Blank)
    }

    fn swap_tile_underfoot(&mut self, tile: Tile) -> Tile {
        let index = usize::from(self.active().depth()) - 1;
        std::mem::replace(&mut self.path[index], tile)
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
        match self.still_out.next_after(self.seat) {
            Some(seat) if self.air > 0 => {
                self.seat = seat;
                self.begin_turn(effects);
            }
            _ => self.end_dive(effects),
        }
    }
}
