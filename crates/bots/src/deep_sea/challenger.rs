//! The yardstick that looks ahead: a flat Monte Carlo, which shares nothing with the network.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Phase};
use tidetable_rules::{Game, Next, Step};

use super::script::follow;
use crate::{Bot, Luck, Random, Thinking};

/// How often a diver in a playout moves at random.
const WHIM: f32 = 0.1;
const MEAN_ROLL: u8 = 4;

/// Plays the game out after each action, with the same dice, and takes the one that wins most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Challenger {
    /// For each action.
    pub playouts: u32,
}

impl Default for Challenger {
    fn default() -> Self {
        Self { playouts: 1000 }
    }
}

impl Bot<DeepSea> for Challenger {
    fn choose(&mut self, game: &DeepSea, thinking: &mut Thinking) -> Option<Action> {
        if game.phase() == Phase::Sink || game.actions().nth(1).is_none() {
            return by_the_air(game);
        }
        let seed = thinking.luck.seed();
        let wins = |action| -> f32 {
            let seeds = (0..self.playouts).map(|number| seed.wrapping_add(number.into()));
            seeds.filter_map(|seed| play_out(game, action, seed)).sum()
        };
        let rated = game.actions().map(|action| (wins(action), action));
        rated.reduce(|best, next| if next.0 > best.0 { next } else { best }).map(|best| best.1)
    }
}

/// The share of the win that `action` comes to, with a trifle for points to settle decided games.
fn play_out(start: &DeepSea, action: Action, seed: u64) -> Option<f32> {
    let mut dice = Luck::new(seed);
    let mut whims = Thinking::unhurried(dice.seed());
    let (mut game, mut step) = (start.clone(), Step::Action(action));
    loop {
        game.play(step, &mut ()).ok()?;
        step = match game.next() {
            Next::Choice(_) if whims.luck.fraction() < WHIM => {
                Step::Action(Random.choose(&game, &mut whims)?)
            }
            Next::Choice(_) => Step::Action(by_the_air(&game)?),
            Next::Chance => Step::Outcome(game.draw(dice.bits())?),
            Next::Over(shares) => {
                return Some(shares.of(start.seat()) + f32::from(game.score(start.seat())) / 1e4);
            }
        };
    }
}

/// A rule that counts the air that the whole table will use while the diver swims home.
fn by_the_air(game: &DeepSea) -> Option<Action> {
    let diver = game.diver(game.seat());
    let (depth, load) = (diver.depth(), diver.load());
    let gets_home = |load: u8, depth: u8| {
        let rivals = game.seats().filter(|&seat| seat != game.seat()).map(|seat| game.diver(seat));
        let breath: u8 = rivals.filter(|it| !it.is_aboard()).map(|it| it.load().max(1)).sum();
        let rolls = depth.div_ceil(MEAN_ROLL.saturating_sub(load).max(1));
        u16::from(rolls) * u16::from(breath + load) <= game.air().into()
    };
    match (game.phase(), diver.heading()) {
        (Phase::Declare, _) => {
            follow(game, load > 0 && !gets_home(load + 1, depth + MEAN_ROLL - 1), false, false)
        }
        (Phase::Search, Heading::Down) => {
            follow(game, false, load > 0 || !gets_home(1, depth + 2 * MEAN_ROLL), false)
        }
        (Phase::Search, Heading::Up) => {
            let takes = load == 0 || gets_home(load + 1, depth);
            follow(game, false, takes, load > 1 && !gets_home(load, depth))
        }
        _ => follow(game, false, false, false),
    }
}
