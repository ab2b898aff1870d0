//! What the table agrees on before any die or card.

use thiserror::Error;

use super::{Impossible, Position, Quadrant, Specialist, TEAM, TRACK, WinCard};

/// ```
/// use tidetable_rules::Game;
/// use tidetable_rules::spill::{Difficulty, Setup, SetupError, Specialist, Spill};
///
/// let mut setup = Setup::new(Difficulty::Easy);
/// assert!(Spill::new(&setup).is_ok());
/// setup.specialists[1] = Specialist::Vet;
/// assert_eq!(Spill::new(&setup), Err(SetupError::SameSpecialist(Specialist::Vet)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Setup {
    /// In turn order.
    pub specialists: [Specialist; TEAM],
    /// Where each one's ship starts.
    pub quadrants: [Quadrant; TEAM],
    /// Whether the animals are shuffled over their spaces, or placed as printed.
    pub shuffled: bool,
    pub win_card: WinCardChoice,
    /// A step of [`TRACK`].
    pub track_start: u8,
    /// Only [`Setup::at`] sets it, so it is always a possible one.
    pub(super) position: Option<Box<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WinCardChoice {
    /// Drawn from the three cards of this level, 1 to 3.
    Level(u8),
    Named(WinCard),
}

impl WinCardChoice {
    pub fn level(self) -> u8 {
        match self {
            Self::Level(level) => level,
            Self::Named(card) => card.level(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn key(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }

    /// The level of its win cards.
    pub fn level(self) -> u8 {
        self as u8 + 1
    }

    pub fn track_start(self) -> u8 {
        self as u8 * 2
    }
}

impl Setup {
    /// The first four specialists, clockwise from the first quadrant, and the printed layout.
    pub fn new(difficulty: Difficulty) -> Self {
        use Specialist::{Captain, Hazmat, Meteorologist, Vet};
        Self {
            specialists: [Vet, Hazmat, Captain, Meteorologist],
            quadrants: Quadrant::ALL,
            shuffled: false,
            win_card: WinCardChoice::Level(difficulty.level()),
            track_start: difficulty.track_start(),
            position: None,
        }
    }

    /// A game from a position on. The position says everything, and the other fields only echo it.
    pub fn at(position: Position) -> Result<Self, Impossible> {
        position.check()?;
        Ok(Self {
            specialists: position.team.map(|member| member.specialist),
            win_card: WinCardChoice::Named(position.win_card),
            track_start: position.track,
            position: Some(position.into()),
            ..Self::new(Difficulty::Easy)
        })
    }

    /// The difficulty whose level and track start these are; `None` for a custom pair.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| {
            (difficulty.level(), difficulty.track_start())
                == (self.win_card.level(), self.track_start)
        })
    }

    pub(super) fn check(&self) -> Result<(), SetupError> {
        if let Some(specialist) = repeated(&self.specialists) {
            return Err(SetupError::SameSpecialist(specialist));
        }
        if let Some(quadrant) = repeated(&self.quadrants) {
            return Err(SetupError::SameQuadrant(quadrant));
        }
        if !(1..=3).contains(&self.win_card.level()) {
            return Err(SetupError::Level(self.win_card.level()));
        }
        if usize::from(self.track_start) >= TRACK.len() {
            return Err(SetupError::TrackStart(self.track_start));
        }
        Ok(())
    }
}

fn repeated<T: Copy + PartialEq>(picks: &[T; TEAM]) -> Option<T> {
    (1..TEAM).find(|&later| picks[..later].contains(&picks[later])).map(|later| picks[later])
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    #[error("the specialists must differ, and {} is named twice", .0.key())]
    SameSpecialist(Specialist),
    #[error("two ships start in quadrant {}", .0.index() + 1)]
    SameQuadrant(Quadrant),
    #[error("win cards have levels 1 to 3, not {0}")]
    Level(u8),
    #[error("the track has steps 0 to 10, not {0}")]
    TrackStart(u8),
}
