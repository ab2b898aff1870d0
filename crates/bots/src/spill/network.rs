//! A small neural network from a state's features to the log-odds of winning.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

const HIDDEN: usize = 32;

pub(super) type Layer = [f32; HIDDEN];

/// A stored row is a byte for its scale, and a signed byte for each weight.
const ROW_BYTES: usize = 1 + HIDDEN;
/// A weight is its byte, times its row's scale, times this.
const GRAIN: f32 = 1.0 / 8192.0;

/// `./x arena train-spill` writes the file.
pub(super) static TRAINED: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("weights.bin")));

#[derive(Clone)]
pub(super) struct Network {
    /// One row for each feature, and then the output's.
    pub(super) rows: Vec<Layer>,
}

impl Network {
    pub(super) const OUTPUT: usize = FEATURES;

    fn from_bytes(bytes: &[u8]) -> Self {
        let mut rows = vec![[0.0; HIDDEN]; FEATURES + 1];
        for (row, bytes) in rows.iter_mut().zip(bytes.chunks_exact(ROW_BYTES)) {
            for (weight, &byte) in row.iter_mut().zip(&bytes[1..]) {
                *weight = f32::from(byte as i8) * f32::from(bytes[0]) * GRAIN;
            }
        }
        Self { rows }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in &self.rows {
            let largest = row.iter().fold(GRAIN, |largest, weight| weight.abs().max(largest));
            let scale = (largest / 127.0 / GRAIN).ceil() as u8;
            bytes.push(scale);
            bytes.extend(row.map(|weight| (weight / f32::from(scale) / GRAIN).round() as i8 as u8));
        }
        bytes
    }

    pub(super) fn hidden(&self, features: &Features) -> Layer {
        let mut sums = [0.0; HIDDEN];
        for (place, value) in features.active() {
            for (sum, weight) in sums.iter_mut().zip(&self.rows[place]) {
                *sum += value * weight;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    pub(super) fn output(&self, hidden: &Layer) -> f32 {
        hidden.iter().zip(&self.rows[Self::OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    pub(super) fn log_odds(&self, features: &Features) -> f32 {
        self.output(&self.hidden(features))
    }
}

/// The logistic function, from arithmetic alone: `exp` differs in its last bit between platforms.
pub(super) fn chance(log_odds: f32) -> f32 {
    let mut odds = 1.0 + log_odds.abs().min(30.0) / 1024.0;
    for _ in 0..10 {
        odds *= odds;
    }
    (if log_odds > 0.0 { odds } else { 1.0 }) / (1.0 + odds)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_weights_fit_the_features_and_8_kb() {
        let bytes = include_bytes!("weights.bin");
        assert_eq!(bytes.len(), (FEATURES + 1) * ROW_BYTES);
        assert!(bytes.len() < 8000);
    }

    #[test]
    fn weights_are_stored_to_within_a_hundredth_of_their_rows_largest() {
        let row: Layer = std::array::from_fn(|unit| unit as f32 / 31.0 - 0.7);
        let read = Network::from_bytes(&Network { rows: vec![row] }.to_bytes());
        assert!(read.rows[0].iter().zip(row).all(|(read, exact)| (read - exact).abs() < 0.007));
    }

    #[test]
    fn chance_is_the_logistic_function() {
        for log_odds in [-40.0, -3.0, 0.0, 0.5, 2.0, 40.0_f32] {
            assert!((chance(log_odds) - 1.0 / (1.0 + (-log_odds).exp())).abs() < 0.001);
        }
    }
}
