//! The part of a record that the rules never look at: which game it is, when, and who sat where.

use std::fmt;
use std::str::FromStr;

use super::Name;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: GameId,
    /// Seconds since 1970, UTC.
    pub started: u32,
    /// When the last step was played, in the same unit.
    pub updated: u32,
    /// Where the dice come from, if they are repeatable.
    pub seed: Option<u64>,
    pub hints_used: bool,
    /// A bit for each seat that is shown the odds, once somebody has said which.
    pub odds_seats: Option<u8>,
    /// Whether it began at a position of another game, whose steps it shares.
    pub taken_over: bool,
    /// In seat order.
    pub players: Vec<Player>,
}

impl Header {
    /// An undated header for `count` unnamed people.
    pub fn for_people(count: usize) -> Self {
        let players = Colour::ALL.into_iter().take(count).map(Player::person).collect();
        Self {
            id: GameId(0),
            started: 0,
            updated: 0,
            seed: None,
            hints_used: false,
            odds_seats: None,
            taken_over: false,
            players,
        }
    }
}

/// Tells one game from another, across devices too. Written as 16 hexadecimal digits.
///
/// ```
/// use tidetable_rules::record::GameId;
///
/// assert_eq!(GameId(255).to_string().parse(), Ok(GameId(255)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(pub u64);

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for GameId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    pub colour: Colour,
    pub controller: Controller,
}

impl Player {
    pub fn person(colour: Colour) -> Self {
        Self { name: Name::default(), colour, controller: Controller::Person }
    }
}

/// The discriminants are the frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Coral = 0,
    Violet = 1,
    Mint = 2,
    Rose = 3,
    Azure = 4,
    Charcoal = 5,
}

impl Colour {
    pub const ALL: [Self; 6] =
        [Self::Coral, Self::Violet, Self::Mint, Self::Rose, Self::Azure, Self::Charcoal];
}

/// Who makes a seat's choices.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Controller {
    Person,
    Bot(Strength),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Strength {
    Easy,
    Medium,
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];
}
