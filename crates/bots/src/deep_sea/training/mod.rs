//! Learns the network's weights by playing.

mod adam;
mod episode;
mod gradient;
mod likeness;
mod responder;

use adam::Adam;
use episode::{Lesson, Rivals};
pub use likeness::train_likenesses;
pub use responder::Responder;

use super::network::{Network, WEIGHT_STEP, part};
use crate::{Luck, Thinking};

const GAMES_A_ROUND: u32 = 200;
const BATCH: usize = 256;
/// Each of these falls evenly from its first value to its second over the whole run.
const LEARNING_RATE: [f32; 2] = [0.002, 0.0];
const REFINING_RATE: [f32; 2] = [0.0003, 0.0];
const TRACE: [f32; 2] = [0.95, 0.75];

/// A run of training. The same length always gives the same weights.
///
/// ```
/// use tidetable_bots::deep_sea::Training;
///
/// let mut training = Training::new(1);
/// let untrained = training.weights();
/// assert_eq!(training.by_ref().count(), 1);
/// assert_ne!(training.weights(), untrained);
/// ```
pub struct Training {
    network: Network,
    rivals: Rivals,
    adam: Adam,
    thinking: Thinking<'static>,
    lessons: Vec<Lesson>,
    round: u32,
    rounds: u32,
}

impl Training {
    /// Each round plays 200 games and then learns from them.
    pub fn new(rounds: u32) -> Self {
        let mut thinking = Thinking::unhurried(0);
        let weights = std::array::from_fn(|_| 0.3 * (thinking.luck.fraction() - 0.5));
        let (network, adam) = (Network { weights }, Adam::new(part::END));
        let rivals = Rivals::Anyone;
        Self { network, rivals, adam, thinking, lessons: Vec::new(), round: 0, rounds }
    }

    /// Starts from the built-in weights, and learns only how to beat one `hard`.
    pub fn against_hard(rounds: u32) -> Self {
        let network = Network::trained().clone();
        Self { network, rivals: Rivals::Hard, ..Self::new(rounds) }
    }

    /// A diver that plays by the weights as they now stand.
    pub fn responder(&self) -> Responder {
        Responder::new(self.network.clone())
    }

    /// The contents of `weights.bin`.
    pub fn weights(&self) -> Vec<u8> {
        as_bytes(&self.network.weights)
    }

    fn scheduled(&self, [first, last]: [f32; 2]) -> f32 {
        first + (last - first) * self.round as f32 / self.rounds as f32
    }

    fn learn(&mut self) -> f32 {
        let mut order: Vec<_> = self.lessons.iter().collect();
        shuffle(&mut order, &mut self.thinking.luck);
        let rate = self.scheduled(match self.rivals {
            Rivals::Anyone => LEARNING_RATE,
            Rivals::Hard => REFINING_RATE,
        });
        let (mut slopes, mut error) = (vec![0.0; part::END], 0.0);
        for batch in order.chunks(BATCH) {
            batch
                .iter()
                .for_each(|lesson| error += gradient::add(&self.network, lesson, &mut slopes));
            self.adam.step(&mut self.network.weights, &mut slopes, rate);
        }
        error / order.len() as f32
    }
}

fn as_bytes(weights: &[f32]) -> Vec<u8> {
    weights.iter().map(|weight| (weight / WEIGHT_STEP).round() as i8 as u8).collect()
}

fn shuffle<T>(items: &mut [T], luck: &mut Luck) {
    for end in 1..items.len() {
        items.swap(end, luck.below(end as u32 + 1) as usize);
    }
}

impl Iterator for Training {
    /// The round's mean squared error in win chances.
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.round == self.rounds {
            return None;
        }
        self.lessons.clear();
        let trace = self.scheduled(TRACE);
        for _ in 0..GAMES_A_ROUND {
            episode::practise(
                &self.network,
                self.rivals,
                trace,
                &mut self.thinking,
                &mut self.lessons,
            )?;
        }
        let error = self.learn();
        self.round += 1;
        Some(error)
    }
}
