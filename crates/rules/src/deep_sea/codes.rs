//! The frozen codes of steps and setups. `docs/formats.md` lists them.

use super::diver::MAX_LOAD;
use super::{Action, Heading, HouseRules, Level, Outcome, Position, Roll, Setup, Value, Variants};
use crate::Seat;
use crate::record::{NO_CODE, SetupCode, StepCode, code_of, value_of};

const DROP: u8 = 32;
const SINK: u8 = 40;
const STARTER: u8 = 48;
const REVEAL: u8 = 64;

const ACTIONS: [(Action, u8); 12] = [
    (Action::Pass, 0),
    (Action::Take, 1),
    (Action::Swim { heading: Heading::Down, boost: false }, 2),
    (Action::Swim { heading: Heading::Up, boost: false }, 3),
    (Action::Keep(3), 10),
    (Action::Keep(4), 11),
    (Action::Keep(5), 12),
    (Action::Keep(6), 13),
    (Action::Keep(1), 22),
    (Action::Keep(2), 23),
    (Action::Swim { heading: Heading::Down, boost: true }, 24),
    (Action::Swim { heading: Heading::Up, boost: true }, 25),
];

const ROLLS: [(Roll, u8); 14] = [
    (Roll::two(1, 1), 4),
    (Roll::two(1, 2), 5),
    (Roll::two(1, 3), 6),
    (Roll::two(2, 2), 7),
    (Roll::two(2, 3), 8),
    (Roll::two(3, 3), 9),
    (Roll::three(0, 1, 1), 14),
    (Roll::three(0, 1, 2), 15),
    (Roll::three(0, 3, 1), 16),
    (Roll::three(0, 3, 2), 17),
    (Roll::three(3, 1, 1), 18),
    (Roll::three(3, 1, 2), 19),
    (Roll::three(3, 3, 1), 20),
    (Roll::three(3, 3, 2), 21),
];

impl StepCode for Action {
    fn code(self) -> u8 {
        match self {
            Self::Drop(slot) if usize::from(slot) < MAX_LOAD => DROP + slot,
            Self::Sink(level) => SINK + level.number(),
            _ => code_of(&ACTIONS, self).unwrap_or(NO_CODE),
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        match code {
            DROP..SINK => Some(Self::Drop(code - DROP)),
            SINK..STARTER => Level::from_number(code - SINK).map(Self::Sink),
            _ => value_of(&ACTIONS, code),
        }
    }
}

impl StepCode for Outcome {
    fn code(self) -> u8 {
        match self {
            Self::Starter(seat) => STARTER + seat.index() as u8,
            Self::Reveal(value) => REVEAL + value.points(),
            Self::Roll(roll) => code_of(&ROLLS, roll).unwrap_or(NO_CODE),
        }
    }

    fn from_code(code: u8) -> Option<Self> {
        match code {
            STARTER..REVEAL => Seat::new((code - STARTER).into()).map(Self::Starter),
            REVEAL.. => Value::new(code - REVEAL).map(Self::Reveal),
            _ => value_of(&ROLLS, code).map(Self::Roll),
        }
    }
}

const SHORT_GAME: u8 = 1;
const THIN_AIR: u8 = 2;
const BOOST: u8 = 4;
const HOUSE_SHIFT: u8 = 3;

/// The number of divers, the variants' bits, and the starter's seat from 1 (0 to draw one).
/// Any more bytes are a position.
impl SetupCode for Setup {
    fn to_bytes(&self) -> Vec<u8> {
        let Variants { short_game, thin_air, boost, house } = self.variants;
        let switches = [(short_game, SHORT_GAME), (thin_air, THIN_AIR), (boost, BOOST)];
        let bits: u8 = switches.iter().map(|&(on, bit)| u8::from(on) * bit).sum();
        let starter = self.starter.map_or(0, |seat| seat.index() as u8 + 1);
        let mut bytes = vec![self.divers as u8, bits | house.0 << HOUSE_SHIFT, starter];
        if let Some(position) = &self.position {
            position.write(&mut bytes);
        }
        bytes
    }

    fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let &[divers, bits @ 0..64, starter, ref rest @ ..] = bytes else { return None };
        let position = if rest.is_empty() { None } else { Some(Position::read(rest)?) };
        let starter = match starter.checked_sub(1) {
            Some(index) => Some(Seat::new(index.into())?),
            None => None,
        };
        let variants = Variants {
            short_game: bits & SHORT_GAME != 0,
            thin_air: bits & THIN_AIR != 0,
            boost: bits & BOOST != 0,
            house: HouseRules(bits >> HOUSE_SHIFT),
        };
        Some(Self { divers: divers.into(), starter, variants, position })
    }
}
