//! Edition 2: retuned cards, and two difficulties above Hard.

use super::{first, offer};
use crate::spill::Goal::{self, Animals, Contaminated, OneSpecies, Removed, Sets, SpillOutsAtMost};
use crate::spill::PowerKind::{Boom, Clear, Heal, Points, Remove, Rescue, Return, Rewind};
use crate::spill::PowerKind::{Stem, Travel};
use crate::spill::{Card, Content, Grade, Label, Level, Offer, WinCard};

const OFFERS: [&[Offer]; Card::ALL.len()] = [
    &[offer(1, Points, 3)],                      // volunteers
    &[offer(1, Return, 1), offer(2, Points, 7)], // night-shift
    &[offer(1, Return, 2)],                      // sorbent-pads
    &[offer(2, Return, 7)],                      // dispersant
    &[offer(1, Remove, 1), offer(2, Remove, 2)], // skimmer
    &[offer(1, Rescue, 1), offer(2, Rescue, 3)], // rescue-boats
    &[offer(1, Travel, 3), offer(2, Rescue, 4)], // airlift
    &[offer(1, Travel, 4), offer(2, Rescue, 3)], // helicopter
    &[offer(1, Heal, 1)],                        // field-clinic
    &[offer(1, Rescue, 1), offer(2, Heal, 3)],   // wildlife-hospital
    &[offer(1, Boom, 4), offer(2, Boom, 7)],     // containment-boom
    &[offer(1, Boom, 4), offer(2, Stem, 6)],     // capping-stack
    &[offer(1, Remove, 1), offer(2, Stem, 6)],   // relief-well
    &[offer(1, Stem, 3), offer(2, Rewind, 4)],   // pressure-valve
    &[offer(1, Clear, 1), offer(1, Stem, 3)],    // forecast
];

/// Most ask a little more, since the cards are stronger.
const GOALS: [[Goal; 3]; WinCard::ALL.len()] = [
    [Removed(9), Sets(3), Contaminated(3)],       // first-response
    [Removed(3), Animals(21), Contaminated(3)],   // nursery-waters
    [Removed(12), Sets(2), SpillOutsAtMost(2)],   // hold-the-line
    [Removed(12), Sets(3), Contaminated(4)],      // clean-sweep
    [Removed(9), Sets(4), Contaminated(3)],       // safe-harbour
    [Removed(9), OneSpecies(6), Contaminated(4)], // keystone-species
    [Removed(15), Sets(4), Contaminated(4)],      // deep-clean
    [Removed(6), Sets(4), Contaminated(4)],       // the-ark
    [Removed(12), Animals(22), SpillOutsAtMost(1)], // cap-the-well
];

const TRACK: [u8; 11] = [3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5];

/// Each with its win level, its track and its start.
const DIFFICULTIES: [(Grade, u8, [u8; 11], u8); Grade::ALL.len()] = [
    (Grade::Easy, 1, TRACK, 0),
    (Grade::Medium, 2, TRACK, 2),
    (Grade::Hard, 3, TRACK, 4),
    (Grade::Expert, 3, [4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 6], 0),
    (Grade::Disaster, 3, [4, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6], 0),
];

pub(super) fn content() -> Content {
    let level = |(grade, win_level, track, start): (Grade, u8, [u8; 11], u8)| Level {
        label: Label::of(grade),
        win_level,
        track: track.into(),
        start,
    };
    let mut content = Content { difficulties: DIFFICULTIES.map(level).into(), ..first::content() };
    for (card, offers) in content.cards.iter_mut().zip(OFFERS) {
        card.offers = offers.into();
    }
    for (card, goals) in content.win_cards.iter_mut().zip(GOALS) {
        card.goals = goals.into();
    }
    content
}
