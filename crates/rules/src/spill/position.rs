//! A game taken up in the middle, as it lies on a real table.

use std::array::from_fn;

use super::cards::Deck;
use super::{Animal, Card, Depth, Edition, FaceUp, Member, OIL_DICE, Phase, Quadrant, Sea, Sector};
use super::{Difficulty, Setup, Sky, TURN_POINTS};
use super::{Space, Species, Spill, TEAM, Tally, WEATHER_DICE, WinCard, WinCardChoice};
use crate::Seat;

/// It need not be possible: [`Setup::at`] checks that. The dice that it does not
/// mention are in the bag, and the animals that it does not mention have been rescued.
///
/// ```
/// use tidetable_rules::spill::{Impossible, Position, Setup};
///
/// let mut position = Position::default();
/// assert!(Setup::at(position.clone()).is_ok());
/// position.pool = 1;
/// assert_eq!(Setup::at(position), Err(Impossible::Pool));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Position {
    /// What its cards say.
    pub edition: Edition,
    pub win_card: WinCard,
    /// Counted from 1. It says whose turn it is.
    pub turn: u16,
    /// The dice still to drop before the specialist acts. With any, the next four count as none.
    pub falling: u8,
    pub points: u8,
    /// The extra actions taken in this turn.
    pub extras: u8,
    pub pool: u8,
    pub ability_used: bool,
    pub team: [Member; TEAM],
    /// The dice in each sector.
    pub oil: [u8; Sector::COUNT],
    /// By [`Space::home_index`].
    pub animals: [Option<Animal>; Space::HOMES],
    pub sick_bay: Tally,
    pub rescued_contaminated: Tally,
    pub track: u8,
    pub removed: u8,
    pub weather_spent: u8,
    pub stem: u8,
    pub booms: [u8; Quadrant::ALL.len()],
    pub cards: [Option<Laid>; TEAM],
    /// In the order of [`Card::ALL`], where each card is unless it is face up.
    pub piles: [Pile; Card::ALL.len()],
}

/// A face-up card of a [`Position`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Laid {
    pub card: Card,
    /// Which of the card's offers the cubes are on.
    pub line: u8,
    pub cubes: u8,
}

/// Where a card is that is not face up. The discriminants are frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Deck = 0,
    /// It comes only when the rest of the deck is gone.
    Under = 1,
    Used = 2,
}

impl Pile {
    pub const ALL: [Self; 3] = [Self::Deck, Self::Under, Self::Used];
}

/// The first turn of an easy game, with the animals as printed and no oil.
impl Default for Position {
    fn default() -> Self {
        let Setup { specialists, quadrants, .. } = Setup::new(Difficulty::Easy);
        let member = |seat: usize| Member {
            specialist: specialists[seat],
            ship: quadrants[seat].sector(1).unwrap_or(Sector::FIRST),
            sky: Sky::CLEAR,
        };
        let printed = |home: usize| Species::ALL[home % Species::ALL.len()];
        Self {
            edition: Edition::CURRENT,
            win_card: WinCard::FirstResponse,
            turn: 1,
            falling: 0,
            points: TURN_POINTS,
            extras: 0,
            pool: 0,
            ability_used: false,
            team: from_fn(member),
            oil: Default::default(),
            animals: from_fn(|home| Some(Animal { species: printed(home), contaminated: false })),
            sick_bay: Tally::default(),
            rescued_contaminated: Tally::default(),
            track: 0,
            removed: 0,
            weather_spent: 0,
            stem: 0,
            booms: Default::default(),
            cards: from_fn(|slot| Some(Laid { card: Card::ALL[slot], line: 0, cubes: 0 })),
            piles: from_fn(|card| if card < TEAM { Pile::Used } else { Pile::Deck }),
        }
    }
}

