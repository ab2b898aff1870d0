//! A position as the numbers that the network reads, each scaled to about 1.
//!
//! The weights are fitted to exactly these, so any change here means training again.

mod air;
mod seabed;

use air::{Dice, Forecast};
use arrayvec::ArrayVec;
use seabed::Seabed;
use tidetable_rules::deep_sea::{DeepSea, Heading, HouseRule, Phase, Place};
use tidetable_rules::{Game, Seat};

use super::habits::{Company, Habits, is_air_falling};

pub(super) const TABLE_INPUTS: usize = 33;
pub(super) const DIVER_INPUTS: usize = 42 + Habits::COUNT;

#[derive(Clone)]
pub(super) struct Features {
    pub(super) table: [f32; TABLE_INPUTS],
    pub(super) divers: ArrayVec<[f32; DIVER_INPUTS], { Seat::MAX }>,
    /// By seat, the points banked or aboard.
    pub(super) safe_points: [f32; Seat::MAX],
}

/// A diver's score at the end of this dive, before any treasure still to be taken.
#[derive(Clone, Copy, Default)]
struct Stake {
    safe: f32,
    likely: f32,
    hoped: f32,
}

struct Survey<'a> {
    game: &'a DeepSea,
    seabed: Seabed,
    forecasts: [Forecast; Seat::MAX],
    stakes: [Stake; Seat::MAX],
}

impl Features {
    /// For a position before a declaration, a roll or a reveal.
    pub(super) fn new(game: &DeepSea, company: &Company) -> Self {
        let survey = Survey::new(game);
        let mut divers = ArrayVec::new();
        for seat in game.seats() {
            let habits = company.habits(seat);
            divers.push(joined(&[
                &[habits.is_none().into()],
                &habits.map_or([0.0; Habits::COUNT], |seen| seen.leanings(game, game.diver(seat))),
                &survey.diver(seat),
                &survey.leads(seat),
                &survey.prospects(seat),
                &survey.surroundings(seat),
            ]));
        }
        let table = joined(&[&survey.table(), &survey.seabed.overview()]);
        Self { table, divers, safe_points: survey.stakes.map(|stake| stake.safe) }
    }
}

fn joined<const N: usize>(parts: &[&[f32]]) -> [f32; N] {
    let mut all = [0.0; N];
    let mut filled = 0;
    for part in parts {
        all[filled..][..part.len()].copy_from_slice(part);
        filled += part.len();
    }
    debug_assert_eq!(filled, N);
    all
}

/// From -1 to 1, and halfway there at `half`.
fn squashed(value: f32, half: f32) -> f32 {
    value / (value.abs() + half)
}

impl<'a> Survey<'a> {
    fn new(game: &'a DeepSea) -> Self {
        let seabed = Seabed::new(game);
        let forecasts = air::forecasts(game, &seabed);
        let mut survey = Self { game, seabed, forecasts, stakes: Default::default() };
        for seat in game.seats() {
            survey.stakes[seat.index()] = survey.stake(seat);
        }
        survey
    }

    fn stake(&self, seat: Seat) -> Stake {
        let (banked, carried) = (f32::from(self.game.score(seat)), self.carried(seat));
        if self.game.diver(seat).is_aboard() {
            let safe = banked + carried;
            return Stake { safe, likely: safe, hoped: safe };
        }
        let Forecast { steady, likely, .. } = self.forecasts[seat.index()];
        Stake {
            safe: banked,
            likely: banked + carried * (steady.home + likely.home) / 2.0,
            hoped: banked + carried * f32::from(steady.home + likely.home > 0.0),
        }
    }

    fn hand(&self, seat: Seat) -> impl Iterator<Item = f32> {
        self.game.diver(seat).hand().iter().map(|&treasure| self.seabed.worth(treasure))
    }

    fn carried(&self, seat: Seat) -> f32 {
        self.hand(seat).sum()
    }

    fn is_dive_over(&self) -> bool {
        matches!(self.game.phase(), Phase::Reveal(_))
    }

    fn is_swimming(&self, seat: Seat) -> bool {
        !self.is_dive_over() && !self.game.diver(seat).is_aboard()
    }

    fn dives_to_come(&self) -> u8 {
        self.game.variants().dives() - self.game.dive()
    }

