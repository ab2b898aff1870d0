//! Learns the likenesses' weights by watching the bots play.

use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::Strength;
use tidetable_rules::{Game, Next, Step};

use super::adam::Adam;
use super::{BATCH, as_bytes, shuffle};
use crate::deep_sea::mimic::{Banked, GAIN, NETWORKS, OPTION_INPUTS, ROWS, Row, Scene};
use crate::deep_sea::mimic::{TABLE_INPUTS, UNITS, add_rows, network_for, score, units};
use crate::deep_sea::network::softmax;
use crate::deep_sea::style::one_of;
use crate::{Bot, Effort, HasBots, Luck, Random, Thinking};

const PASSES: u16 = 30;
const LEARNING_RATE: f32 = 0.02;
/// So often a random action is played in place of the bot's, to reach where people stray.
const STRAYING: f32 = 0.03;

/// A question that a bot was asked, and the place of its answer.
struct Answer {
    table: [f32; TABLE_INPUTS],
    options: Vec<[f32; OPTION_INPUTS]>,
    chosen: usize,
}

/// The contents of `mimic/weights.bin`, learned from so many games. The same number always gives
/// the same weights.
///
/// ```
/// use tidetable_bots::deep_sea::train_likenesses;
///
/// assert_ne!(train_likenesses(1), train_likenesses(2));
/// ```
pub fn train_likenesses(games: u32) -> Vec<u8> {
    let mut thinking = Thinking { effort: Effort::Low, ..Thinking::unhurried(0) };
    let mut answers: [Vec<Answer>; NETWORKS] = Default::default();
    for _ in 0..games {
        watch_game(&mut thinking, &mut answers);
    }
    answers.iter_mut().flat_map(|answers| as_bytes(&learn(answers, &mut thinking.luck))).collect()
}

fn watch_game(thinking: &mut Thinking, answers: &mut [Vec<Answer>; NETWORKS]) -> Option<()> {
    use Strength::{Easy, Hard, Medium};
    let luck = &mut thinking.luck;
    let mut setup = Setup::new(one_of(&[2, 3, 3, 3, 4, 4, 5, 6], luck));
    setup.variants.boost = luck.below(3) == 0;
    setup.variants.thin_air = luck.below(8) == 0;
    let mut game = DeepSea::new(&setup).ok()?;
    let seats: Vec<_> =
        game.seats().map(|_| one_of(&[Easy, Medium, Medium, Medium, Hard, Hard], luck)).collect();
    let mut bots: Vec<_> = seats.iter().map(|&strength| DeepSea::bot(strength)).collect();
    loop {
        let step = match game.next() {
            Next::Choice(seat) => {
                let action = bots[seat.index()].choose(&game, thinking)?;
                if let Some(network) = network_for(seats[seat.index()], game.phase()) {
                    let banked = Banked::new(&game);
                    let scene = Scene::new(&game, &banked);
                    answers[network].push(Answer {
                        table: scene.table(),
                        options: game.actions().map(|action| scene.option(action)).collect(),
                        chosen: game.actions().position(|it| it == action)?,
                    });
                }
                let strays = thinking.luck.fraction() < STRAYING;
                Step::Action(if strays { Random.choose(&game, thinking)? } else { action })
            }
            Next::Chance => Step::Outcome(game.draw(thinking.luck.bits())?),
            Next::Over(_) => return Some(()),
        };
        bots.iter_mut().for_each(|bot| bot.observe(&game, step));
        game.play(step, &mut ()).ok()?;
    }
}

fn learn(answers: &mut [Answer], luck: &mut Luck) -> Vec<f32> {
    let mut weights: Vec<f32> = (0..ROWS * UNITS).map(|_| 0.2 * luck.spread()).collect();
    let (mut adam, mut slopes) = (Adam::new(weights.len()), vec![0.0; weights.len()]);
    for passes_left in (1..=PASSES).rev() {
        shuffle(answers, luck);
        for batch in answers.chunks(BATCH) {
            for answer in batch {
                add_slopes(answer, weights.as_chunks().0, slopes.as_chunks_mut().0);
            }
            let rate = LEARNING_RATE * f32::from(passes_left) / f32::from(PASSES);
            adam.step(&mut weights, &mut slopes, rate);
        }
    }
    weights
}

/// The gradient of the surprise at the bot's answer.
fn add_slopes(answer: &Answer, rows: &[Row], slopes: &mut [Row]) {
    let shared = add_rows([0.0; UNITS], &answer.table, rows);
    let active: Vec<_> = answer.options.iter().map(|it| units(shared, it, rows)).collect();
    let mut errors: Vec<_> = active.iter().map(|units| score(units, rows)).collect();
    softmax(&mut errors);
    errors[answer.chosen] -= 1.0;
    for ((option, units), error) in answer.options.iter().zip(active).zip(errors) {
        let back: Row = std::array::from_fn(|unit| {
            if units[unit] > 0.0 { GAIN * error * rows[ROWS - 1][unit] } else { 0.0 }
        });
        for (slope, &input) in slopes.iter_mut().zip(answer.table.iter().chain(option)) {
            *slope = add_rows(*slope, &[input], &[back]);
        }
        slopes[ROWS - 1] = add_rows(slopes[ROWS - 1], &[GAIN * error], &[units]);
    }
}
