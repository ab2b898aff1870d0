//! Learns `hard`'s network from its own games, by temporal differences.

use std::collections::VecDeque;

use tidetable_rules::spill::{Ending, Pack, Phase, Setup, Spill};
use tidetable_rules::{Game, Next, Step};

use super::features::{FEATURES, Features};
use super::hard::Hard;
use super::medium::Medium;
use super::network::{Network, TRAINED, chance};
use super::outlook::Outlook;
use super::planner::Strategy;
use super::{draw_team, varied_pack};
use crate::{Bot, Luck, Random, Thinking};

const ROUND_GAMES: u32 = 500;
/// `medium` plays the first games, until the network knows enough to take over.
const MEDIUM_GAMES: u32 = 4000;
/// How many of the latest games are learned from.
const MEMORY: usize = 16_000;
/// How many games are studied for each one played. Playing is by far the dearer.
const STUDIES: u32 = 24;
const WIDTH: usize = 2;
/// How much of a turn's target comes from later turns, and not from the next one's rating.
const LAMBDA: f32 = 0.5;
const FIRST_RATE: f32 = 0.012;
/// For a network that already plays well.
const FIRST_FURTHER_RATE: f32 = 0.005;
const LAST_RATE: f32 = 0.0015;
/// Such a network studies nothing until it has this many games, or it would learn them by heart.
const FIRST_FURTHER_GAMES: u32 = 2500;
/// The network that plays and ships follows the learning one slowly, which evens out its noise.
const FOLLOWING: f32 = 0.02;
const FOLLOW_EVERY: u32 = 100;
/// A network that is trained further goes back this share of the way, to keep what it knew.
const KEPT: f32 = 0.6;

/// By turn: the states from the start of its spill to the start of its Act phase.
struct Played {
    turns: Vec<Vec<Spill>>,
    won: bool,
}

/// The bytes of `weights.bin` after about this many games. After each round, `report` is told how
/// many have been played, and what share of the round's were won.
pub fn train(games: u32, seed: u64, report: impl FnMut(u32, f32)) -> Vec<u8> {
    learn(None, games, seed, report)
}

/// Like [`train`], but goes on from the weights that are built in.
pub fn train_further(games: u32, seed: u64, report: impl FnMut(u32, f32)) -> Vec<u8> {
    learn(Some(&TRAINED), games, seed, report)
}

fn learn(
    from: Option<&Network>,
    games: u32,
    seed: u64,
    mut report: impl FnMut(u32, f32),
) -> Vec<u8> {
    let mut luck = Luck::new(seed);
    let mut learner = from.cloned().unwrap_or_else(|| Network::untrained(&mut luck));
    let (medium_games, unstudied_games, first_rate) = match from {
        Some(_) => (0, FIRST_FURTHER_GAMES, FIRST_FURTHER_RATE),
        None => (MEDIUM_GAMES, 0, FIRST_RATE),
    };
    let mut player = learner.clone();
    let mut memory = VecDeque::new();
    for so_far in (0..games).step_by(ROUND_GAMES as usize) {
        let hard = (so_far >= medium_games).then_some(Hard { network: &player, ..Hard::trained() });
        let round: Vec<_> =
            (0..ROUND_GAMES).filter_map(|_| play(hard.as_ref(), &mut luck)).collect();
        let wins = round.iter().filter(|game| game.won).count();
        report(so_far + ROUND_GAMES, wins as f32 / round.len() as f32);
        memory.extend(round);
        memory.drain(..memory.len().saturating_sub(MEMORY));
        if so_far < unstudied_games {
            continue;
        }

        let rate = first_rate + (LAST_RATE - first_rate) * so_far as f32 / games as f32;
        for study in 1..=ROUND_GAMES * STUDIES {
            let game = &memory[luck.below(memory.len() as u32) as usize];
            learner.study(game, rate, &mut luck);
            if study.is_multiple_of(FOLLOW_EVERY) {
                player.follow(&learner, FOLLOWING);
            }
        }
    }
    if let Some(from) = from {
        player.follow(from, KEPT);
    }
    player.to_bytes()
}

