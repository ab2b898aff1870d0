//! Rough forecasts of how many rolls the air allows each diver, and whether they are enough.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use tidetable_rules::deep_sea::{DeepSea, Heading, Phase, Roll};
use tidetable_rules::{Game, Seat, Weight};

use super::seabed::Seabed;

/// Forecasts stop at these; beyond them nothing changes for a diver.
const MAX_ROLLS: usize = 14;
const MAX_LOAD: usize = 6;
const MAX_DISTANCE: usize = 32;

/// What one kind of dice do for a lone diver.
pub(super) struct Dice {
    /// By sum, keeping the best pair of three dice.
    pub(super) chances: [f32; 7],
    /// By load, the mean tiles a roll.
    pace: [f32; MAX_LOAD + 1],
    /// By load, rolls and distance, the chance of getting home.
    home: Vec<[[f32; MAX_DISTANCE + 1]; MAX_ROLLS + 1]>,
}

impl Dice {
    pub(super) fn of(game: &DeepSea) -> &'static Self {
        static DICE: LazyLock<[Dice; 2]> =
            LazyLock::new(|| [Dice::new(&Roll::STANDARD), Dice::new(&Roll::BOOST)]);
        &DICE[usize::from(game.variants().boost)]
    }

    #[inline(never)]
    fn new(rolls: &[(Roll, Weight)]) -> Self {
        let total: Weight = rolls.iter().map(|&(_, weight)| weight).sum();
        let mut dice = Self {
            chances: [0.0; 7],
            pace: [0.0; MAX_LOAD + 1],
            home: vec![[[0.0; MAX_DISTANCE + 1]; MAX_ROLLS + 1]; MAX_LOAD + 1],
        };
        let best = |roll: Roll| usize::from(roll.pair_sums().last().unwrap_or(0));
        let sums: Vec<_> = rolls
            .iter()
            .map(|&(roll, weight)| (best(roll), weight as f32 / total as f32))
            .collect();
        sums.iter().for_each(|&(sum, chance)| dice.chances[sum] += chance);
        for (load, home) in dice.home.iter_mut().enumerate() {
            let moves = sums.iter().map(|&(sum, chance)| (sum.saturating_sub(load), chance));
            dice.pace[load] = moves.clone().map(|(tiles, chance)| tiles as f32 * chance).sum();
            home[0][0] = 1.0;
            for rolls in 1..=MAX_ROLLS {
                for distance in 0..=MAX_DISTANCE {
                    let onward = |(tiles, chance): (usize, f32)| {
                        chance * home[rolls - 1][distance.saturating_sub(tiles)]
                    };
                    home[rolls][distance] = moves.clone().map(onward).sum();
                }
            }
        }
        dice
    }

    fn home(&self, load: usize, rolls: usize, distance: usize) -> f32 {
        self.home[load.min(MAX_LOAD)][rolls.min(MAX_ROLLS)][distance.min(MAX_DISTANCE)]
    }
}

/// One diver's prospects if they headed home now, with at least one treasure.
#[derive(Clone, Copy, Default)]
pub(super) struct Forecast {
    /// How many divers move before this one.
    pub(super) wait: f32,
    pub(super) distance: f32,
    pub(super) rolls_needed: f32,
    /// If every load stays as it is.
    pub(super) steady: Prospect,
    /// If those on the way down take one more, and the others board when they are due to.
    pub(super) likely: Prospect,
    /// The steady chance with one treasure more.
    pub(super) greedy_home: f32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Prospect {
    pub(super) rolls: f32,
    pub(super) home: f32,
}

struct Swimmer {
    seat: Seat,
    load: usize,
    is_descending: bool,
    distance: usize,
    rolls_needed: f32,
}

impl Swimmer {
    fn homeward_load(&self) -> usize {
        self.load.max(self.is_descending.into())
    }

    fn likely_breath(&self, round: usize) -> usize {
        match round {
            0 => self.load,
            _ if self.is_descending => self.load + 1,
            _ if (round as f32) < self.rolls_needed => self.load,
            _ => 0,
        }
    }
}

/// By seat. All zero for a diver who has no turn to come.
pub(super) fn forecasts(game: &DeepSea, seabed: &Seabed) -> [Forecast; Seat::MAX] {
    let dice = Dice::of(game);
    let swimmers = swimmers(game, seabed, dice);
    let air = usize::from(game.air());
    let total: usize = swimmers.iter().map(|swimmer| swimmer.load).sum();
    let mut forecasts = [Forecast::default(); Seat::MAX];
    // The diver whose turn it is has breathed already, which the forecast gives back.
    let mut air_before = air + swimmers.first().map_or(0, |first| first.load);
    for (wait, swimmer) in swimmers.iter().enumerate() {
        let load = swimmer.homeward_load();
        let steady_rolls = |load: usize| {
            let rolls = air_before.div_ceil((total - swimmer.load + load).max(1));
            rolls.clamp(usize::from(wait == 0), MAX_ROLLS)
        };
        let prospect = |rolls: usize| Prospect {
            rolls: rolls as f32,
            home: dice.home(load, rolls, swimmer.distance),
        };
        forecasts[swimmer.seat.index()] = Forecast {
            wait: wait as f32,
            distance: swimmer.distance as f32,
            rolls_needed: swimmer.rolls_needed,
            steady: prospect(steady_rolls(load)),
            likely: prospect(likely_rolls(&swimmers, wait, air)),
            greedy_home: dice.home(load + 1, steady_rolls(load + 1), swimmer.distance),
        };
        air_before = air_before.saturating_sub(swimmer.load);
    }
    forecasts
}

/// The divers with turns to come, starting with the one whose turn it is.
fn swimmers(game: &DeepSea, seabed: &Seabed, dice: &Dice) -> ArrayVec<Swimmer, { Seat::MAX }> {
    let mut swimmers = ArrayVec::new();
    if matches!(game.phase(), Phase::Reveal(_)) {
        return swimmers;
    }
    let mut seat = game.seat();
    for _ in game.seats() {
        let diver = game.diver(seat);
        if !diver.is_aboard() {
            let mut swimmer = Swimmer {
                seat,
                load: diver.load().into(),
                is_descending: diver.heading() == Heading::Down,
                distance: seabed.free_above(diver.depth()) + 1,
                rolls_needed: 0.0,
            };
            let pace = dice.pace[swimmer.homeward_load().min(MAX_LOAD)].max(0.01);
            swimmer.rolls_needed = (swimmer.distance as f32 / pace + 0.4).min(MAX_ROLLS as f32);
            swimmers.push(swimmer);
        }
        seat = seat.after(game.seat_count());
    }
    swimmers
}

fn likely_rolls(swimmers: &[Swimmer], own: usize, mut air: usize) -> usize {
    let mut rolls = usize::from(own == 0);
    for round in 0..MAX_ROLLS {
        for (at, swimmer) in swimmers.iter().enumerate().skip(usize::from(round == 0)) {
            if air == 0 {
                return rolls;
            }
            rolls += usize::from(at == own);
            let breath =
                if at == own { swimmer.homeward_load() } else { swimmer.likely_breath(round) };
            air = air.saturating_sub(breath);
        }
    }
    rolls
}
