//! The end of a dive: bank, sink, close up the path, and start again.

use super::depths::Depths;
use super::seats::Seats;
use super::{Banked, DeepSea, Diver, Effect, HouseRule, Level, Phase, Tile, Treasure, Value};
use crate::{Game, Seat, Sink};

impl DeepSea {
    /// How many more chips go onto the stack that is sinking now.
    pub fn room_in_stack(&self) -> usize {
        if self.stack_room == 0 { Treasure::MAX_CHIPS } else { self.stack_room.into() }
    }

    /// The latest diver to have boarded in this dive.
    pub fn last_aboard(&self) -> Option<Seat> {
        self.last_aboard
    }

    pub(super) fn end_dive(&mut self, effects: &mut impl Sink<Effect>) {
        let out_of_air = self.stranded().next().is_some();
        effects.push(Effect::DiveEnded { dive: self.dive, out_of_air });
        self.reveal_next(effects);
    }

    fn stranded(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| !self.diver(seat).is_aboard())
    }

    fn next_to_reveal(&self) -> Option<(Seat, Level)> {
        let has_chips_aboard = |diver: &Diver| diver.is_aboard() && diver.load() > 0;
        let seat = Seat::new(self.divers().iter().position(has_chips_aboard)?)?;
        Some((seat, self.diver(seat).first_chip()?))
    }

    fn reveal_next(&mut self, effects: &mut impl Sink<Effect>) {
        if let Some((seat, level)) = self.next_to_reveal() {
            self.seat = seat;
            self.phase = Phase::Reveal(level);
            return;
        }
        for seat in self.stranded() {
            effects.push(Effect::Stranded { seat, chips: self.diver(seat).chip_count() as u8 });
        }
        self.sink_until_choice(effects);
    }

    pub(super) fn bank(&mut self, value: Value, effects: &mut impl Sink<Effect>) {
        self.active_mut().give_up_chip(value.level());
        self.unseen[usize::from(value.points())] -= 1;
        self.banked.push(Banked { seat: self.seat, dive: self.dive, value });
        effects.push(Effect::Banked { seat: self.seat, value });
        self.reveal_next(effects);
    }

    pub(super) fn sink_chosen(&mut self, level: Level, effects: &mut impl Sink<Effect>) {
        self.sink(level, effects);
        self.sink_until_choice(effects);
    }

    fn sink_until_choice(&mut self, effects: &mut impl Sink<Effect>) {
        while let Some(seat) = self.next_to_sink() {
            self.seat = seat;
            while let Some(first) = self.active().first_chip() {
                if self.sinking_order_matters(first) {
                    self.phase = Phase::Sink;
                    return;
                }
                self.sink(first, effects);
            }
        }
        self.close_up(effects);
    }

    /// Those aboard have banked by now, so whoever still carries something is stranded.
    fn next_to_sink(&self) -> Option<Seat> {
        let laden = self.seats().filter(|&seat| self.diver(seat).load() > 0);
        let depth = |&seat: &Seat| self.diver(seat).depth();
        if self.variants.house.has(HouseRule::DeepestSinks) {
            laden.max_by_key(depth)
        } else {
            laden.min_by_key(depth)
        }
    }

    #[inline]
    fn sinking_order_matters(&self, first: Level) -> bool {
        self.dive < self.variants.dives()
            && self.active().chip_count() > self.room_in_stack()
            && self.active().chips().any(|chip| chip != first)
    }

    #[inline]
    fn sink(&mut self, level: Level, effects: &mut impl Sink<Effect>) {
        self.active_mut().give_up_chip(level);
        let open_stack = if self.stack_room > 0 { self.path.pop() } else { None };
        let topped = open_stack.and_then(Tile::treasure).and_then(|stack| stack.topped_with(level));
        self.path.push(Tile::Treasure(topped.unwrap_or(Treasure::chip(level))));
        self.stack_room = self.room_in_stack() as u8 - 1;
        effects.push(Effect::Sank { seat: self.seat, level, depth: self.path.len() as u8 });
    }

    fn close_up(&mut self, effects: &mut impl Sink<Effect>) {
        let starter = self.next_starter();
        self.path.retain(|tile| *tile != Tile::Blank);
        self.divers = [Diver::READY; Seat::MAX];
        self.occupied = Depths::NONE;
        self.still_out = Seats::all(self.seat_count());
        self.air = self.variants.air();
        self.last_aboard = None;
        self.stack_room = 0;
        effects.push(Effect::PathClosed { dive: self.dive });
        if self.dive == self.variants.dives() || self.path.is_empty() {
            self.phase = Phase::Over;
            effects.push(Effect::GameOver);
        } else {
            self.dive += 1;
            self.begin_dive(starter, effects);
        }
    }

    fn next_starter(&self) -> Seat {
        let deepest = self.stranded().max_by_key(|&seat| self.diver(seat).depth());
        let starter = if self.variants.house.has(HouseRule::DeepestStarts) {
            deepest.or(self.last_aboard)
        } else {
            self.last_aboard.or(deepest)
        };
        starter.unwrap_or(self.seat)
    }
}
