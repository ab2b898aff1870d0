//! Deep Sea Adventure: who gets home, and with what, as the table is likely to play.

use tidetable_rules::deep_sea::{Action, DeepSea, Effect, Phase};
use tidetable_rules::record::Controller;
use tidetable_rules::{Game, Next, Seat, Sink, Step};

use super::bounds::{Fortune, gets_home};
use crate::deep_sea::{Banked, mimic};
use crate::{Luck, Thinking};

/// An option is played out until this many choices have been made, so a short way home gets more
/// playouts than a long one, in the same time.
const CHOICES: u32 = 12_000;
const MOST_PLAYOUTS: u32 = 2_000;
/// How near 0 or 1 a chance can come without being certain.
const DOUBT: f32 = 0.001;
/// The fractions of the roots of the first primes. Stepping a diver's first rolls by these from one
/// playout to the next spreads them far more evenly than chance does.
const STRIDES: [u32; 8] = [
    0x6a09_e667,
    0xbb67_ae85,
    0x3c6e_f372,
    0xa54f_f53a,
    0x510e_527f,
    0x9b05_688c,
    0x1f83_d9ab,
    0x5be0_cd19,
];

/// How the dive under way is likely to end after one option.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospect {
    /// By seat, the chance of getting home. For the diver whose turn it is, this is the figure to
    /// show, and is 0 or 1 only if that is certain.
    pub home: [f32; Seat::MAX],
    /// By seat, the mean points that the dive brings, with 0 for not getting home.
    pub haul: [f32; Seat::MAX],
}

/// The prospect after an action of the diver whose turn it is, or with none after the roll that is
/// due. `None` if that is not legal, or the dive is over.
///
/// `seats` says who plays each seat. Bots play as they tend to, and people soundly, for points.
/// The same arguments always give the same figures, and all options meet the same dice.
///
/// ```
/// use tidetable_bots::odds::prospect;
/// use tidetable_rules::deep_sea::{DeepSea, Setup};
/// use tidetable_rules::record::{Controller, Strength};
/// use tidetable_rules::{Game, Seat};
///
/// let mut setup = Setup::new(2);
/// setup.starter = Some(Seat::FIRST);
/// let seats = [Controller::Person, Controller::Bot(Strength::Easy)];
/// let first_roll = prospect(&DeepSea::new(&setup)?, &seats, None);
/// assert!(first_roll.is_some_and(|it| it.home[0] > 0.5 && it.home[0] < 1.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn prospect(game: &DeepSea, seats: &[Controller], action: Option<Action>) -> Option<Prospect> {
    let (mut start, mut ending) = (game.clone(), Ending::before(game));
    match (game.phase(), action) {
        (Phase::Roll { .. }, None) => {}
        (Phase::Declare | Phase::Keep(_) | Phase::Search, Some(action)) => {
            start.play(Step::Action(action), &mut ending).ok()?;
        }
        _ => return None,
    }
    let seat = game.seat();
    let dive = Dive { start, ending, seat, seats, banked: Banked::new(game) };
    let mut prospect = dive.mean()?;
    let is_home = |fortune| {
        ending.is_home[seat.index()] || !ending.is_over && gets_home(&dive.start, seat, fortune)
    };
    let home = &mut prospect.home[seat.index()];
    let is_certain =
        *home == 0.0 && !is_home(Fortune::Best) || *home == 1.0 && is_home(Fortune::Worst);
    if !is_certain {
        *home = home.clamp(DOUBT, 1.0 - DOUBT);
    }
    Some(prospect)
}

/// Every option of the question on the table with its prospect; the roll that is due is `None`.
pub fn prospects(game: &DeepSea, seats: &[Controller]) -> Vec<(Option<Action>, Prospect)> {
    let options = game.actions().map(Some).chain([None]);
    options.filter_map(|option| Some((option, prospect(game, seats, option)?))).collect()
}

/// Who has boarded. It is read from the effects, since a dive's last step may begin the next.
#[derive(Clone, Copy, Default)]
pub(super) struct Ending {
    pub(super) is_home: [bool; Seat::MAX],
    pub(super) is_over: bool,
}

impl Ending {
    fn before(game: &DeepSea) -> Self {
        let is_aboard = |seat: usize| game.divers().get(seat).is_some_and(|it| it.is_aboard());
        Self { is_home: std::array::from_fn(is_aboard), is_over: false }
    }
}

impl Sink<Effect> for Ending {
    #[inline]
    fn push(&mut self, effect: Effect) {
        match effect {
            Effect::Boarded { seat } => self.is_home[seat.index()] = true,
            Effect::DiveEnded { .. } => self.is_over = true,
            _ => {}
        }
    }
}

/// The rest of a dive, from just after an option of `seat`.
struct Dive<'a> {
    start: DeepSea,
    ending: Ending,
    seat: Seat,
    seats: &'a [Controller],
    banked: Banked,
}

impl Dive<'_> {
    fn mean(&self) -> Option<Prospect> {
        let (mut sum, mut choices, mut playouts) = (Prospect::default(), 0, 0);
        while choices < CHOICES && playouts < MOST_PLAYOUTS {
            let (game, ending) = self.play(playouts, &mut choices)?;
            // Chips are turned over after the dive's end, so those aboard still hold them.
            for seat in game.seats().filter(|seat| ending.is_home[seat.index()]) {
                sum.home[seat.index()] += 1.0;
                sum.haul[seat.index()] += self.banked.worth(game.diver(seat).hand());
            }
            playouts += 1;
        }
        let [home, haul] = [sum.home, sum.haul].map(|sums| sums.map(|it| it / playouts as f32));
        Some(Prospect { home, haul })
    }

    fn play(&self, number: u32, choices: &mut u32) -> Option<(DeepSea, Ending)> {
        let (mut game, mut ending) = (self.start.clone(), self.ending);
        let mut thinking = Thinking::unhurried(number.into());
        // Each diver has their own dice, so that one's extra turn does not change another's rolls.
        let mut dice = [(); Seat::MAX].map(|()| Luck::new(thinking.luck.seed()));
        let mut even = STRIDES.iter().map(|stride| stride.wrapping_mul(number + 1));
        while !ending.is_over {
            let seat = game.seat();
            let step = if let Next::Choice(_) = game.next() {
                *choices += 1;
                let player = self.seats.get(seat.index()).copied().unwrap_or(Controller::Person);
                Step::Action(mimic(player, &game, &self.banked, &mut thinking)?)
            } else {
                let bits = if seat == self.seat { even.next() } else { None };
                Step::Outcome(game.draw(bits.unwrap_or_else(|| dice[seat.index()].bits()))?)
            };
            game.play(step, &mut ending).ok()?;
        }
        Some((game, ending))
    }
}
