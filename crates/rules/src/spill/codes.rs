//! The frozen codes of steps. `docs/formats.md` lists them.

use super::{Action, Card, Outcome, Quadrant, Sector, Space, Species, TEAM, Weather, WinCard};
use crate::Seat;
use crate::record::{NO_CODE, StepCode, code_of, value_of};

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

// What only an owner's pack has. Too few codes were left, so a choice may share one with chance.
const MORE_KEEPS: u8 = OIL;
const MORE_RESCUES: u8 = UNUSED;
const MORE_CARDS: u8 = MOVE;
const MORE_WIN_CARDS: u8 = RETURN + 8;

/// The code of a place among things that the built-in packs have `ours` of.
fn spread(place: usize, ours: usize, family: u8, more: u8) -> u8 {
    place.checked_sub(ours).map_or_else(|| family + place as u8, |place| more + place as u8)
}

/// The inverse of [`spread`], for a code in the family `more`.
fn beyond(code: u8, ours: usize, more: u8) -> Option<usize> {
    Some(ours + usize::from(code.checked_sub(more)?))
}

/// The order of a ship's four dispatch codes.
const DISPATCH_WAYS: [i8; 4] = [-2, -1, 1, 2];

impl StepCode for Action {
    fn code(self) -> u8 {
        let below = |index: usize, count: usize| (index < count).then_some(index);
        let (family, index) = match self {
            Self::Use { slot } => (USE, below(slot.into(), TEAM)),
            Self::Keep(card) => return spread(card as usize, Card::ALL.len(), KEEP, MORE_KEEPS),
            Self::Move(sector) => (MOVE, Some(sector.index())),
            Self::Return(sector) => (RETURN, Some(sector.index())),
            Self::Remove(sector) => (REMOVE, Some(sector.index())),
            Self::Rescue(space) => {
                let code = |place| spread(place, Space::HOMES, RESCUE, MORE_RESCUES);
                return space.habitat_index().map_or(NO_CODE, code);
            }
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

    fn from_known_code(code: u8) -> Option<Self> {
        let keep = || Card::at(beyond(code, Card::ALL.len(), MORE_KEEPS)?).map(Self::Keep);
        let rescue = || Space::habitat(beyond(code, Space::HOMES, MORE_RESCUES)?).map(Self::Rescue);
        Self::from_code(code).or_else(keep).or_else(rescue)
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
            Self::WinCard(card) => {
                spread(card as usize, WinCard::ALL.len(), WIN_CARD, MORE_WIN_CARDS)
            }
            Self::Card(card) => spread(card as usize, Card::ALL.len(), CARD, MORE_CARDS),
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

    fn from_known_code(code: u8) -> Option<Self> {
        let card = || Card::at(beyond(code, Card::ALL.len(), MORE_CARDS)?).map(Self::Card);
        let win_card =
            || WinCard::at(beyond(code, WinCard::ALL.len(), MORE_WIN_CARDS)?).map(Self::WinCard);
        Self::from_code(code).or_else(card).or_else(win_card)
    }
}
