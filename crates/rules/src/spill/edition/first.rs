//! Edition 1. It is released, and never changes.

use std::array::from_fn;

use super::offer;
use crate::spill::Goal::{self, Animals, Contaminated, OneSpecies, Removed, Sets, SpillOutsAtMost};
use crate::spill::PowerKind::{Boom, Clear, Heal, Points, Remove, Rescue, Return, Rewind};
use crate::spill::PowerKind::{Stem, Travel};
use crate::spill::{Ability, Bag, Card, Climate, Content, Grade, Label, Level, Mission, OIL_DICE};
use crate::spill::{Offer, Resource, Role, Space, Specialist, Species, TRACK, WEATHER_DICE};
use crate::spill::{Weather, WinCard};

const OFFERS: [&[Offer]; Card::ALL.len()] = [
    &[offer(1, Points, 2)],                      // volunteers
    &[offer(2, Points, 5)],                      // night-shift
    &[offer(1, Return, 2)],                      // sorbent-pads
    &[offer(2, Return, 5)],                      // dispersant
    &[offer(1, Remove, 1), offer(2, Remove, 2)], // skimmer
    &[offer(1, Rescue, 1)],                      // rescue-boats
    &[offer(2, Rescue, 4)],                      // airlift
    &[offer(1, Travel, 4), offer(2, Rescue, 2)], // helicopter
    &[offer(1, Heal, 1)],                        // field-clinic
    &[offer(2, Heal, 2), offer(3, Heal, 3)],     // wildlife-hospital
    &[offer(1, Boom, 3)],                        // containment-boom
    &[offer(2, Stem, 5)],                        // capping-stack
    &[offer(3, Remove, 3), offer(3, Stem, 8)],   // relief-well
    &[offer(1, Rewind, 3), offer(1, Stem, 2)],   // pressure-valve
    &[offer(1, Clear, 1), offer(1, Travel, 2)],  // forecast
];

/// Three of each level.
const GOALS: [[Goal; 3]; WinCard::ALL.len()] = [
    [Removed(9), Sets(3), Contaminated(2)],       // first-response
    [Removed(3), Animals(22), Contaminated(2)],   // nursery-waters
    [Removed(12), Sets(1), SpillOutsAtMost(2)],   // hold-the-line
    [Removed(12), Sets(3), Contaminated(3)],      // clean-sweep
    [Removed(9), Sets(4), Contaminated(2)],       // safe-harbour
    [Removed(6), OneSpecies(6), Contaminated(4)], // keystone-species
    [Removed(15), Sets(3), Contaminated(4)],      // deep-clean
    [Removed(3), Sets(4), Contaminated(4)],       // the-ark
    [Removed(12), Animals(21), SpillOutsAtMost(1)], // cap-the-well
];

const ABILITIES: [Ability; Specialist::ALL.len()] = [
    Ability { contaminated_cost: 1, ..Ability::PLAIN }, // vet
    Ability { remove_cost: 2, ..Ability::PLAIN },       // hazmat
    Ability { reach: 4, ..Ability::PLAIN },             // captain
    Ability { weatherproof: true, stem: 1, ..Ability::PLAIN }, // meteorologist
    Ability { risky_extras: 1, ..Ability::PLAIN },      // risk-engineer
    Ability { rescue_range: 1, ..Ability::PLAIN },      // biologist
    Ability { return_range: 2, ..Ability::PLAIN },      // technician
    Ability { dispatch: 2, ..Ability::PLAIN },          // dispatcher
];

/// Each with its win level and its start.
const DIFFICULTIES: [(Grade, u8, u8); 3] =
    [(Grade::Easy, 1, 0), (Grade::Medium, 2, 2), (Grade::Hard, 3, 4)];

pub(super) fn content() -> Content {
    let mut animals = from_fn(|_| [None; 2]);
    for (space, home) in Space::habitats().zip(animals.as_flattened_mut()) {
        *home = space.home_index().map(|home| Species::ALL[home % Species::ALL.len()]);
    }
    let level = |&(grade, win_level, start): &(Grade, u8, u8)| Level {
        label: Label::of(grade),
        win_level,
        track: TRACK.into(),
        start,
    };
    let role = |&it: &Specialist| Role { label: Label::of(it), ability: ABILITIES[it as usize] };
    let card = |&it: &Card| Resource { label: Label::of(it), offers: OFFERS[it as usize].into() };
    let mission = |&it: &WinCard| Mission {
        label: Label::of(it),
        level: it as u8 / 3 + 1,
        goals: GOALS[it as usize].into(),
    };
    Content {
        name: String::new(),
        note: String::new(),
        animals,
        bag: Bag { oil: OIL_DICE, weather: WEATHER_DICE, first_oil: 8, first_oil_per_sector: 2 },
        weather: Climate { faces: Weather::ALL, current: 1, fog: 1, fair_wind: 1 },
        difficulties: DIFFICULTIES.iter().map(level).collect(),
        specialists: Specialist::ALL.iter().map(role).collect(),
        cards: Card::ALL.iter().map(card).collect(),
        win_cards: WinCard::ALL.iter().map(mission).collect(),
    }
}
