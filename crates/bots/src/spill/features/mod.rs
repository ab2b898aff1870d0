//! What the network is told about a state. Any change here needs new weights.

mod goals;
mod threats;

use tidetable_rules::spill::{
    Card, Depth, Member, PowerKind, Quadrant, Sectors, Specialist, Weather,
};

use super::outlook::Outlook;

pub(super) const FEATURES: usize = 216;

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

    fn supply(&mut self, outlook: &Outlook) {
        let game = outlook.game;
        self.curve(outlook.falling, &[0, 1, 3, 4, 5, 6, 8]);
        self.curve(game.track(), &[0, 3, 5, 6, 9, 10]);
        self.curve(outlook.bag, &[0, 2, 3, 6, 10, 16, 24, 36, 56]);
        self.count(outlook.stem, 0.25);
        self.count(game.weather_spent(), 0.25);
        let (mut catches, mut sheltered) = (0, 0);
        for quadrant in Quadrant::ALL.into_iter().filter(|&quadrant| game.boom(quadrant) > 0) {
            catches += game.boom(quadrant);
            sheltered += (quadrant.sectors() & game.sea().oiled(Depth::Middle)).len();
        }
        self.count(catches, 0.3);
        self.count(sheltered, 0.3);
    }

    fn team(&mut self, outlook: &Outlook) {
        let [first, rest @ ..] = &outlook.team;
        let kinds = Specialist::ALL.len() as u8;
        self.one_of(first.specialist as u8, kinds);
        self.one_of(rest[0].specialist as u8, kinds);
        outlook.team.iter().for_each(|member| self.at(member.specialist as u8, 0.5));
        self.next += kinds;
        for weather in [Weather::RoughSeas, Weather::Fog, Weather::Squall, Weather::FairWind] {
            self.count(first.sky.has(weather).into(), 1.0);
            self.count(rest.iter().filter(|member| member.sky.has(weather)).count() as u8, 0.3);
        }
        self.count(
            rest.iter().filter(|member| member.sky.has(Weather::Current)).count() as u8,
            0.3,
        );
    }

    /// How many of some sectors a ship is at, and one and two moves from.
    #[inline(never)]
    fn nearness(&mut self, member: Member, sectors: Sectors) {
        for (moves, scale) in [(0, 1.0), (1, 0.5), (2, 0.3)] {
            self.count((sectors & member.ship.within(moves * member.reach())).len(), scale);
        }
    }

    fn cards(&mut self, outlook: &Outlook) {
        let (cards, powers) = (Card::ALL.len() as u8, PowerKind::ALL.len() as u8);
        let mut lacking = 0;
        for face_up in outlook.game.cards().iter().flatten() {
            let Some(offer) = face_up.offer() else {
                self.at(face_up.card as u8, 0.5);
                continue;
            };
            let ready = u8::from(face_up.cubes == offer.cubes);
            self.at(cards + ready * powers + offer.power.kind as u8, f32::from(face_up.cubes));
            lacking += offer.cubes - face_up.cubes;
        }
        self.next += cards + 2 * powers;
        self.count(lacking, 0.5);
    }
}
