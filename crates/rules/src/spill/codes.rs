//! The frozen codes of steps and setups. `docs/formats.md` lists them.

use super::{Action, Card, Outcome, Quadrant, Sector, Setup, Space, Specialist, Species, TEAM};
use super::{Position, Weather, WinCard, WinCardChoice};
use crate::Seat;
use crate::record::{NO_CODE, SetupCode, StepCode, code_of, value_of};

const PLAIN: [(Action, u8); 4] =
    [(Action::EndTurn, 0), (Action::Extra, 1), (Action::Stem, 2), (Action::Done, 3)];

// Each family of steps runs from its own code up to the next family's.
const USE: u8 = 4;
const ANIMAL: u8 = 8;
const OIL: u8 = 14;
const WEATHER: u8 = 38;
const START: u8 = 44;
const WIN_CARD: u8 = 50;
const CARD: u8 = 64;
const KEEP: u8 = 80;
const MOVE: u8 = 96;
const RETURN: u8 = 120;
const REMOVE: u8 = 144;
const RESCUE: u8 = 168;
const PLACE_CUBE: u8 = 204;
const PICK_SHIP: u8 = 212;
const BOOM: u8 = 216;
const HEAL: u8 = 220;
const DISPATCH: u8 = 226;
const UNUSED: u8 = 242;

/// The order of a ship's four dispatch codes.
const DISPATCH_WAYS: [i8; 4] = [-2, -1, 1, 2];

impl StepCode for Action {
    fn code(self) -> u8 {
        let below = |index: usize, count: usize| (index < count).then_some(index);
        let (family, index) = match self {
            Self::Use { slot } => (USE, below(slot.into(), TEAM)),
            Self::Keep(card) => (KEEP, Some(card as usize)),
            Self::Move(sector) => (MOVE, Some(sector.index())),
            Self::Return(sector) => (RETURN, Some(sector.index())),
            Self::Remove(sector) => (REMOVE, Some(sector.index())),
            Self::Rescue(space) => (RESCUE, space.home_index()),
            Self::PlaceCube { slot, line } => {
                let place = below(slot.into(), TEAM).zip(below(line.into(), 2));
                (PLACE_CUBE, place.map(|(slot, line)| slot * 2 + line))
            }
            Self::PickShip(ship) => (PICK_SHIP, below(ship.index(), TEAM)),
            Self::Boom(quadrant) => (BOOM, Some(quadrant.index())),
            Self::Heal(species) => (HEAL, Some(species as usize)),
            Self::Dispatch { ship, by } => {
                let way = DISPATCH_WAYS.iter().position(|&way| way == by);
                (DISPATCH, below(ship.index(), TEAM).zip(way).map(|(ship, way)| ship * 4 + way))
            }
            Self::EndTurn | Self::Extra | Self::Stem | Self::Done => {
                (0, code_of(&PLAIN, self).map(usize::from))
            }
        };
        index.map_or(NO_CODE, |index| family + index as u8)
    }

    fn from_code(code: u8) -> Option<Self> {
        let from = |family: u8| usize::from(code - family);
        match code {
            USE..ANIMAL => Some(Self::Use { slot: code - USE }),
            KEEP..MOVE => Card::ALL.get(from(KEEP)).copied().map(Self::Keep),
            MOVE..RETURN => Sector::new(from(MOVE)).map(Self::Move),
            RETURN..REMOVE => Sector::new(from(RETURN)).map(Self::Return),
            REMOVE..RESCUE => Sector::new(from(REMOVE)).map(Self::Remove),
            RESCUE..PLACE_CUBE => Space::home(from(RESCUE)).map(Self::Rescue),
            PLACE_CUBE..PICK_SHIP => {
                let place = code - PLACE_CUBE;
                Some(Self::PlaceCube { slot: place / 2, line: place % 2 })
            }
            PICK_SHIP..BOOM => Seat::new(from(PICK_SHIP)).map(Self::PickShip),
            BOOM..HEAL => Quadrant::new(from(BOOM)).map(Self::Boom),
            HEAL..DISPATCH => Species::ALL.get(from(HEAL)).copied().map(Self::Heal),
            DISPATCH..UNUSED => Some(Self::Dispatch {
                ship: Seat::new(from(DISPATCH) / 4)?,
                by: DISPATCH_WAYS[from(DISPATCH) % 4],
            }),
            _ => value_of(&PLAIN, code),
        }
    }
}

impl StepCode for Outcome {
    fn code(self) -> u8 {
        match self {
            Self::Animal(species) => ANIMAL + species as u8,
            Self::Oil(sector) => OIL + sector.index() as u8,
            Self::Weather(weather) => WEATHER + weather as u8,
            Self::Start(face @ 1..=6) => START + face - 1,
            Self::Start(_) => NO_CODE,
            Self::WinCard(card) => WIN_CARD + card as u8,
            Self::Card(card) => CARD + card as u8,
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        let from = |family: u8| usize::from(code - family);
        match code {
            ANIMAL..OIL => Species::ALL.get(from(ANIMAL)).copied().map(Self::Animal),
            OIL..WEATHER => Sector::new(from(OIL)).map(Self::Oil),
            WEATHER..START => Weather::ALL.get(from(WEATHER)).copied().map(Self::Weather),
            START..WIN_CARD => Some(Self::Start(code - START + 1)),
            WIN_CARD..CARD => WinCard::ALL.get(from(WIN_CARD)).copied().map(Self::WinCard),
            CARD..KEEP => Card::ALL.get(from(CARD)).copied().map(Self::Card),
            _ => None,
        }
    }
}

const NAMED_CARD: u8 = 16;

/// A byte a seat (its quadrant in the high half, its specialist in the low), then whether the
/// animals are shuffled, the win card's level or the card itself, and the track's start. A game
/// that starts from a position has that position's bytes instead, which are more.
impl SetupCode for Setup {
    fn to_bytes(&self) -> Vec<u8> {
        if let Some(position) = &self.position {
            return position.to_bytes();
        }
        let seats = self.quadrants.iter().zip(self.specialists);
        let seats = seats.map(|(quadrant, who)| (quadrant.index() as u8) << 4 | who as u8);
        let card = match self.win_card {
            WinCardChoice::Level(level) => level,
            WinCardChoice::Named(card) => NAMED_CARD + card as u8,
        };
        seats.chain([self.shuffled.into(), card, self.track_start]).collect()
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (seats, &[shuffled @ 0..=1, card, track_start]) = bytes.split_first_chunk::<TEAM>()?
        else {
            return Self::at(Position::from_bytes(bytes)?).ok();
        };
        let win_card = match card.checked_sub(NAMED_CARD) {
            Some(index) => WinCardChoice::Named(*WinCard::ALL.get(usize::from(index))?),
            None => WinCardChoice::Level(card),
        };
        let (mut specialists, mut quadrants) = ([Specialist::Vet; TEAM], Quadrant::ALL);
        for (seat, byte) in seats.iter().enumerate() {
            specialists[seat] = *Specialist::ALL.get(usize::from(byte & 0xf))?;
            quadrants[seat] = Quadrant::new((byte >> 4).into())?;
        }
        let shuffled = shuffled == 1;
        Some(Self { specialists, quadrants, shuffled, win_card, track_start, position: None })
    }
}