impl Position {
    /// A game as it stands. `None` during the set-up, while a card or a cube is being played or a
    /// boom holds dice, and once the game is over.
    pub fn of(game: &Spill) -> Option<Self> {
        if !matches!(game.phase, Phase::Act | Phase::Spill) || game.caught > 0 {
            return None;
        }
        let mut oil = [0; Sector::COUNT];
        Sector::all().for_each(|sector| oil[sector.index()] = game.sea.oil(sector));
        let laid = |FaceUp { card, line, cubes, .. }| Laid { card, line, cubes };
        Some(Self {
            edition: game.edition,
            win_card: game.win_card()?,
            turn: game.turn,
            falling: game.falling,
            points: game.points,
            extras: game.extras,
            pool: game.pool,
            ability_used: game.ability_used,
            team: game.team,
            oil,
            animals: from_fn(|home| game.sea.animal(Space::home(home)?)),
            sick_bay: game.sick_bay,
            rescued_contaminated: game.rescued_contaminated,
            track: game.track,
            removed: game.removed,
            weather_spent: game.weather_spent(),
            stem: game.stem,
            booms: game.booms,
            cards: game.cards.map(|slot| slot.map(laid)),
            piles: Card::ALL.map(|card| game.deck.pile_of(card)),
        })
    }

    /// Whose turn it is.
    pub fn seat(&self) -> Seat {
        Seat::new(usize::from(self.turn.saturating_sub(1)) % TEAM).unwrap_or_default()
    }

    pub fn has_oil(&self, space: Space) -> bool {
        self.oil[space.sector.index()] > space.depth as u8
    }

    /// The animals that are neither at sea nor in the sick bay.
    pub fn rescued(&self) -> Tally {
        let mut rescued = Tally::default();
        for species in Species::ALL {
            rescued[species] = Species::EACH.saturating_sub(self.unrescued(species));
        }
        rescued
    }

    pub(super) fn unrescued(&self, species: Species) -> u8 {
        let at_sea = self.animals.iter().flatten().filter(|animal| animal.species == species);
        self.sick_bay[species].saturating_add(at_sea.count() as u8)
    }

    pub(super) fn at_sea(&self) -> impl Iterator<Item = (Space, Animal)> {
        let homes = (0..Space::HOMES).filter_map(Space::home);
        homes.zip(self.animals).filter_map(|(space, animal)| Some((space, animal?)))
    }

    /// The oil dice that are on the board or removed.
    pub(super) fn oil_out(&self) -> usize {
        self.oil.iter().chain([&self.removed]).map(|&dice| usize::from(dice)).sum()
    }

    /// The cards that are not face up, each with its pile.
    pub fn face_down(&self) -> impl Iterator<Item = (Card, Pile)> {
        let is_up = |card| self.cards.iter().flatten().any(|laid| laid.card == card);
        Card::ALL.into_iter().zip(self.piles).filter(move |&(card, _)| !is_up(card))
    }

    fn sea(&self) -> Sea {
        let mut sea = Sea::EMPTY;
        for space in Sector::all().flat_map(|sector| Depth::ALL.map(|depth| sector.space(depth))) {
            sea.set_oil(space, self.has_oil(space));
        }
        self.at_sea().for_each(|(space, animal)| sea.put_animal(space, animal));
        sea
    }

    /// The game that a checked position stands for.
    pub(super) fn game(&self) -> Spill {
        let (edition, is_acting) = (self.edition, self.falling == 0);
        let in_turn = |count: u8| if is_acting { count } else { 0 };
        let face_up = |Laid { card, line, cubes }| FaceUp { card, cubes, line, edition };
        Spill {
            edition,
            sea: self.sea(),
            phase: if is_acting { Phase::Act } else { Phase::Spill },
            seat: self.seat(),
            turn: self.turn,
            team: self.team,
            win_card: WinCardChoice::Named(self.win_card),
            track: self.track,
            mixed_oil: OIL_DICE - self.oil_out() as u8,
            mixed_weather: WEATHER_DICE - self.weather_spent,
            pool: in_turn(self.pool),
            falling: self.falling,
            caught: 0,
            removed: self.removed,
            stem: self.stem,
            booms: self.booms,
            rescued: self.rescued(),
            rescued_contaminated: self.rescued_contaminated,
            sick_bay: self.sick_bay,
            deck: Deck::of(self.face_down()),
            cards: self.cards.map(|slot| slot.map(face_up)),
            in_use: None,
            cubes: 0,
            points: in_turn(self.points),
            extras: in_turn(self.extras),
            ability_used: is_acting && self.ability_used,
        }
    }
}
