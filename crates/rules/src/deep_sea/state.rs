//! The state, what may be read from it, and the door through which steps change it.
//!
//! Inlining that door into a playout makes it faster. The wasm does without, for its size.

use arrayvec::ArrayVec;

use super::depths::{Depths, SUBMARINE};
use super::seats::Seats;
use super::{Action, Banked, CHIPS, Diver, Effect, Illegal, Level, Outcome, Roll};
use super::{Place, Setup, SetupError, Tile, Treasure, Value, Variants};
use crate::game::{require, weighted_pick};
use crate::{Game, GameKind, Next, Seat, Sink, Step, Weight};

/// Every tile a blank, and every chip sunk behind them.
const MAX_TILES: usize = CHIPS + CHIPS.div_ceil(Treasure::MAX_CHIPS);

/// What the game is waiting for, and so what [`DeepSea::seat`] is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Phase {
    DrawStarter,
    /// The diver has breathed, and picks a heading or a boost.
    Declare,
    Roll {
        boosted: bool,
    },
    Keep(Roll),
    Search,
    /// The diver's next chip, of this level, is turned over.
    Reveal(Level),
    Sink,
    Over,
}

/// A game of Deep Sea Adventure. See [`Game`] for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeepSea {
    pub(super) variants: Variants,
    pub(super) phase: Phase,
    pub(super) seat: Seat,
    pub(super) dive: u8,
    pub(super) air: u8,
    pub(super) seat_count: u8,
    pub(super) divers: [Diver; Seat::MAX],
    /// The tiles that have a diver on them. [`Self::put`] keeps it true.
    pub(super) occupied: Depths,
    /// The divers who have not boarded. Likewise.
    pub(super) still_out: Seats,
    pub(super) path: ArrayVec<Tile, MAX_TILES>,
    pub(super) banked: ArrayVec<Banked, CHIPS>,
    /// By points, how many chips are still face down.
    pub(super) unseen: [u8; 16],
    pub(super) last_aboard: Option<Seat>,
    /// How many more chips fit on the stack that is sinking; 0 when the next starts a new one.
    pub(super) stack_room: u8,
}

impl DeepSea {
    #[inline]
    pub fn variants(&self) -> Variants {
        self.variants
    }

    #[inline]
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whose turn it is, or whose chips are being banked or sunk.
    #[inline]
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// Counted from 1.
    #[inline]
    pub fn dive(&self) -> u8 {
        self.dive
    }

    /// At 0, the turn under way is the dive's last.
    #[inline]
    pub fn air(&self) -> u8 {
        self.air
    }

    #[inline]
    pub fn seats(&self) -> impl DoubleEndedIterator<Item = Seat> + Clone + use<> {
        Seat::all(self.seat_count.into())
    }

    /// In seat order.
    #[inline]
    pub fn divers(&self) -> &[Diver] {
        &self.divers[..self.seat_count.into()]
    }

    #[inline]
    pub fn diver(&self, seat: Seat) -> &Diver {
        &self.divers[seat.index()]
    }

    /// The tiles from depth 1 down.
    #[inline]
    pub fn path(&self) -> &[Tile] {
        &self.path
    }

    #[inline]
    pub fn tile(&self, depth: u8) -> Option<Tile> {
        self.path.get(usize::from(depth).checked_sub(1)?).copied()
    }

    /// How many chips of this value nobody has seen yet.
    #[inline]
    pub fn unseen(&self, value: Value) -> u8 {
        self.unseen[usize::from(value.points())]
    }

    #[inline]
    pub(super) fn active(&self) -> &Diver {
        self.diver(self.seat)
    }

    #[inline]
    pub(super) fn active_mut(&mut self) -> &mut Diver {
        &mut self.divers[self.seat.index()]
    }

    /// The one way to move a diver.
    #[inline]
    pub(super) fn put(&mut self, seat: Seat, place: Place) {
        let diver = &mut self.divers[seat.index()];
        let depth = if let Place::Water(depth) = place { depth } else { SUBMARINE };
        self.occupied = self.occupied.without(diver.depth).with(depth).without(SUBMARINE);
        (diver.depth, diver.is_aboard) = (depth, place == Place::Aboard);
        self.still_out.set(seat, !diver.is_aboard);
    }

