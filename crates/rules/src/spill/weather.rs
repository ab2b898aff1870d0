//! The faces of a weather die, and the weather that a specialist is under.

/// The discriminants are frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weather {
    /// A move reaches half as far, and at least one sector.
    RoughSeas = 0,
    /// A Spill phase begun with it draws more dice.
    Current = 1,
    /// A rescue costs more.
    Fog = 2,
    /// No extra actions.
    Squall = 3,
    /// More points.
    FairWind = 4,
    Calm = 5,
}

impl Weather {
    pub const ALL: [Self; 6] =
        [Self::RoughSeas, Self::Current, Self::Fog, Self::Squall, Self::FairWind, Self::Calm];

    pub fn key(self) -> &'static str {
        match self {
            Self::RoughSeas => "rough-seas",
            Self::Current => "current",
            Self::Fog => "fog",
            Self::Squall => "squall",
            Self::FairWind => "fair-wind",
            Self::Calm => "calm",
        }
    }
}

/// The kinds of weather on one specialist. Calm is never among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Sky(u8);

impl Sky {
    pub const CLEAR: Self = Self(0);

    #[inline]
    pub fn has(self, weather: Weather) -> bool {
        self.0 >> weather as u8 & 1 != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Weather> {
        Weather::ALL.into_iter().filter(move |&weather| self.has(weather))
    }

    #[inline]
    pub fn with(self, weather: Weather) -> Self {
        if weather == Weather::Calm { self } else { Self(self.0 | 1 << weather as u8) }
    }

    /// What is left when all but fair wind ends.
    #[inline]
    pub(super) fn cleared(self) -> Self {
        Self(self.0 & 1 << Weather::FairWind as u8)
    }
}
