//! Backpropagation: the network's `forward`, step by step in reverse.

use tidetable_rules::Seat;

use super::episode::Lesson;
use crate::deep_sea::network::{Activity, NARROW, Network, WIDE, live, part};
use crate::deep_sea::network::{POINTS_GAIN, POOLING, WIN_GAIN};

/// The loss is the cross-entropy of the win, plus this much of half the squared error of the
/// points. They give every diver something to learn from, also one who is far behind.
const POINTS_WEIGHT: f32 = 0.5;

struct Backward<'a> {
    weights: &'a [f32],
    gradient: &'a mut [f32],
}

/// Adds one lesson's slope to `gradient`, and gives the squared error of its win chances.
pub(super) fn add(network: &Network, lesson: &Lesson, gradient: &mut [f32]) -> f32 {
    let Lesson { features, target } = lesson;
    let mut activity = Activity::REST;
    let error = network.forward(features, &mut activity).plus(-1.0, target);
    let divers = features.divers.len();
    let mut backward = Backward { weights: &network.weights, gradient };

    let mut third = [[0.0; NARROW]; Seat::MAX];
    for (seat, slopes) in third[..divers].iter_mut().enumerate() {
        let heads = [error.wins[seat] * WIN_GAIN, error.points[seat] / POINTS_GAIN * POINTS_WEIGHT];
        *slopes = backward.through(part::HEADS, &activity.third[seat], &heads);
    }
    let Activity { first, first_pool, second, second_pool, .. } = &activity;
    let parts = [part::THIRD, part::SECOND_POOLED];
    let slopes = backward.layer(parts, second, second_pool, &third[..divers]);
    let parts = [part::SECOND, part::FIRST_POOLED];
    let slopes = backward.layer(parts, first, first_pool, &slopes[..divers]);
    for (inputs, slopes) in features.divers.iter().zip(&slopes) {
        backward.blame(part::FIRST, inputs, slopes);
    }
    backward.blame(part::TABLE, &features.table, &summed(&slopes[..divers]));
    error.wins.iter().map(|error| error * error).sum()
}

impl Backward<'_> {
    /// From the slopes of a layer's sums to those of the layer before it.
    fn layer<const N: usize>(
        &mut self,
        [own, pooled]: [usize; 2],
        inputs: &[[f32; WIDE]; Seat::MAX],
        pool: &[f32; WIDE + 1],
        slopes: &[[f32; N]],
    ) -> [[f32; WIDE]; Seat::MAX] {
        let of_pool = self.through(pooled, pool, &summed(slopes));
        let mut earlier = [[0.0; WIDE]; Seat::MAX];
        for ((earlier, inputs), slopes) in earlier.iter_mut().zip(inputs).zip(slopes) {
            *earlier = self.through(own, inputs, slopes);
            for unit in 0..WIDE {
                earlier[unit] += if inputs[unit] > 0.0 { of_pool[unit] * POOLING } else { 0.0 };
            }
        }
        earlier
    }

    /// Blames a matrix, and gives the slopes of its rectified inputs.
    fn through<const M: usize, const N: usize>(
        &mut self,
        start: usize,
        inputs: &[f32; M],
        slopes: &[f32; N],
    ) -> [f32; M] {
        self.blame(start, inputs, slopes);
        let (rows, _) = self.weights[start..].as_chunks::<N>();
        let mut earlier = [0.0; M];
        live(inputs).for_each(|at| earlier[at] = dot(&rows[at], slopes));
        earlier
    }

    #[inline(never)]
    fn blame<const N: usize>(&mut self, start: usize, inputs: &[f32], slopes: &[f32; N]) {
        let (rows, _) = self.gradient[start..].as_chunks_mut::<N>();
        let slopes = *slopes;
        for at in live(inputs) {
            let (input, mut row) = (inputs[at], rows[at]);
            row.iter_mut().zip(slopes).for_each(|(sum, slope)| *sum += input * slope);
            rows[at] = row;
        }
    }
}

fn summed<const N: usize>(rows: &[[f32; N]]) -> [f32; N] {
    rows.iter().fold([0.0; N], |sum, row| std::array::from_fn(|at| sum[at] + row[at]))
}

/// Folds the products in halves, which vector instructions can do. `N` is a power of two.
fn dot<const N: usize>(left: &[f32; N], right: &[f32; N]) -> f32 {
    let mut terms: [f32; N] = std::array::from_fn(|at| left[at] * right[at]);
    for half in [32, 16, 8, 4, 2, 1] {
        if half < N {
            (0..half).for_each(|at| terms[at] += terms[at + half]);
        }
    }
    terms[0]
}
