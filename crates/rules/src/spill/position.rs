//! A game taken up in the middle, as it lies on a real table.

use std::array::from_fn;

use super::{Animal, Card, Edition, FaceUp, Member, Pack, Phase, Quadrant, Sector, Setup, Sky};
use super::{Space, Species, Spill, TEAM, TURN_POINTS, Tally, WinCard};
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
    /// What its cards say, unless it has an owner's pack.
    pub edition: Edition,
    pub(super) own_pack: Option<Pack>,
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
    /// By [`Space::habitat_index`].
    pub animals: [Option<Animal>; Space::HABITATS],
    pub sick_bay: Tally,
    pub rescued_contaminated: Tally,
    /// The difficulty whose track the marker is on.
    pub track_of: u8,
    pub track: u8,
    pub removed: u8,
    pub weather_spent: u8,
    pub stem: u8,
    pub booms: [u8; Quadrant::ALL.len()],
    pub cards: [Option<Laid>; TEAM],
    /// By its place in the pack, where each card is unless it is face up.
    pub piles: [Pile; Card::PLACES.len()],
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

impl Default for Position {
    fn default() -> Self {
        Self::for_pack(&Pack::default())
    }
}

impl Position {
    /// The first turn at the pack's first difficulty, with the animals as printed and no oil.
    pub fn for_pack(pack: &Pack) -> Self {
        let Setup { specialists, quadrants, track_start, .. } = Setup::for_pack(pack, 0);
        let member = |seat: usize| Member {
            specialist: specialists[seat],
            ship: quadrants[seat].sector(1).unwrap_or(Sector::FIRST),
            sky: Sky::CLEAR,
        };
        let printed = |place| {
            let (_, species) = pack.homes().find(|&(at, _)| at.habitat_index() == Some(place))?;
            Some(Animal { species, contaminated: false })
        };
        Self {
            edition: pack.edition().unwrap_or(Edition::CURRENT),
            own_pack: pack.if_own(),
            win_card: WinCard::FirstResponse,
            turn: 1,
            falling: 0,
            points: TURN_POINTS,
            extras: 0,
            pool: 0,
            ability_used: false,
            team: from_fn(member),
            oil: Default::default(),
            animals: from_fn(printed),
            sick_bay: Tally::default(),
            rescued_contaminated: Tally::default(),
            track_of: 0,
            track: track_start,
            removed: 0,
            weather_spent: 0,
            stem: 0,
            booms: Default::default(),
            cards: from_fn(|slot| Some(Laid { card: Card::ALL[slot], line: 0, cubes: 0 })),
            piles: from_fn(|card| if card < TEAM { Pile::Used } else { Pile::Deck }),
        }
    }

    pub fn pack(&self) -> Pack {
        self.own_pack.clone().unwrap_or_else(|| self.edition.pack())
    }

    /// The dice drawn in a turn, by the track's step.
    pub fn track_steps(&self) -> Vec<u8> {
        self.pack().difficulty(self.track_of.into()).track.clone()
    }

    /// A game as it stands. `None` during the set-up, while a card or a cube is being played or a
    /// boom holds dice, and once the game is over.
    pub fn of(game: &Spill) -> Option<Self> {
        if !matches!(game.phase, Phase::Act | Phase::Spill) || game.caught > 0 {
            return None;
        }
        let mut oil = [0; Sector::COUNT];
        Sector::all().for_each(|sector| oil[sector.index()] = game.sea.oil(sector));
        let pile =
            |at| game.pack.all_cards().nth(at).map_or(Pile::Deck, |it| game.deck.pile_of(it));
        let laid = |FaceUp { card, line, cubes, .. }| Laid { card, line, cubes };
        Some(Self {
            edition: game.edition,
            own_pack: game.pack.if_own(),
            win_card: game.win_card()?,
            turn: game.turn,
            falling: game.falling,
            points: game.points,
            extras: game.extras,
            pool: game.pool,
            ability_used: game.ability_used,
            team: game.team,
            oil,
            animals: from_fn(|home| game.sea.animal(Space::habitat(home)?)),
            sick_bay: game.sick_bay,
            rescued_contaminated: game.rescued_contaminated,
            track_of: game.track_of,
            track: game.track,
            removed: game.removed,
            weather_spent: game.weather_spent(),
            stem: game.stem,
            booms: game.booms,
            cards: game.cards.map(|slot| slot.map(laid)),
            piles: from_fn(pile),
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
            rescued[species] =
                self.pack().animals_of(species).saturating_sub(self.unrescued(species));
        }
        rescued
    }

    pub(super) fn unrescued(&self, species: Species) -> u8 {
        let at_sea = self.animals.iter().flatten().filter(|animal| animal.species == species);
        self.sick_bay[species].saturating_add(at_sea.count() as u8)
    }

    pub(super) fn at_sea(&self) -> impl Iterator<Item = (Space, Animal)> {
        let homes = (0..Space::HABITATS).filter_map(Space::habitat);
        homes.zip(self.animals).filter_map(|(space, animal)| Some((space, animal?)))
    }

    /// The oil dice that are on the board or removed.
    pub(super) fn oil_out(&self) -> usize {
        self.oil.iter().chain([&self.removed]).map(|&dice| usize::from(dice)).sum()
    }

    /// The cards that are not face up, each with its pile.
    pub fn face_down(&self) -> impl Iterator<Item = (Card, Pile)> {
        let is_up = |card| self.cards.iter().flatten().any(|laid| laid.card == card);
        self.pack().all_cards().zip(self.piles).filter(move |&(card, _)| !is_up(card))
    }
}
