//! A game taken up in the middle, as it lies on a real table.

use thiserror::Error;

use super::diver::MAX_LOAD;
use super::{
    Banked, CHIPS, DeepSea, Heading, Level, Phase, Place, Tile, Treasure, Value, Variants,
};
use crate::Seat;
use crate::game::require;

/// The heaviest load with which the standard dice never move a diver.
const MAX_STANDARD_LOAD: usize = 6;
const CHIPS_A_LEVEL: usize = CHIPS / Level::ALL.len();

/// ```
/// use tidetable_rules::Game;
/// use tidetable_rules::deep_sea::{DeepSea, Impossible, Position, Setup, SetupError};
///
/// let mut position = Position::of(&DeepSea::new(&Setup::new(2))?);
/// position.path.pop();
/// let refused = DeepSea::new(&Setup::at(position));
/// assert!(matches!(refused, Err(SetupError::Position(Impossible::Chips { count: 7, .. }))));
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    pub dive: u8,
    /// What is left after the diver whose turn it is has breathed.
    pub air: u8,
    pub seat: Seat,
    /// Whether that diver has swum and is to search, or is still to roll.
    pub has_swum: bool,
    pub last_aboard: Option<Seat>,
    pub path: Vec<Tile>,
    /// In seat order.
    pub divers: Vec<Stance>,
}

/// One diver of a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stance {
    pub place: Place,
    /// It counts only in the water.
    pub heading: Heading,
    pub hand: Vec<Treasure>,
    /// They are all put down to the dive before this one.
    pub banked: Vec<Value>,
}

impl Stance {
    pub const READY: Self = Self {
        place: Place::Waiting,
        heading: Heading::Down,
        hand: Vec::new(),
        banked: Vec::new(),
    };
}

/// Why no game can have come to a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Impossible {
    #[error("the position is for another number of divers")]
    Divers,
    #[error("the game has only {most} dives")]
    Dive { most: u8 },
    #[error("the air must be from {least} to {most}")]
    Air { least: u8, most: u8 },
    #[error("there are {count} chips of {level:?}, not 8")]
    Chips { level: Level, count: usize },
    #[error("more than two chips of {0:?} are banked")]
    BankedThrice(Value),
    #[error("nothing is banked or stacked in the first dive")]
    TooEarly,
    #[error("the path has {blanks} blanks, but {carried} treasures are carried")]
    Blanks { blanks: usize, carried: usize },
    #[error("no tile is left, so the game is over")]
    NoPath,
    #[error("{0:?} is not on the path")]
    OffPath(Seat),
    #[error("{0:?} and {1:?} share a tile")]
    SharedTile(Seat, Seat),
    #[error("{0:?} carries treasure without having dived")]
    LadenInSubmarine(Seat),
    #[error("{0:?} cannot have come there with so many treasures")]
    Overloaded(Seat),
    #[error("the turn is not that of a diver who is still out")]
    NoTurn,
    #[error("the diver whose turn it is has nothing to take or drop")]
    NothingToSearch,
    #[error("the last to board must be one of those aboard")]
    LastAboard,
}

impl Position {
    /// A game as it stands. Only one that waits for a heading, a roll or a search is surely valid.
    pub fn of(game: &DeepSea) -> Self {
        let stance = |seat| {
            let diver = game.diver(seat);
            let banked = game.bank_of(seat).map(|chip| chip.value).collect();
            Stance {
                place: diver.place(),
                heading: diver.heading(),
                hand: diver.hand().into(),
                banked,
            }
        };
        Self {
            dive: game.dive,
            air: game.air,
            seat: game.seat,
            has_swum: game.phase == Phase::Search,
            last_aboard: game.last_aboard,
            path: game.path().into(),
            divers: game.seats().map(stance).collect(),
        }
    }

    /// How many chips of a level lie on the path, in hands and in banks.
    pub fn chips_of(&self, level: Level) -> usize {
        let face_down = self.treasures().flat_map(Treasure::chips);
        face_down.chain(self.banked().map(Value::level)).filter(|&chip| chip == level).count()
    }

    fn treasures(&self) -> impl Iterator<Item = Treasure> {
        let carried = self.divers.iter().flat_map(|diver| diver.hand.iter().copied());
        self.path.iter().filter_map(|tile| tile.treasure()).chain(carried)
    }

    fn banked(&self) -> impl Iterator<Item = Value> {
        self.divers.iter().flat_map(|diver| diver.banked.iter().copied())
    }

    fn seated(&self) -> impl Iterator<Item = (Seat, &Stance)> {
        Seat::all(self.divers.len()).zip(&self.divers)
    }

