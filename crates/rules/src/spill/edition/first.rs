//! Edition 1. It is released, and never changes.

use super::Goal::{Animals, Contaminated, OneSpecies, Removed, Sets, SpillOutsAtMost};
use super::PowerKind::{Boom, Clear, Heal, Points, Remove, Rescue, Return, Rewind, Stem, Travel};
use super::{Table, offer};

pub(super) const TABLE: Table = Table {
    offers: [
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
    ],
    goals: [
        [Removed(9), Sets(3), Contaminated(2)],       // first-response
        [Removed(3), Animals(22), Contaminated(2)],   // nursery-waters
        [Removed(12), Sets(1), SpillOutsAtMost(2)],   // hold-the-line
        [Removed(12), Sets(3), Contaminated(3)],      // clean-sweep
        [Removed(9), Sets(4), Contaminated(2)],       // safe-harbour
        [Removed(6), OneSpecies(6), Contaminated(4)], // keystone-species
        [Removed(15), Sets(3), Contaminated(4)],      // deep-clean
        [Removed(3), Sets(4), Contaminated(4)],       // the-ark
        [Removed(12), Animals(21), SpillOutsAtMost(1)], // cap-the-well
    ],
};
