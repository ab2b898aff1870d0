//! The game's vocabulary: choices, chance, what they cause, and why they may be refused.

use thiserror::Error;

use super::{Animal, Card, Ending, Forecast, Power, Quadrant, Sector, Sky, Space, Species};
use super::{Weather, WinCard};
use crate::Seat;

/// `Move`, `Return`, `Remove` and `Rescue` also name the targets of a card's power.
/// A `slot` is a place in [`Spill::cards`](super::Spill::cards).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    /// Which of the two dealt cards is laid face up.
    Keep(Card),
    /// One move of the specialist's own ship, or where the ship picked for travel goes.
    Move(Sector),
    Return(Sector),
    Remove(Sector),
    Rescue(Space),
    /// One more point now, for one more die in the next spill.
    Extra,
    /// The Meteorologist's ability.
    Stem,
    /// The Dispatcher's ability: moves a ship `by` sectors clockwise.
    Dispatch {
        ship: Seat,
        by: i8,
    },
    /// `line` is a place in the card's [`Card::offers`].
    PlaceCube {
        slot: u8,
        line: u8,
    },
    Use {
        slot: u8,
    },
    /// Which ship travels next.
    PickShip(Seat),
    Heal(Species),
    Boom(Quadrant),
    /// Stops an "up to" power early.
    Done,
    EndTurn,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// The next of the shuffled animals.
    Animal(Species),
    WinCard(WinCard),
    /// The face, 1 to 6, that says where in its quadrant a ship starts.
    Start(u8),
    /// A resource card, dealt or turned up.
    Card(Card),
    /// An oil die, and the sector that the tower sends it to.
    Oil(Sector),
    Weather(Weather),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CubeSource {
    RemovedDice,
    FullSet,
}

/// `seat` is who acts. A `cost` is in action points, and 0 where a card or the Dispatcher does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[rustfmt::skip]
pub enum Effect {
    AnimalPlaced { space: Space, species: Species },
    WinCardDrawn { card: WinCard },
    Launched { seat: Seat, sector: Sector },
    Dealt { seat: Seat, card: Card },
    /// `card` lies in the slot with the seat's index, and `under` goes under the deck.
    Kept { seat: Seat, card: Card, under: Card },

    /// Turns are counted from 1.
    TurnBegan { seat: Seat, turn: u16 },
    SpillBegan { seat: Seat, forecast: Forecast },
    /// The die overflowed clockwise if `space` is not in the sector that it was `sent` to.
    OilLanded { sent: Sector, space: Space },
    /// A boom caught the die, and has `left` more catches.
    OilCaught { sent: Sector, left: u8 },
    Contaminated { space: Space, species: Species },
    /// The animal goes to the sick bay: at clean-up, or because a second die hit it.
    Sickened { space: Space, species: Species, at_clean_up: bool },
    /// `count` is how many there are now.
    SpillOut { sector: Sector, count: u8 },
    TrackMoved { from: u8, to: u8 },
    WeatherRolled { weather: Weather },
    /// The spill is over, and the dice that booms caught are back in the bag.
    CatchReturned { dice: u8 },

    ActBegan { seat: Seat, points: u8 },
    Moved { seat: Seat, ship: Seat, from: Sector, to: Sector, cost: u8 },
    Returned { seat: Seat, space: Space, cost: u8 },
    /// `total` is how many dice have been removed now.
    Removed { seat: Seat, space: Space, cost: u8, total: u8 },
    SpillOutCleared { sector: Sector, count: u8 },
    Rescued { seat: Seat, space: Space, animal: Animal, cost: u8 },
    ExtraTaken { seat: Seat, pooled: bool },
    Stemmed { seat: Seat, dice: u8, cost: u8 },

    CubeEarned { source: CubeSource },
    CubePlaced { seat: Seat, slot: u8, card: Card, line: u8, ready: bool },
    /// No card had room for it.
    CubeLost,
    CardUsed { seat: Seat, slot: u8, card: Card, power: Power },
    PointsGained { seat: Seat, points: u8 },
    Healed { seat: Seat, species: Species },
    BoomLaid { seat: Seat, quadrant: Quadrant, catches: u8 },
    /// Bad weather has ended for all, and `pool` dice are back in the bag.
    Cleared { seat: Seat, pool: u8 },
    CardTurnedUp { slot: u8, card: Card },

    TurnEnded { seat: Seat, unspent: u8 },
    WeatherEnded { seat: Seat, sky: Sky },
    GameOver { ending: Ending },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Illegal {
    #[error("the game is not waiting for this kind of step")]
    NotNow,
    #[error("chance cannot bring that now")]
    Impossible,
    #[error("there are too few action points left")]
    ShortOfPoints,
    #[error("that sector is out of reach")]
    OutOfReach,
    #[error("the ship is already there")]
    AlreadyThere,
    #[error("there is no such ship")]
    NoSuchShip,
    #[error("there is no oil in that sector")]
    NoOil,
    #[error("there is no animal on that space")]
    NoAnimal,
    #[error("an animal under a die cannot be rescued")]
    UnderOil,
    #[error("there are no extra actions in a squall")]
    Squall,
    #[error("both of this turn's extra actions are taken")]
    NoExtraLeft,
    #[error("an extra action needs a die in the bag")]
    BagEmpty,
    #[error("this specialist does not have that ability")]
    NoAbility,
    #[error("the ability works once a turn")]
    AbilityUsed,
    #[error("there is no such card, or no such line on it")]
    NoSuchCard,
    #[error("the card's cubes are on its other line")]
    CardBound,
    #[error("the card has all its cubes")]
    CardFull,
    #[error("the card needs more cubes")]
    CardNotReady,
    #[error("no animal of that species is in the sick bay")]
    NotInSickBay,
}

impl Illegal {
    pub fn key(self) -> &'static str {
        match self {
            Self::NotNow => "not-now",
            Self::Impossible => "impossible",
            Self::ShortOfPoints => "short-of-points",
            Self::OutOfReach => "out-of-reach",
            Self::AlreadyThere => "already-there",
            Self::NoSuchShip => "no-such-ship",
            Self::NoOil => "no-oil",
            Self::NoAnimal => "no-animal",
            Self::UnderOil => "under-oil",
            Self::Squall => "squall",
            Self::NoExtraLeft => "no-extra-left",
            Self::BagEmpty => "bag-empty",
            Self::NoAbility => "no-ability",
            Self::AbilityUsed => "ability-used",
            Self::NoSuchCard => "no-such-card",
            Self::CardBound => "card-bound",
            Self::CardFull => "card-full",
            Self::CardNotReady => "card-not-ready",
            Self::NotInSickBay => "not-in-sick-bay",
        }
    }
}
