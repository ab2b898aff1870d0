//! Finds the weights under which the results that were seen are likeliest.

use tidetable_bots::handicap::{Side, weigh};

/// Newton's method has settled well before this.
const ROUNDS: usize = 30;
/// Draws towards 0 any weight that the games say little about.
const CAUTION: f64 = 1.0;
/// The share of each of Newton's steps that is taken, since a whole one can overshoot at first.
const STRIDE: f64 = 0.5;

/// A position's sides, and the share of the win that each went on to have.
pub(super) struct Case {
    pub(super) sides: Vec<Side>,
    pub(super) won: Vec<f32>,
}

pub(super) fn fit(cases: &[Case], count: usize) -> Vec<f32> {
    let mut weights = vec![0.0; count];
    for _ in 0..ROUNDS {
        let step = solve(equations(cases, &weights));
        weights.iter_mut().zip(step).for_each(|(weight, step)| *weight += (STRIDE * step) as f32);
    }
    weights
}

/// A row for each weight: the curvature of the log-likelihood, and last its slope.
fn equations(cases: &[Case], weights: &[f32]) -> Vec<Vec<f64>> {
    let count = weights.len();
    let mut rows = vec![vec![0.0; count + 1]; count];
    for (at, row) in rows.iter_mut().enumerate() {
        (row[at], row[count]) = (CAUTION, -CAUTION * f64::from(weights[at]));
    }
    for Case { sides, won } in cases {
        let chances = weigh(sides, weights);
        let mean = |at: usize| -> f32 {
            sides.iter().zip(&chances).map(|(side, chance)| side.signs[at] * chance).sum()
        };
        let means: Vec<_> = (0..count).map(mean).collect();
        for ((side, &chance), &won) in sides.iter().zip(&chances).zip(won) {
            let apart = side.signs.iter().zip(&means).map(|(sign, mean)| sign - mean);
            for (row, own) in rows.iter_mut().zip(apart.clone()) {
                let terms = apart.clone().map(|other| chance * other).chain([won]);
                row.iter_mut().zip(terms).for_each(|(sum, term)| *sum += f64::from(own * term));
            }
        }
    }
    rows
}

/// By Gauss-Jordan elimination. A curvature is positive definite, so no rows need swapping.
fn solve(mut rows: Vec<Vec<f64>>) -> Vec<f64> {
    for at in 0..rows.len() {
        let pivot: Vec<_> = rows[at].iter().map(|cell| cell / rows[at][at]).collect();
        for row in &mut rows {
            let times = row[at];
            row.iter_mut().zip(&pivot).for_each(|(cell, pivot)| *cell -= times * pivot);
        }
        rows[at] = pivot;
    }
    rows.iter().map(|row| row[rows.len()]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_finds_the_weights_that_the_results_were_made_with() {
        let case = |number: u16| {
            let signs = [number % 5, number % 7].map(|it| f32::from(it) - 2.0).to_vec();
            let sides =
                vec![Side { chance: 0.3, signs }, Side { chance: 0.7, signs: vec![0.0; 2] }];
            Case { won: weigh(&sides, &[0.8, -0.4]), sides }
        };
        let found = fit(&(0..2000).map(case).collect::<Vec<_>>(), 2);
        assert!((found[0] - 0.8).abs() < 0.01 && (found[1] + 0.4).abs() < 0.01, "{found:?}");
    }
}
