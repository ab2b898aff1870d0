//! What a pack may say. `docs/formats.md` lists these.

use std::ops::RangeInclusive;

use crate::spill::{Card, EXTRAS_A_TURN, PowerKind, Sector, Specialist, TEAM, WinCard};

type Limit = RangeInclusive<u8>;

pub const EACH_SPECIES: Limit = 1..=8;
/// The sea never fills: a turn that is survived leaves 53 dice at most, and a spill adds 14.
pub const OIL: Limit = 10..=120;
pub const WEATHER: Limit = 0..=12;
/// No animal lives on an inner space, so there is always room for one die a sector.
pub const FIRST_OIL: Limit = 1..=Sector::COUNT as u8;
pub const FIRST_OIL_PER_SECTOR: Limit = 1..=2;
pub const WEATHER_STRENGTH: Limit = 1..=3;

pub const DIFFICULTIES: Limit = 1..=8;
pub const TRACK_STEPS: Limit = 1..=24;
pub const TRACK_DICE: Limit = 1..=9;
pub const LEVEL: Limit = 1..=9;

pub const SPECIALISTS: Limit = TEAM as u8..=Specialist::PLACES.len() as u8;
pub const REACH: Limit = 1..=6;
pub const REMOVE_COST: Limit = 1..=4;
pub const CONTAMINATED_COST: Limit = 1..=3;
/// For rescuing and for returning oil.
pub const RANGE: Limit = 0..=3;
pub const STEM: Limit = 0..=3;
pub const RISKY_EXTRAS: Limit = 0..=EXTRAS_A_TURN;
pub const DISPATCH: Limit = 0..=2;

/// Each specialist is dealt two.
pub const CARDS: Limit = 2 * TEAM as u8..=Card::PLACES.len() as u8;
pub const LINES: Limit = 1..=2;
pub const CUBES: Limit = 1..=6;
pub const WIN_CARDS: Limit = 1..=WinCard::PLACES.len() as u8;
pub const GOALS: Limit = 1..=4;

/// In characters.
pub const NAME: usize = 40;
pub const NOTE: usize = 200;
/// All names and notes together, in bytes of UTF-8. An online game must fit a relay's message.
pub const TEXT: usize = 4000;
/// In bytes.
pub const FILE: usize = 1_000_000;

/// With an owner's pack the well runs dry in this turn, so that no game can go on for ever.
pub const TURNS: u16 = 120;
/// The most action points, stemmed dice or catches of one boom. Any more are lost.
pub const IN_HAND: u8 = 60;

pub fn amount(power: PowerKind) -> Limit {
    match power {
        PowerKind::Clear => 1..=1,
        PowerKind::Travel => 1..=TEAM as u8,
        _ => 1..=12,
    }
}
