//! What the Deep Sea table is showing, and how each effect changes it.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{
    Banked, DeepSea, Effect, Heading, Level, Phase, Place, Roll, Tile, Treasure,
};

use crate::play::Beat;

// Milliseconds at the normal pace. A turn with all of them stays under a second and a half.
const BREATH: u32 = 160;
const TURN: u32 = 120;
const ROLL: u32 = 420;
const HOP: u32 = 130;
/// A long swim hurries, to fit its hops in this.
const SWIM: u32 = 400;
const SEARCH: u32 = 280;
const ANNOUNCEMENT: u32 = 900;
const FLIP: u32 = 520;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct DiveScene {
    pub(super) dive: u8,
    pub(super) air: u8,
    pub(super) full_air: u8,
    /// The air that this turn has used.
    pub(super) just_spent: u8,
    pub(super) tiles: Vec<LaidTile>,
    pub(super) divers: Vec<Figure>,
    pub(super) banked: Vec<Banked>,
    pub(super) active: Option<Seat>,
    pub(super) throw: Option<Throw>,
    /// How many rolls there have been, which tells each from the last.
    pub(super) rolls: u32,
    /// What each diver ended the dive with. Empty while one is under way.
    pub(super) hauls: Vec<Haul>,
    pub(super) latest: Option<Effect>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct LaidTile {
    /// Stays with the tile when the path closes up, so that it slides.
    pub(super) id: usize,
    pub(super) tile: Tile,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Figure {
    pub(super) place: Place,
    pub(super) heading: Heading,
    pub(super) hand: Vec<Treasure>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Throw {
    pub(super) roll: Roll,
    pub(super) swim: Option<Swim>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Swim {
    pub(super) sum: u8,
    pub(super) load: u8,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Haul {
    pub(super) is_home: bool,
    pub(super) chips: Vec<Level>,
}

impl Figure {
    pub(super) fn depth(&self) -> u8 {
        if let Place::Water(depth) = self.place { depth } else { 0 }
    }

    pub(super) fn chips(&self) -> impl Iterator<Item = Level> {
        self.hand.iter().flat_map(|treasure| treasure.chips())
    }

    fn lose(&mut self, treasure: Treasure) {
        if let Some(slot) = self.hand.iter().position(|&held| held == treasure) {
            self.hand.remove(slot);
        }
    }
}

impl DiveScene {
    pub(super) fn diver(&self, seat: Seat) -> &Figure {
        &self.divers[seat.index()]
    }

    pub(super) fn bank_of(&self, seat: Seat) -> impl Iterator<Item = Banked> {
        self.banked.iter().copied().filter(move |chip| chip.seat == seat)
    }

    pub(super) fn score(&self, seat: Seat) -> u16 {
        self.bank_of(seat).map(|chip| u16::from(chip.value.points())).sum()
    }

    pub(super) fn tile(&self, depth: u8) -> Option<Tile> {
        self.tiles.get(usize::from(depth).checked_sub(1)?).map(|laid| laid.tile)
    }

    pub(super) fn is_last_turn(&self) -> bool {
        self.air == 0 && self.hauls.is_empty()
    }

    fn lay(&mut self, depth: u8, tile: Tile) {
        let id = self.tiles.last().map_or(0, |last| last.id + 1);
        match self.tiles.get_mut(usize::from(depth) - 1) {
            Some(laid) => laid.tile = tile,
            None => self.tiles.push(LaidTile { id, tile }),
        }
    }

    fn spend_air(&mut self, left: u8) {
        self.just_spent += self.air - left;
        self.air = left;
    }

    /// One hop toward `to`, over any divers in the way.
    fn hop(&mut self, seat: Seat, to: u8, hops: u8) -> Beat {
        let from = self.diver(seat).depth();
        let is_free = |depth: &u8| self.divers.iter().all(|diver| diver.depth() != *depth);
        let next =
            if to > from { (from + 1..to).find(is_free) } else { (to + 1..from).rfind(is_free) };
        let depth = next.unwrap_or(to);
        self.divers[seat.index()].place =
            if depth == 0 { Place::Aboard } else { Place::Water(depth) };
        let millis = if from == to { SWIM } else { HOP.min(SWIM / u32::from(hops.max(1))) };
        if depth == to { Beat::Done(millis) } else { Beat::Partway(millis) }
    }

    fn end_dive(&mut self) {
        (self.active, self.throw, self.just_spent) = (None, None, 0);
        for diver in &mut self.divers {
            self.hauls.push(Haul {
                is_home: diver.place == Place::Aboard,
                chips: diver.chips().collect(),
            });
            diver.hand = diver.chips().map(Treasure::chip).collect();
        }
    }

    fn close_up(&mut self) {
        self.active = None;
        self.tiles.retain(|laid| laid.tile != Tile::Blank);
        self.divers.fill(Figure {
            place: Place::Waiting,
            heading: Heading::Down,
            hand: Vec::new(),
        });
    }

    pub(super) fn of(game: &DeepSea) -> Self {
        let figures = game.divers().iter().map(|diver| Figure {
            place: diver.place(),
            heading: diver.heading(),
            hand: diver.hand().to_vec(),
        });
        Self {
            dive: game.dive(),
            air: game.air(),
            full_air: game.variants().air(),
            just_spent: 0,
            tiles: game
                .path()
                .iter()
                .enumerate()
                .map(|(id, &tile)| LaidTile { id, tile })
                .collect(),
            divers: figures.collect(),
            banked: game.seats().flat_map(|seat| game.bank_of(seat)).collect(),
            active: (game.phase() != Phase::DrawStarter).then(|| game.seat()),
            throw: None,
            rolls: 0,
            hauls: Vec::new(),
            latest: None,
        }
    }

    pub(super) fn show(&mut self, effect: Effect) -> Beat {
        self.latest = Some(effect);
        Beat::Done(match effect {
            Effect::DiveBegan { dive, starter } => {
                (self.dive, self.active, self.air) = (dive, Some(starter), self.full_air);
                self.hauls.clear();
                ANNOUNCEMENT
            }
            Effect::Breathed { seat, load, air } => {
                (self.active, self.throw, self.just_spent) = (Some(seat), None, 0);
                self.spend_air(air);
                if load == 0 { 0 } else { BREATH }
            }
            Effect::LastTurn { .. } => ANNOUNCEMENT,
            Effect::TurnedBack { seat, .. } => {
                self.divers[seat.index()].heading = Heading::Up;
                TURN
            }
            Effect::Boosted { air, .. } => {
                self.spend_air(air);
                0
            }
            Effect::Rolled { roll, .. } => {
                self.throw = Some(Throw { roll, swim: None });
                self.rolls += 1;
                ROLL
            }
            Effect::Swam { seat, sum, load, to, .. } => {
                self.throw =
                    self.throw.map(|throw| Throw { swim: Some(Swim { sum, load }), ..throw });
                return self.hop(seat, to, sum.saturating_sub(load));
            }
            Effect::Boarded { seat } => {
                self.divers[seat.index()].place = Place::Aboard;
                SEARCH
            }
            Effect::Took { seat, depth, treasure } => {
                self.lay(depth, Tile::Blank);
                self.divers[seat.index()].hand.push(treasure);
                SEARCH
            }
            Effect::Dropped { seat, depth, treasure } => {
                self.lay(depth, Tile::Treasure(treasure));
                self.divers[seat.index()].lose(treasure);
                SEARCH
            }
            Effect::Passed { .. } => SEARCH / 2,
            Effect::DiveEnded { .. } => {
                self.end_dive();
                ANNOUNCEMENT
            }
            Effect::Banked { seat, value } => {
                self.divers[seat.index()].lose(Treasure::chip(value.level()));
                self.banked.push(Banked { seat, dive: self.dive, value });
                FLIP
            }
            Effect::PathClosed { .. } => {
                self.close_up();
                0
            }
            Effect::GameOver => {
                self.divers.iter_mut().for_each(|diver| diver.place = Place::Aboard);
                self.air = self.full_air;
                0
            }
            Effect::Stranded { chips: 0, .. } => 0,
            Effect::Stranded { .. } => FLIP,
            Effect::Sank { seat, level, depth } => {
                let stack = self
                    .tile(depth)
                    .and_then(Tile::treasure)
                    .and_then(|stack| stack.topped_with(level));
                self.lay(depth, Tile::Treasure(stack.unwrap_or(Treasure::chip(level))));
                self.divers[seat.index()].lose(Treasure::chip(level));
                FLIP
            }
        })
    }
}
