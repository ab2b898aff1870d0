//! What a specialist does better than the rest, and how the weather bears on it.

use super::pack::at_or_last;
use super::{Climate, Edition, Pack, Sector, Sky, Specialist, TURN_POINTS, Weather};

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

impl Specialist {
    /// In the built-in pack. For a game under way, ask [`Pack::specialist`].
    pub fn ability(self) -> &'static Ability {
        &at_or_last(&Edition::CURRENT.content().specialists, self as usize).ability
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

/// What a [`Sailor`] says with the built-in pack.
impl Member {
    pub fn reach(self) -> u8 {
        Pack::default().sailor(self).reach()
    }

    pub fn moves_to(self, sector: Sector) -> u8 {
        Pack::default().sailor(self).moves_to(sector)
    }

    pub fn rescue_cost(self, contaminated: bool) -> u8 {
        Pack::default().sailor(self).rescue_cost(contaminated)
    }

    pub fn turn_points(self) -> u8 {
        Pack::default().sailor(self).turn_points()
    }
}

/// A [`Member`], with the numbers that a pack gives them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sailor {
    pub ship: Sector,
    pub sky: Sky,
    pub ability: Ability,
    fog: u8,
    fair_wind: u8,
}

impl Sailor {
    #[inline]
    pub(super) fn new(Member { ship, sky, .. }: Member, ability: Ability, die: &Climate) -> Self {
        Self { ship, sky, ability, fog: die.fog, fair_wind: die.fair_wind }
    }

    /// Sectors in one move, in this weather. Never 0.
    #[inline]
    pub fn reach(self) -> u8 {
        let reach = self.ability.reach;
        (if self.sky.has(Weather::RoughSeas) { reach / 2 } else { reach }).max(1)
    }

    /// The fewest moves to a sector, at one point each.
    #[inline]
    pub fn moves_to(self, sector: Sector) -> u8 {
        self.ship.distance(sector).div_ceil(self.reach())
    }

    #[inline]
    pub fn rescue_cost(self, contaminated: bool) -> u8 {
        let base = if contaminated { self.ability.contaminated_cost } else { 1 };
        base + self.fog * u8::from(self.sky.has(Weather::Fog))
    }

    /// The points that an Act phase begins with, in this weather.
    #[inline]
    pub fn turn_points(self) -> u8 {
        TURN_POINTS + self.fair_wind * u8::from(self.sky.has(Weather::FairWind))
    }
}
