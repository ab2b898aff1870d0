//! What the network is told about a state. Any change here needs new weights.
//!
//! It is told what cards, specialists and the track do, and never which they are.

mod cards;
mod goals;
mod team;
mod threats;

#[cfg(not(target_family = "wasm"))]
pub(super) use cards::usual_amount;
use tidetable_rules::spill::{Depth, Quadrant, Sailor, Sectors, Weather};

use super::outlook::Outlook;

pub(super) const FEATURES: usize = 234;

/// More stemmed dice or catches than this are worth no more.
const MOST_HELD: u8 = 16;

/// The features that are not 0. There is room for any `u8` index, which saves checking it.
pub(super) struct Features {
    places: [u8; 256],
    values: [f32; 256],
    len: u8,
    /// The place of the next feature, whatever its value.
    next: u8,
}

impl Features {
    pub(super) fn of(outlook: &Outlook) -> Self {
        let mut features = Self { places: [0; 256], values: [0.0; 256], len: 0, next: 0 };
        features.count(1, 1.0);
        features.supply(outlook);
        features.team(outlook);
        features.oil(outlook);
        features.sickness(outlook);
        features.goals(outlook);
        features.cards(outlook);
        debug_assert_eq!(usize::from(features.next), FEATURES);
        features
    }

    pub(super) fn active(&self) -> impl Iterator<Item = (usize, f32)> {
        self.places
            .iter()
            .zip(&self.values)
            .take(self.len.into())
            .map(|(&place, &value)| (place.into(), value))
    }

    /// A 0 is written and then written over, which is quicker than a branch that is hard to guess.
    fn at(&mut self, offset: u8, value: f32) {
        self.places[usize::from(self.len)] = self.next + offset;
        self.values[usize::from(self.len)] = value;
        self.len += u8::from(value != 0.0);
    }

    /// `scale` brings a usual count near to 1.
    #[inline(never)]
    fn count(&mut self, count: u8, scale: f32) {
        self.at(0, f32::from(count) * scale);
        self.next += 1;
    }

    /// The last of the places stands for any higher value too.
    #[inline(never)]
    fn one_of(&mut self, value: u8, places: u8) {
        self.at(value.min(places - 1), 1.0);
        self.next += places;
    }

    /// Shares the value between the knots on either side, so that any curve over it can be learned.
    #[inline(never)]
    fn curve(&mut self, value: u8, knots: &[u8]) {
        let upper = knots.iter().position(|&knot| knot > value).unwrap_or(knots.len() - 1);
        let (low, high) = (knots[upper - 1], knots[upper]);
        let share = f32::from(value.min(high) - low) / f32::from(high - low);
        self.at(upper as u8 - 1, 1.0 - share);
        self.at(upper as u8, share);
        self.next += knots.len() as u8;
    }

    /// For what may be below 0.
    #[inline(never)]
    fn amount(&mut self, amount: f32) {
        self.at(0, amount);
        self.next += 1;
    }

    fn supply(&mut self, outlook: &Outlook) {
        let game = outlook.game;
        self.curve(outlook.falling, &[0, 1, 3, 4, 5, 6, 8, 14]);
        self.track(game.track_steps(), game.track().into());
        self.curve(outlook.bag, &[0, 2, 3, 6, 10, 16, 24, 36, 56, 100]);
        self.count(outlook.stem.min(MOST_HELD), 0.25);
        let to_come = game.pack().bag.weather - game.weather_spent();
        let is_mild = |face: &&Weather| matches!(face, Weather::FairWind | Weather::Calm);
        let mild = game.pack().weather.faces.iter().filter(is_mild).count();
        self.count(to_come, 0.25);
        self.count(to_come, 0.1 * (mild as f32 - 2.0));
        let (mut catches, mut sheltered) = (0, 0);
        for quadrant in Quadrant::ALL.into_iter().filter(|&quadrant| game.boom(quadrant) > 0) {
            catches += game.boom(quadrant);
            sheltered += (quadrant.sectors() & game.sea().oiled(Depth::Middle)).len();
        }
        self.count(catches.min(MOST_HELD), 0.3);
        self.count(sheltered, 0.3);
    }

    /// The dice at the marker's step, and how that changes if it goes on or back.
    fn track(&mut self, steps: &[u8], marker: usize) {
        let dice = |step: usize| f32::from(steps[step.min(steps.len() - 1)]);
        self.curve(steps[marker], &[1, 3, 4, 5, 6, 9]);
        for step in [marker + 1, marker + 2, marker + 4, marker + 7, marker.saturating_sub(3)] {
            self.amount(0.5 * (dice(step) - dice(marker)));
        }
    }

    /// How many of some sectors a ship is at, and one and two moves from.
    #[inline(never)]
    fn nearness(&mut self, member: Sailor, sectors: Sectors) {
        for (moves, scale) in [(0, 1.0), (1, 0.5), (2, 0.3)] {
            self.count((sectors & member.ship.within(moves * member.reach())).len(), scale);
        }
    }
}