    fn table(&self) -> [f32; 22] {
        let game = self.game;
        let (variants, air, divers) = (game.variants(), game.air(), game.seat_count() as f32);
        let (mut breath, mut swimming, mut descending, mut sinking) = (0.0, 0.0, 0.0, 0.0);
        for seat in game.seats() {
            let diver = game.diver(seat);
            sinking += f32::from(game.score(seat)) + self.carried(seat);
            sinking -= self.stakes[seat.index()].likely;
            if self.is_swimming(seat) {
                breath += f32::from(diver.load());
                swimming += 1.0;
                descending += f32::from(diver.heading() == Heading::Down);
            }
        }
        [
            1.0,
            (self.dives_to_come() == 0).into(),
            (self.dives_to_come() == 1).into(),
            (self.dives_to_come() == 2).into(),
            f32::from(air) / 16.0,
            1.0 - squashed(air.into(), 4.0),
            (air == 0).into(),
            (air == variants.air()).into(),
            is_air_falling(game).into(),
            self.is_dive_over().into(),
            (divers == 2.0).into(),
            divers / 6.0,
            2.0 / divers,
            variants.boost.into(),
            variants.thin_air.into(),
            variants.house.has(HouseRule::FreeTurn).into(),
            variants.house.has(HouseRule::DeepestStarts).into(),
            breath / 6.0,
            swimming / 4.0,
            descending / 4.0,
            game.path().len() as f32 / 32.0,
            squashed(sinking, 30.0),
        ]
    }

    fn diver(&self, seat: Seat) -> [f32; 16] {
        let (game, diver) = (self.game, self.game.diver(seat));
        let is_swimming = self.is_swimming(seat);
        let is_moving = is_swimming && game.seat() == seat;
        let load = if is_swimming { diver.load() } else { 0 };
        let cheapest = self.hand(seat).reduce(f32::min).filter(|_| is_swimming);
        [
            (diver.place() == Place::Waiting).into(),
            diver.is_aboard().into(),
            (is_swimming && diver.heading() == Heading::Down).into(),
            (is_swimming && diver.heading() == Heading::Up).into(),
            is_moving.into(),
            (is_moving && game.phase() == Phase::Declare).into(),
            (is_moving && game.phase() == Phase::Roll { boosted: true }).into(),
            (game.last_aboard() == Some(seat)).into(),
            f32::from(diver.depth()) / 12.0,
            (load >= 1).into(),
            (load >= 2).into(),
            (load >= 3).into(),
            f32::from(load) / 3.0,
            self.carried(seat) / 20.0,
            cheapest.unwrap_or(0.0) / 12.0,
            self.stakes[seat.index()].safe / 30.0,
        ]
    }

    /// The lead over the best rival, for each way that the dive may go. Small leads matter only in
    /// the last dive.
    fn leads(&self, seat: Seat) -> [f32; 10] {
        let own = self.stakes[seat.index()];
        let mut best = Stake::default();
        for rival in self.game.seats().filter(|&rival| rival != seat) {
            let Stake { safe, likely, hoped } = self.stakes[rival.index()];
            best.safe = best.safe.max(safe);
            best.likely = best.likely.max(likely);
            best.hoped = best.hoped.max(hoped);
        }
        let leads = [
            own.safe - best.safe,
            own.safe - best.hoped,
            own.likely - best.likely,
            own.hoped - best.safe,
            own.hoped - best.hoped,
        ];
        let last_dive = f32::from(self.dives_to_come() == 0);
        joined(&[
            &leads.map(|lead| 2.0 * squashed(lead, 16.0)),
            &leads.map(|lead| last_dive * squashed(lead, 2.0)),
        ])
    }

    fn prospects(&self, seat: Seat) -> [f32; 9] {
        let Forecast { wait, distance, rolls_needed, steady, likely, greedy_home } =
            self.forecasts[seat.index()];
        [
            wait / 3.0,
            squashed(distance, 5.0),
            rolls_needed / 6.0,
            steady.rolls / 8.0,
            steady.home,
            likely.rolls / 8.0,
            likely.home,
            squashed(likely.rolls - rolls_needed, 3.0),
            greedy_home,
        ]
    }

    fn surroundings(&self, seat: Seat) -> [f32; 6] {
        if !self.is_swimming(seat) {
            return [0.0; 6];
        }
        self.seabed.surroundings(self.game.diver(seat), Dice::of(self.game))
    }
}
