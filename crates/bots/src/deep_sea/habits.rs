//! What a diver's moves so far say about how they play.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{Action, DeepSea, Diver, Heading, Phase, Tile};

// The yes-or-no choices that recur, each as the place of its first case.
/// Four cases, by depth.
const FIRST_TAKE_ON_FULL_AIR: usize = 0;
/// Three cases, by depth.
const FIRST_TAKE_ON_FALLING_AIR: usize = 4;
const TAKE_MORE_GOING_DOWN: usize = 7;
/// With a load of 1, 2, or more.
const TURN_BACK: usize = 8;
/// With a load of up to 1, or more.
const TAKE_GOING_UP: usize = 11;
const DROP: usize = 13;
const BOOST: usize = 14;
const CASES: usize = 15;

const USUAL_ROLL: u8 = 4;

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    asked: [f32; CASES],
    /// Times yes, less times no.
    balance: [f32; CASES],
    latest_first_take: u8,
}

impl Habits {
    pub(super) const COUNT: usize = CASES + 4;

    /// Each case from -1 (never) to 1 (always), with 0 for no evidence. Then how deep the diver's
    /// latest first treasure lay, and again the cases that they will face next.
    pub(super) fn leanings(&self, game: &DeepSea, diver: &Diver) -> [f32; Self::COUNT] {
        let mut leanings = [0.0; Self::COUNT];
        for (case, leaning) in leanings[..CASES].iter_mut().enumerate() {
            *leaning = self.balance[case] / (self.asked[case] + 1.0);
        }
        leanings[CASES] = f32::from(self.latest_first_take) / 16.0;
        if !diver.is_aboard() {
            let landing = diver.depth() + USUAL_ROLL;
            leanings[CASES + 1] = leanings[find_case(diver, landing, is_air_falling(game))];
            leanings[CASES + 2] = leanings[find_case(diver, landing + USUAL_ROLL, true)];
        }
        if diver.heading() == Heading::Down {
            leanings[CASES + 3] = leanings[turn_case(diver)];
        }
        leanings
    }

    fn note(&mut self, case: usize, yes: bool) {
        self.asked[case] += 1.0;
        self.balance[case] += if yes { 1.0 } else { -1.0 };
    }

    fn observe(&mut self, game: &DeepSea, action: Action) {
        let diver = game.diver(game.seat());
        if let Action::Swim { heading, boost } = action {
            if diver.heading() == Heading::Down && diver.load() > 0 {
                self.note(turn_case(diver), heading == Heading::Up);
            }
            if game.variants().boost && game.air() > 0 {
                self.note(BOOST, boost);
            }
        } else if game.phase() == Phase::Search {
            if game.tile(diver.depth()) != Some(Tile::Blank) {
                let case = find_case(diver, diver.depth(), is_air_falling(game));
                self.note(case, action == Action::Take);
            } else if diver.load() > 1 {
                self.note(DROP, action != Action::Pass);
            }
            if action == Action::Take && diver.load() == 0 {
                self.latest_first_take = diver.depth();
            }
        }
    }
}

pub(super) fn is_air_falling(game: &DeepSea) -> bool {
    game.air() + 3 <= game.variants().air()
}

fn turn_case(diver: &Diver) -> usize {
    TURN_BACK + usize::from(diver.load().clamp(1, 3) - 1)
}

/// The case of finding a treasure at `depth`.
fn find_case(diver: &Diver, depth: u8, is_air_falling: bool) -> usize {
    let band = usize::from(depth.saturating_sub(1) / 5);
    match (diver.heading(), diver.load()) {
        (Heading::Up, load) => TAKE_GOING_UP + usize::from(load > 1),
        (Heading::Down, 0) if is_air_falling => FIRST_TAKE_ON_FALLING_AIR + band.min(2),
        (Heading::Down, 0) => FIRST_TAKE_ON_FULL_AIR + band.min(3),
        (Heading::Down, _) => TAKE_MORE_GOING_DOWN,
    }
}

/// What is assumed of each seat: the habits seen so far, or `None` for a diver who plays to win as
/// well as the network knows how.
#[derive(Clone, Copy)]
pub(super) struct Company([Option<Habits>; Seat::MAX]);

impl Company {
    pub(super) const EXPERTS: Self = Self([None; Seat::MAX]);

    pub(super) fn strangers() -> Self {
        Self([Some(Habits::default()); Seat::MAX])
    }

    pub(super) fn with_expert(mut self, seat: Seat) -> Self {
        self.0[seat.index()] = None;
        self
    }

    pub(super) fn habits(&self, seat: Seat) -> Option<&Habits> {
        self.0[seat.index()].as_ref()
    }

    pub(super) fn observe(&mut self, before: &DeepSea, action: Action) {
        if let Some(habits) = &mut self.0[before.seat().index()] {
            habits.observe(before, action);
        }
    }
}