/// Two games in three have a pack of their own. Most are at the harder difficulties, where there
/// is most to learn, and some start anywhere on the track.
fn any_setup(luck: &mut Luck) -> Option<Setup> {
    let pack = match luck.below(3) {
        0 => Pack::default(),
        _ => varied_pack(luck.seed()).ok()?,
    };
    let [one, other] = [(); 2].map(|()| luck.below(pack.difficulties.len() as u32));
    let mut setup = Setup::for_pack(&pack, one.max(other) as usize);
    if luck.below(6) == 0 {
        setup.track_start = luck.below(setup.track_steps().len() as u32) as u8;
    }
    setup.shuffled = luck.below(3) == 0;
    setup.specialists = draw_team(&pack, luck);
    Some(setup)
}

fn play(hard: Option<&Hard>, luck: &mut Luck) -> Option<Played> {
    let mut game = Spill::new(&any_setup(luck)?).ok()?;
    let mut thinking = Thinking::unhurried(luck.seed());
    // People leave positions that a bot never would, so some games open with turns wasted.
    let wasted = if luck.below(5) == 0 { 1 + luck.below(4) as u16 } else { 0 };
    let mut turns: Vec<Vec<Spill>> = Vec::new();
    let mut acted = 0;
    while game.ending().is_none() {
        let learning = game.turn() > wasted;
        if learning && game.turn() > acted {
            turns.resize(usize::from(game.turn() - wasted), Vec::new());
            turns.last_mut()?.push(game.clone());
            acted = game.turn() - u16::from(game.phase() == Phase::Spill);
        }
        if game.next() == Next::Chance {
            game.play(Step::Outcome(game.draw(luck.bits())?), &mut ()).ok()?;
            continue;
        }
        let plan = match hard {
            _ if !learning => vec![Random.choose(&game, &mut thinking)?],
            Some(hard) => hard.search(&game, WIDTH, &|| false).turn,
            None => Medium::GOALS.plan(&game, &thinking),
        };
        plan.into_iter().try_for_each(|action| game.play(Step::Action(action), &mut ())).ok()?;
    }
    Some(Played { turns, won: game.ending().is_some_and(Ending::is_win) })
}

impl Network {
    fn untrained(luck: &mut Luck) -> Self {
        let mut noise = || luck.below(2001) as f32 / 10_000.0 - 0.1;
        Self { rows: (0..=FEATURES).map(|_| std::array::from_fn(|_| noise())).collect() }
    }

    /// Goes through a game from its end, learning from the start of each turn and one later state.
    fn study(&mut self, game: &Played, rate: f32, luck: &mut Luck) {
        let mut target = f32::from(u8::from(game.won));
        for states in game.turns.iter().rev() {
            self.learn(&states[luck.below(states.len() as u32) as usize], target, rate);
            let rating = self.learn(&states[0], target, rate);
            target = LAMBDA * target + (1.0 - LAMBDA) * rating;
        }
    }

    /// One step down the cross-entropy's gradient. Returns the rating from before the step.
    fn learn(&mut self, game: &Spill, target: f32, rate: f32) -> f32 {
        let features = Features::of(&Outlook::before_acting(game));
        let hidden = self.hidden(&features);
        let rating = chance(self.output(&hidden));
        let step = rate * (target - rating);
        let mut back = self.rows[Self::OUTPUT];
        for ((weight, back), unit) in self.rows[Self::OUTPUT].iter_mut().zip(&mut back).zip(hidden)
        {
            *back = if unit > 0.0 { step * *weight } else { 0.0 };
            *weight += step * unit;
        }
        for (place, value) in features.active() {
            for (weight, back) in self.rows[place].iter_mut().zip(back) {
                *weight += back * value;
            }
        }
        rating
    }

    fn follow(&mut self, leader: &Self, share: f32) {
        for (mine, theirs) in self.rows.iter_mut().flatten().zip(leader.rows.iter().flatten()) {
            *mine += share * (theirs - *mine);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn studying_a_game_brings_its_ratings_to_its_result() {
        let mut luck = Luck::new(1);
        let mut game = play(None, &mut luck).unwrap();
        let mut network = Network::untrained(&mut luck);
        for won in [true, false] {
            game.won = won;
            (0..200).for_each(|_| network.study(&game, FIRST_RATE, &mut luck));
            let rating = network.learn(&game.turns[0][0], 0.0, 0.0);
            assert!((rating - f32::from(u8::from(won))).abs() < 0.1, "{rating}");
        }
    }
}