    /// The dice of this game, with their weights.
    #[inline]
    pub fn rolls(&self) -> &'static [(Roll, Weight)] {
        if self.variants.boost { &Roll::BOOST } else { &Roll::STANDARD }
    }

    fn draw_by_weight(&self, bits: u32) -> Option<Outcome> {
        match self.phase {
            Phase::Reveal(level) => weighted_pick(|| self.reveals(level), bits),
            _ => weighted_pick(|| self.outcomes(), bits),
        }
    }

    #[inline]
    fn reveals(&self, level: Level) -> impl Iterator<Item = (Outcome, Weight)> {
        let values =
            level.values().map(|value| (Outcome::Reveal(value), self.unseen(value).into()));
        values.filter(|&(_, weight)| weight > 0)
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn act(&mut self, action: Action, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        self.check_action(action)?;
        match action {
            Action::Swim { heading, boost } => self.declare(heading, boost, effects),
            Action::Keep(sum) => self.swim(sum, effects),
            Action::Take => self.take(effects),
            Action::Drop(slot) => self.drop_treasure(slot.into(), effects),
            Action::Pass => self.pass(effects),
            Action::Sink(level) => self.sink_chosen(level, effects),
        }
        Ok(())
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn befall(&mut self, outcome: Outcome, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        match (self.phase, outcome) {
            (Phase::DrawStarter, Outcome::Starter(seat)) => {
                require(seat.index() < self.seat_count(), Illegal::NoSuchDiver)?;
                self.begin_dive(seat, effects);
            }
            (Phase::Roll { boosted }, Outcome::Roll(roll)) => {
                require(roll.is_of_boost() == self.variants.boost, Illegal::WrongDice)?;
                self.roll(roll, boosted, effects);
            }
            (Phase::Reveal(level), Outcome::Reveal(value)) => {
                require(
                    value.level() == level && self.unseen(value) > 0,
                    Illegal::ImpossibleValue,
                )?;
                self.bank(value, effects);
            }
            _ => return Err(Illegal::NotNow),
        }
        Ok(())
    }
}

impl Game for DeepSea {
    const KIND: GameKind = GameKind::DeepSea;
    const EDITION: u8 = 1;

    type Setup = Setup;
    type Action = Action;
    type Outcome = Outcome;
    type Effect = Effect;
    type SetupError = SetupError;
    type Illegal = Illegal;

    fn new(setup: &Setup) -> Result<Self, SetupError> {
        setup.check()?;
        let chips = Level::ALL.into_iter().flat_map(|level| [level; CHIPS / Level::ALL.len()]);
        let mut game = Self {
            variants: setup.variants,
            phase: Phase::DrawStarter,
            seat: Seat::FIRST,
            dive: 1,
            air: setup.variants.air(),
            seat_count: setup.divers as u8,
            divers: [Diver::READY; Seat::MAX],
            occupied: Depths::NONE,
            still_out: Seats::all(setup.divers),
            path: chips.map(|level| Tile::Treasure(Treasure::chip(level))).collect(),
            banked: ArrayVec::new(),
            unseen: [2; 16],
            last_aboard: None,
            stack_room: 0,
        };
        if let Some(position) = &setup.position {
            game.take_up(position);
        } else if let Some(starter) = setup.starter {
            game.begin_dive(starter, &mut ());
        }
        Ok(game)
    }

    #[inline]
    fn seat_count(&self) -> usize {
        self.seat_count.into()
    }

    #[inline]
    fn next(&self) -> Next {
        match self.phase {
            Phase::DrawStarter | Phase::Roll { .. } | Phase::Reveal(_) => Next::Chance,
            Phase::Declare | Phase::Keep(_) | Phase::Search | Phase::Sink => {
                Next::Choice(self.seat)
            }
            Phase::Over => Next::Over(self.shares()),
        }
    }

    #[inline(always)]
    fn actions(&self) -> impl Iterator<Item = Action> {
        self.legal_actions()
    }

    #[inline]
    fn outcomes(&self) -> impl Iterator<Item = (Outcome, Weight)> {
        let mut possible = ArrayVec::<(Outcome, Weight), { Roll::BOOST.len() }>::new();
        match self.phase {
            Phase::DrawStarter => {
                possible.extend(self.seats().map(|seat| (Outcome::Starter(seat), 1)))
            }
            Phase::Roll { .. } => {
                possible.extend(
                    self.rolls().iter().map(|&(roll, weight)| (Outcome::Roll(roll), weight)),
                );
            }
            Phase::Reveal(level) => possible.extend(self.reveals(level)),
            Phase::Declare | Phase::Keep(_) | Phase::Search | Phase::Sink | Phase::Over => {}
        }
        possible.into_iter()
    }

    /// The same pick as the default, by table for the dice, since most chance is a roll.
    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn draw(&self, bits: u32) -> Option<Outcome> {
        match self.phase {
            Phase::Roll { .. } => Some(Outcome::Roll(Roll::drawn(self.variants.boost, bits))),
            _ => self.draw_by_weight(bits),
        }
    }

    #[cfg_attr(not(target_family = "wasm"), inline(always))]
    fn play(&mut self, step: Step<Self>, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        match step {
            Step::Action(action) => self.act(action, effects),
            Step::Outcome(outcome) => self.befall(outcome, effects),
        }
    }
}
