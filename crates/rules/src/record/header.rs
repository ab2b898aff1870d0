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
    /// Where the dice come from, if they are repeatable. One value is reserved for real dice, so
    /// [`Header::dice_seed`] is what to draw with.
    pub seed: Option<u64>,
    pub hints_used: bool,
    /// A bit for each seat that is shown the odds, once somebody has said which.
    pub odds_seats: Option<u8>,
    /// Whether it began at a position of another game, whose steps it shares.
    pub taken_over: bool,
    /// In seat order.
    pub players: Vec<Player>,
}

/// The `seed` of a game whose chance is entered by hand.
const BY_HAND: u64 = u64::from_be_bytes(*b"realdice");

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

    /// Whether chance was decided at a real table, and entered by hand.
    ///
    /// ```
    /// use tidetable_rules::record::Header;
    ///
    /// let mut header = Header { seed: Some(7), ..Header::for_people(2) };
    /// header.set_by_hand(false);
    /// assert_eq!((header.is_by_hand(), header.dice_seed()), (false, Some(7)));
    /// header.set_by_hand(true);
    /// assert_eq!((header.is_by_hand(), header.dice_seed()), (true, None));
    /// ```
    pub fn is_by_hand(&self) -> bool {
        self.seed == Some(BY_HAND)
    }

    /// Real dice take the place of any seed.
    pub fn set_by_hand(&mut self, is_by_hand: bool) {
        self.seed = if is_by_hand { Some(BY_HAND) } else { self.dice_seed() };
    }

    /// The seed of a game with repeatable dice.
    pub fn dice_seed(&self) -> Option<u64> {
        self.seed.filter(|_| !self.is_by_hand())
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
