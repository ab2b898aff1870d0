//! What the table agrees on before any die or card.

use thiserror::Error;

use super::{Edition, Impossible, Pack, Position, Quadrant, Specialist, TEAM, WinCard};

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
    /// The place of the first of the pack's difficulties that has the track to play on.
    pub track: u8,
    /// A step of that track.
    pub track_start: u8,
    /// `None` for the built-in pack of the game's edition.
    pub(super) own_pack: Option<Pack>,
    /// Only [`Setup::at`] sets it, so it is always a possible one.
    pub(super) position: Option<Box<Position>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum WinCardChoice {
    /// Drawn from the cards of this level.
    Level(u8),
    Named(WinCard),
}

impl WinCardChoice {
    /// In the built-in pack.
    pub fn level(self) -> u8 {
        self.level_in(&Pack::default())
    }

    pub fn level_in(self, pack: &Pack) -> u8 {
        match self {
            Self::Level(level) => level,
            Self::Named(card) => pack.win_card(card).level,
        }
    }
}

/// Those of edition 1. A pack has its own, for [`Setup::for_pack`].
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
            track: 0,
            track_start: difficulty.track_start(),
            own_pack: None,
            position: None,
        }
    }

    /// The same with any pack, at the difficulty that has this place in it. A built-in pack
    /// is not kept: a record plays that of its edition.
    pub fn for_pack(pack: &Pack, difficulty: usize) -> Self {
        let mut setup = Self { own_pack: pack.if_own(), ..Self::new(Difficulty::Easy) };
        setup.take_difficulty(pack, difficulty);
        setup
    }

    /// Takes the win level, the track and the start of one of [`Setup::pack`]'s difficulties.
    pub fn set_difficulty(&mut self, difficulty: usize) {
        self.take_difficulty(&self.pack(), difficulty);
    }

    fn take_difficulty(&mut self, pack: &Pack, difficulty: usize) {
        let level = pack.difficulty(difficulty);
        let first = pack.difficulties.iter().position(|other| other.track == level.track);
        self.win_card = WinCardChoice::Level(level.win_level);
        (self.track, self.track_start) = (first.unwrap_or_default() as u8, level.start);
    }

    /// What a new game would be played with. For a record, ask its state.
    pub fn pack(&self) -> Pack {
        self.pack_in(Edition::CURRENT)
    }

    pub(super) fn pack_in(&self, edition: Edition) -> Pack {
        let edition = self.position.as_ref().map_or(edition, |position| position.edition);
        self.own_pack.clone().unwrap_or_else(|| edition.pack())
    }

    /// The dice drawn in a turn, by the track's step.
    pub fn track_steps(&self) -> Vec<u8> {
        self.pack().difficulty(self.track.into()).track.clone()
    }

    /// A game from a position on. The position says everything, and the other fields only echo it.
    pub fn at(position: Position) -> Result<Self, Impossible> {
        position.check()?;
        Ok(Self {
            specialists: position.team.map(|member| member.specialist),
            win_card: WinCardChoice::Named(position.win_card),
            track: position.track_of,
            track_start: position.track,
            own_pack: position.own_pack.clone(),
            position: Some(position.into()),
            ..Self::new(Difficulty::Easy)
        })
    }

    /// The difficulty whose level and track start these are; `None` for a custom pair.
    /// [`Pack::difficulty_of`] knows those of any pack.
    pub fn difficulty(&self) -> Option<Difficulty> {
        Difficulty::ALL.into_iter().find(|difficulty| {
            (difficulty.level(), difficulty.track_start())
                == (self.win_card.level(), self.track_start)
        })
    }

    pub(super) fn check(&self, pack: &Pack) -> Result<(), SetupError> {
        let absent = self.specialists.into_iter().find(|&it| it as usize >= pack.specialists.len());
        if let Some(specialist) = repeated(&self.specialists).or(absent) {
            return Err(SetupError::SameSpecialist(specialist));
        }
        if let Some(quadrant) = repeated(&self.quadrants) {
            return Err(SetupError::SameQuadrant(quadrant));
        }
        let level = match self.win_card {
            WinCardChoice::Level(level) => level,
            WinCardChoice::Named(card) => {
                pack.win_cards.get(card as usize).map_or(0, |it| it.level)
            }
        };
        if pack.win_cards.iter().all(|card| card.level != level) {
            return Err(SetupError::Level(level));
        }
        let steps = pack.difficulties.get(usize::from(self.track)).map_or(0, |it| it.track.len());
        if usize::from(self.track_start) >= steps {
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
    #[error("the specialists must differ, and {} is named twice or is not in the pack", .0.key())]
    SameSpecialist(Specialist),
    #[error("two ships start in quadrant {}", .0.index() + 1)]
    SameQuadrant(Quadrant),
    /// With 0 for a named card that the pack does not have.
    #[error("no win card has level {0}")]
    Level(u8),
    #[error("the track has no step {0}")]
    TrackStart(u8),
}
