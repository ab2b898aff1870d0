//! The eight specialists, as a table of what each does better than the rest.

use super::{Sector, Sky, TURN_POINTS, Weather};

/// The discriminants are frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Specialist {
    Vet = 0,
    Hazmat = 1,
    Captain = 2,
    Meteorologist = 3,
    RiskEngineer = 4,
    Biologist = 5,
    Technician = 6,
    Dispatcher = 7,
}

/// The numbers that a specialist plays by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ability {
    /// Sectors in one move.
    pub reach: u8,
    pub remove_cost: u8,
    /// For rescuing a contaminated animal.
    pub contaminated_cost: u8,
    /// How far from the ship an animal may be rescued.
    pub rescue_range: u8,
    /// How far from the ship oil may be returned.
    pub return_range: u8,
    /// Gets no weather but fair wind.
    pub weatherproof: bool,
    /// Dice stemmed, once a turn for one point.
    pub stem: u8,
    /// How many of a turn's extra actions put a die in the pool.
    pub risky_extras: u8,
    /// How far any one ship may be moved, once a turn for nothing.
    pub dispatch: u8,
}

impl Ability {
    /// The rules without any ability.
    pub const PLAIN: Self = Self {
        reach: 2,
        remove_cost: 3,
        contaminated_cost: 2,
        rescue_range: 0,
        return_range: 0,
        weatherproof: false,
        stem: 0,
        risky_extras: 2,
        dispatch: 0,
    };
}

const TABLE: [(&str, Ability); 8] = [
    ("vet", Ability { contaminated_cost: 1, ..Ability::PLAIN }),
    ("hazmat", Ability { remove_cost: 2, ..Ability::PLAIN }),
    ("captain", Ability { reach: 4, ..Ability::PLAIN }),
    ("meteorologist", Ability { weatherproof: true, stem: 1, ..Ability::PLAIN }),
    ("risk-engineer", Ability { risky_extras: 1, ..Ability::PLAIN }),
    ("biologist", Ability { rescue_range: 1, ..Ability::PLAIN }),
    ("technician", Ability { return_range: 2, ..Ability::PLAIN }),
    ("dispatcher", Ability { dispatch: 2, ..Ability::PLAIN }),
];

impl Specialist {
    pub const ALL: [Self; 8] = [
        Self::Vet,
        Self::Hazmat,
        Self::Captain,
        Self::Meteorologist,
        Self::RiskEngineer,
        Self::Biologist,
        Self::Technician,
        Self::Dispatcher,
    ];

    pub fn key(self) -> &'static str {
        TABLE[self as usize].0
    }

    #[inline]
    pub fn ability(self) -> &'static Ability {
        &TABLE[self as usize].1
    }
}

/// A specialist in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Member {
    pub specialist: Specialist,
    /// Until [`Spill::is_launched`](super::Spill::is_launched), only its quadrant means anything.
    pub ship: Sector,
    pub sky: Sky,
}

impl Member {
    /// Sectors in one move, in this weather.
    #[inline]
    pub fn reach(self) -> u8 {
        let reach = self.specialist.ability().reach;
        if self.sky.has(Weather::RoughSeas) { reach / 2 } else { reach }
    }

    /// The fewest moves to a sector, at one point each.
    #[inline]
    pub fn moves_to(self, sector: Sector) -> u8 {
        self.ship.distance(sector).div_ceil(self.reach())
    }

    #[inline]
    pub fn rescue_cost(self, contaminated: bool) -> u8 {
        let base = if contaminated { self.specialist.ability().contaminated_cost } else { 1 };
        base + u8::from(self.sky.has(Weather::Fog))
    }

    /// The points that an Act phase begins with, in this weather.
    #[inline]
    pub fn turn_points(self) -> u8 {
        TURN_POINTS + u8::from(self.sky.has(Weather::FairWind))
    }
}
