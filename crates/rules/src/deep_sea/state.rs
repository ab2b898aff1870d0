//! The state, what may be read from it, and the door through which steps change it.

use arrayvec::ArrayVec;

use super::diver::MAX_LOAD;
use super::{Action, Banked, CHIPS, Diver, Effect, Heading, Illegal, Level, Outcome, Roll};
use super::{Setup, SetupError, Tile, Treasure, Value, Variants};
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

    /// The dice of this game, with their weights.
    #[inline]
    pub fn rolls(&self) -> &'static [(Roll, Weight)] {
        if self.variants.boost { &Roll::BOOST } else { &Roll::STANDARD }
    }

    #[inline]
    fn check_action(&self, action: Action) -> Result<(), Illegal> {
        match (self.phase, action) {
            (Phase::Declare, Action::Swim { heading, boost }) => self.check_swim(heading, boost),
            (Phase::Keep(roll), Action::Keep(sum)) => {
                require(roll.has_pair(sum), Illegal::NoSuchPair)
            }
            (Phase::Search, Action::Take) => self.check_take(),
            (Phase::Search, Action::Drop(slot)) => self.check_drop(slot.into()),
            (Phase::Search, Action::Pass) => Ok(()),
            (Phase::Sink, Action::Sink(level)) => {
                require(self.active().chips().any(|chip| chip == level), Illegal::NotCarried)
            }
            _ => Err(Illegal::NotNow),
        }
    }

    #[inline]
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

    #[inline]
    fn befall(&mut self, outcome: Outcome, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        match (self.phase, outcome) {
            (Phase::DrawStarter, Outcome::Starter(seat)) => {
                require(seat.index() < self.seat_count(), Illegal::NoSuchDiver)?;
                self.begin_dive(seat, effects);
            }
            (Phase::Roll { boosted }, Outcome::Roll(roll)) => {
                require((roll.faces().len() == 3) == self.variants.boost, Illegal::WrongDice)?;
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

#[inline]
pub(super) fn require(holds: bool, otherwise: Illegal) -> Result<(), Illegal> {
    if holds { Ok(()) } else { Err(otherwise) }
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
            path: chips.map(|level| Tile::Treasure(Treasure::chip(level))).collect(),
            banked: ArrayVec::new(),
            unseen: [2; 16],
            last_aboard: None,
            stack_room: 0,
        };
        if let Some(starter) = setup.starter {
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

    #[inline]
    fn actions(&self) -> impl Iterator<Item = Action> {
        let mut legal = ArrayVec::<Action, { MAX_LOAD + 1 }>::new();
        let mut offer = |action| {
            if self.check_action(action).is_ok() {
                legal.push(action);
            }
        };
        match self.phase {
            Phase::Declare => {
                for boost in [false, true] {
                    offer(Action::Swim { heading: Heading::Down, boost });
                    offer(Action::Swim { heading: Heading::Up, boost });
                }
            }
            Phase::Keep(roll) => roll.pair_sums().map(Action::Keep).for_each(offer),
            Phase::Search => {
                offer(Action::Take);
                (0..self.active().load()).map(Action::Drop).for_each(&mut offer);
                offer(Action::Pass);
            }
            Phase::Sink => Level::ALL.into_iter().map(Action::Sink).for_each(offer),
            Phase::DrawStarter | Phase::Roll { .. } | Phase::Reveal(_) | Phase::Over => {}
        }
        legal.into_iter()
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
            Phase::Reveal(level) => possible.extend(
                level
                    .values()
                    .map(|value| (Outcome::Reveal(value), self.unseen(value).into()))
                    .filter(|&(_, weight)| weight > 0),
            ),
            Phase::Declare | Phase::Keep(_) | Phase::Search | Phase::Sink | Phase::Over => {}
        }
        possible.into_iter()
    }

    #[inline]
    fn play(&mut self, step: Step<Self>, effects: &mut impl Sink<Effect>) -> Result<(), Illegal> {
        match step {
            Step::Action(action) => self.act(action, effects),
            Step::Outcome(outcome) => self.befall(outcome, effects),
        }
    }
}