    fn underfoot(&self, diver: &Stance) -> Option<Tile> {
        let Place::Water(depth) = diver.place else { return None };
        self.path.get(usize::from(depth).checked_sub(1)?).copied()
    }

    pub(super) fn check(&self, divers: usize, variants: Variants) -> Result<(), Impossible> {
        require(self.divers.len() == divers, Impossible::Divers)?;
        let most = variants.dives();
        require((1..=most).contains(&self.dive), Impossible::Dive { most })?;
        self.check_chips()?;
        self.seated().try_for_each(|(seat, diver)| self.check_diver(seat, diver, variants))?;
        self.check_turn(variants)
    }

    /// Together these keep the path, and every sum of chips, within what a real game can reach.
    fn check_chips(&self) -> Result<(), Impossible> {
        for level in Level::ALL {
            let count = self.chips_of(level);
            require(count == CHIPS_A_LEVEL, Impossible::Chips { level, count })?;
        }
        for value in self.banked() {
            let copies = self.banked().filter(|&other| other == value).count();
            require(copies <= 2, Impossible::BankedThrice(value))?;
        }
        let is_fresh = self.treasures().count() == CHIPS;
        require(self.dive > 1 || is_fresh, Impossible::TooEarly)?;
        let blanks = self.path.iter().filter(|&&tile| tile == Tile::Blank).count();
        let carried = self.divers.iter().map(|diver| diver.hand.len()).sum();
        require(blanks == carried, Impossible::Blanks { blanks, carried })?;
        require(!self.path.is_empty(), Impossible::NoPath)
    }

    fn check_diver(
        &self,
        seat: Seat,
        diver: &Stance,
        variants: Variants,
    ) -> Result<(), Impossible> {
        let underfoot = self.underfoot(diver);
        match diver.place {
            Place::Waiting => require(diver.hand.is_empty(), Impossible::LadenInSubmarine(seat))?,
            Place::Aboard => {}
            Place::Water(_) => {
                require(underfoot.is_some(), Impossible::OffPath(seat))?;
                let first = self.seated().find(|(_, other)| other.place == diver.place);
                let first = first.map_or(seat, |(first, _)| first);
                require(first == seat, Impossible::SharedTile(first, seat))?;
            }
        }
        // The heaviest load never moves, so it is always on the blank that its last treasure left.
        let limit = if variants.boost { MAX_LOAD } else { MAX_STANDARD_LOAD };
        let room = usize::from(underfoot != Some(Tile::Blank));
        require(diver.hand.len() + room <= limit, Impossible::Overloaded(seat))
    }

    fn check_turn(&self, variants: Variants) -> Result<(), Impossible> {
        let diver = self.divers.get(self.seat.index()).filter(|diver| diver.place != Place::Aboard);
        let diver = diver.ok_or(Impossible::NoTurn)?;
        let can_search =
            self.underfoot(diver).is_some_and(|tile| tile != Tile::Blank || !diver.hand.is_empty());
        require(!self.has_swum || can_search, Impossible::NothingToSearch)?;

        let load = diver.hand.len() as u8;
        let may_have_emptied_tank = load > 0 || variants.boost && self.has_swum;
        let (least, most) = (u8::from(!may_have_emptied_tank), variants.air() - load);
        require((least..=most).contains(&self.air), Impossible::Air { least, most })?;

        let mut aboard = self.seated().filter(|(_, diver)| diver.place == Place::Aboard);
        let is_known = match self.last_aboard {
            Some(last) => aboard.any(|(seat, _)| seat == last),
            None => aboard.next().is_none(),
        };
        require(is_known, Impossible::LastAboard)
    }
}

impl DeepSea {
    /// Lays a checked position out over a new game.
    pub(super) fn take_up(&mut self, position: &Position) {
        self.path = position.path.iter().copied().collect();
        for (seat, stance) in position.seated() {
            self.put(seat, stance.place);
            let diver = &mut self.divers[seat.index()];
            diver.heading = match stance.place {
                Place::Waiting => Heading::Down,
                Place::Water(_) => stance.heading,
                Place::Aboard => Heading::Up,
            };
            stance.hand.iter().for_each(|&treasure| diver.pick_up(treasure));
            for &value in &stance.banked {
                self.unseen[usize::from(value.points())] -= 1;
                self.banked.push(Banked { seat, dive: position.dive - 1, value });
            }
        }
        (self.dive, self.air, self.seat) = (position.dive, position.air, position.seat);
        self.last_aboard = position.last_aboard;
        if position.has_swum {
            self.phase = Phase::Search;
        } else {
            // The turn begins with a breath that the position has already paid for.
            self.air += self.active().load();
            self.begin_dive(self.seat, &mut ());
        }
    }
}
