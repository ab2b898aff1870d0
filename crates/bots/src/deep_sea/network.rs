//! The learned estimate: a small network that reads every diver with the same weights, so that one
//! network serves every table size.
//!
//! It only adds, multiplies and divides, in a fixed order, so every platform gets the same bits.

use std::sync::LazyLock;

use tidetable_rules::Seat;

use super::features::{DIVER_INPUTS, Features, TABLE_INPUTS};
use super::outlook::Outlook;

pub(super) const WIDE: usize = 64;
pub(super) const NARROW: usize = 32;

/// A weight is stored as one signed byte, counted in these.
pub(super) const WEIGHT_STEP: f32 = 1.0 / 128.0;
/// Scales a sum over the divers to about the size of one diver's part.
pub(super) const POOLING: f32 = 0.3;
pub(super) const WIN_GAIN: f32 = 2.0;
pub(super) const POINTS_GAIN: f32 = 20.0;

/// Each matrix has a row for an input. All divers share the `table` and `pooled` terms.
/// Rows that start on a cache line are read faster.
#[derive(Clone)]
#[repr(align(64))]
pub(super) struct Network {
    pub(super) weights: [f32; part::END],
}

/// Where each part of the weights starts.
pub(super) mod part {
    use super::{DIVER_INPUTS, NARROW, TABLE_INPUTS, WIDE};

    pub(crate) const TABLE: usize = 0;
    pub(crate) const FIRST: usize = TABLE + TABLE_INPUTS * WIDE;
    pub(crate) const FIRST_POOLED: usize = FIRST + DIVER_INPUTS * WIDE;
    pub(crate) const SECOND: usize = FIRST_POOLED + (WIDE + 1) * WIDE;
    pub(crate) const SECOND_POOLED: usize = SECOND + WIDE * WIDE;
    pub(crate) const THIRD: usize = SECOND_POOLED + (WIDE + 1) * NARROW;
    pub(crate) const HEADS: usize = THIRD + WIDE * NARROW;
    pub(crate) const END: usize = HEADS + NARROW * 2;
}

/// What each layer made of a position, by seat. A pool ends in a constant 1, for the bias.
pub(super) struct Activity {
    pub(super) first: [[f32; WIDE]; Seat::MAX],
    pub(super) first_pool: [f32; WIDE + 1],
    pub(super) second: [[f32; WIDE]; Seat::MAX],
    pub(super) second_pool: [f32; WIDE + 1],
    pub(super) third: [[f32; NARROW]; Seat::MAX],
}

impl Activity {
    pub(super) const REST: Self = Self {
        first: [[0.0; WIDE]; Seat::MAX],
        first_pool: [0.0; WIDE + 1],
        second: [[0.0; WIDE]; Seat::MAX],
        second_pool: [0.0; WIDE + 1],
        third: [[0.0; NARROW]; Seat::MAX],
    };
}

impl Network {
    pub(super) fn trained() -> &'static Self {
        const BYTES: &[u8; part::END] = include_bytes!("weights.bin");
        static TRAINED: LazyLock<Box<Network>> = LazyLock::new(|| {
            let weights = std::array::from_fn(|at| f32::from(BYTES[at] as i8) * WEIGHT_STEP);
            Box::new(Network { weights })
        });
        &TRAINED
    }

    pub(super) fn rate(&self, features: &Features) -> Outlook {
        self.forward(features, &mut { Activity::REST })
    }

    pub(super) fn forward(&self, features: &Features, activity: &mut Activity) -> Outlook {
        let Activity { first, first_pool, second, second_pool, third } = activity;
        let divers = features.divers.len();
        let from = |start: usize| &self.weights[start..];

        let shared = add_rows(&[0.0; WIDE], &features.table, from(part::TABLE));
        for (out, inputs) in first.iter_mut().zip(&features.divers) {
            *out = rectified(add_rows(&shared, inputs, from(part::FIRST)));
        }
        *first_pool = pooled(&first[..divers]);
        let shared = add_rows(&[0.0; WIDE], first_pool, from(part::FIRST_POOLED));
        for (out, inputs) in second.iter_mut().zip(&first[..divers]) {
            *out = rectified(add_rows(&shared, inputs, from(part::SECOND)));
        }
        *second_pool = pooled(&second[..divers]);
        let shared = add_rows(&[0.0; NARROW], second_pool, from(part::SECOND_POOLED));

        let mut outlook = Outlook::default();
        for (seat, inputs) in second[..divers].iter().enumerate() {
            third[seat] = rectified(add_rows(&shared, inputs, from(part::THIRD)));
            let [win, points] = add_rows(&[0.0; 2], &third[seat], from(part::HEADS));
            outlook.wins[seat] = win * WIN_GAIN;
            outlook.points[seat] = features.safe_points[seat] + points * POINTS_GAIN;
        }
        softmax(&mut outlook.wins[..divers]);
        outlook
    }
}

/// The places of the inputs that are not 0. Most are, and listing the rest needs no branch.
#[inline]
pub(super) fn live(inputs: &[f32]) -> impl Iterator<Item = usize> {
    let (mut places, mut count) = ([0_u8; 128], 0);
    for (at, &input) in inputs.iter().enumerate() {
        places[count % 128] = at as u8;
        count += usize::from(input.to_bits() != 0);
    }
    (0..count).map(move |index| places[index % 128].into())
}

#[inline(never)]
fn add_rows<const N: usize>(start: &[f32; N], inputs: &[f32], weights: &[f32]) -> [f32; N] {
    let (rows, _) = weights.as_chunks::<N>();
    let mut sums = *start;
    for at in live(inputs) {
        let (Some(input), Some(row)) = (inputs.get(at), rows.get(at)) else { break };
        for unit in 0..N {
            sums[unit] += input * row[unit];
        }
    }
    sums
}

#[inline]
pub(super) fn rectified<const N: usize>(mut sums: [f32; N]) -> [f32; N] {
    sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    sums
}

fn pooled(divers: &[[f32; WIDE]]) -> [f32; WIDE + 1] {
    let mut pool = [0.0; WIDE + 1];
    for diver in divers {
        pool.iter_mut().zip(diver).for_each(|(sum, unit)| *sum += unit * POOLING);
    }
    pool[WIDE] = 1.0;
    pool
}

pub(super) fn softmax(scores: &mut [f32]) {
    let best = scores.iter().copied().fold(f32::MIN, f32::max);
    for score in scores.iter_mut() {
        // (1 + x/256)^256 stands in for `exp`, whose last bits differ between platforms.
        let base = 1.0 + (*score - best).max(-30.0) / 256.0;
        *score = (0..8).fold(base, |power, _| power * power);
    }
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}
