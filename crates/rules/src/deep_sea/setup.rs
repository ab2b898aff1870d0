//! What the table agrees on before the first dive.

use thiserror::Error;

use super::{Impossible, Position};
use crate::Seat;

/// ```
/// use tidetable_rules::deep_sea::{DeepSea, Setup, SetupError};
/// use tidetable_rules::Game;
///
/// let mut setup = Setup::new(4);
/// setup.variants.boost = true;
/// assert!(DeepSea::new(&setup).is_ok());
/// assert_eq!(DeepSea::new(&Setup::new(7)), Err(SetupError::Divers(7)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    pub divers: usize,
    /// Who starts the first dive; drawn at random if nobody is named.
    pub starter: Option<Seat>,
    pub variants: Variants,
    /// Where the game is taken up, if not at its start. It says whose turn it is.
    pub position: Option<Position>,
}

impl Setup {
    pub const DIVERS: std::ops::RangeInclusive<usize> = 2..=6;

    /// The standard game.
    pub fn new(divers: usize) -> Self {
        Self { divers, starter: None, variants: Variants::default(), position: None }
    }

    /// The standard game, from a position on.
    pub fn at(position: Position) -> Self {
        let divers = position.divers.len();
        Self { position: Some(position), ..Self::new(divers) }
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        if !Self::DIVERS.contains(&self.divers) {
            return Err(SetupError::Divers(self.divers));
        }
        if let Some(position) = &self.position {
            position.check(self.divers, self.variants)?;
        }
        match self.starter {
            Some(seat) if seat.index() >= self.divers => Err(SetupError::Starter),
            _ => Ok(()),
        }
    }
}

/// Any combination is a legal game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Variants {
    pub short_game: bool,
    pub thin_air: bool,
    pub boost: bool,
    pub house: HouseRules,
}

impl Variants {
    #[inline]
    pub fn dives(self) -> u8 {
        if self.short_game { 2 } else { 3 }
    }

    /// The air at the start of each dive.
    #[inline]
    pub fn air(self) -> u8 {
        if self.thin_air { 20 } else { 25 }
    }
}

/// The discriminants are the frozen bits of a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HouseRule {
    /// A diver who has left the submarine may turn back empty-handed.
    FreeTurn = 1,
    /// The deepest diver sinks their chips first.
    DeepestSinks = 2,
    /// The deepest diver who did not get home starts the next dive.
    DeepestStarts = 4,
}

impl HouseRule {
    pub const ALL: [Self; 3] = [Self::FreeTurn, Self::DeepestSinks, Self::DeepestStarts];

    /// The switch, as addresses and the command line spell it.
    pub const fn key(self) -> &'static str {
        match self {
            Self::FreeTurn => "free-turn",
            Self::DeepestSinks => "deepest-sinks",
            Self::DeepestStarts => "deepest-starts",
        }
    }
}

/// The house rules in force.
///
/// ```
/// use tidetable_rules::deep_sea::{HouseRule, HouseRules};
///
/// let house: HouseRules = [HouseRule::FreeTurn].into_iter().collect();
/// assert!(house.has(HouseRule::FreeTurn) && !house.has(HouseRule::DeepestSinks));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules(pub(super) u8);

impl HouseRules {
    #[inline]
    pub fn has(self, rule: HouseRule) -> bool {
        self.0 & rule as u8 != 0
    }

    pub fn set(&mut self, rule: HouseRule, on: bool) {
        self.0 = if on { self.0 | rule as u8 } else { self.0 & !(rule as u8) };
    }
}

impl FromIterator<HouseRule> for HouseRules {
    fn from_iter<I: IntoIterator<Item = HouseRule>>(rules: I) -> Self {
        Self(rules.into_iter().fold(0, |bits, rule| bits | rule as u8))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum SetupError {
    #[error("the game is for 2 to 6 divers, not {0}")]
    Divers(usize),
    #[error("the starter is not one of the divers")]
    Starter,
    #[error(transparent)]
    Position(#[from] Impossible),
}
