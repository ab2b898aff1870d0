//! The Adam optimiser, with weight decay.

use crate::deep_sea::network::WEIGHT_STEP;

const MEAN_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.998;
/// Small weights also compress better.
const DECAY: f32 = 0.01;
/// The largest weight that a byte can hold.
const LIMIT: f32 = i8::MAX as f32 * WEIGHT_STEP;
/// Keeps the averages of an idle weight clear of subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

pub(super) struct Adam {
    means: Vec<f32>,
    squares: Vec<f32>,
}

impl Adam {
    /// The squares start high, which makes the first steps small.
    pub(super) fn new(weights: usize) -> Self {
        Self { means: vec![0.0; weights], squares: vec![1.0; weights] }
    }

    /// Steps down `gradient`, and clears it.
    pub(super) fn step(&mut self, weights: &mut [f32], gradient: &mut [f32], rate: f32) {
        let averages = self.means.iter_mut().zip(&mut self.squares);
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(gradient).zip(averages) {
            let slope = std::mem::take(slope) + FLOOR;
            *mean += (1.0 - MEAN_MEMORY) * (slope - *mean);
            *square += (1.0 - SQUARE_MEMORY) * (slope * slope - *square);
            let change = *mean / (square.sqrt() + 1e-3) + DECAY * *weight;
            *weight = (*weight - rate * change).clamp(-LIMIT, LIMIT);
        }
    }
}
