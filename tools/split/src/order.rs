//! Puts functions that are alike side by side, since gzip only looks back 32 KB.

use std::cmp::Reverse;
use std::collections::{HashMap, VecDeque};

/// Functions are alike if they share runs of this many bytes.
const RUN: usize = 8;
/// A run that this many functions have is always near, and says nothing.
const COMMON: usize = 60;
/// How many bytes back a function looks for its like.
const WINDOW: usize = 16_000;

/// The places of `bodies`, such that each has as much as it can of what comes just before it.
pub(crate) fn alike_together(bodies: &[&[u8]]) -> Vec<usize> {
    let holders = holders_of_runs(bodies);
    let mut runs = vec![Vec::new(); bodies.len()];
    for (run, holders) in holders.iter().enumerate() {
        holders.iter().for_each(|&body| runs[body].push(run));
    }
    // How many bodies in the window have each run, and how many of each body's runs it has.
    let (mut copies, mut shared) = (vec![0; holders.len()], vec![0; bodies.len()]);
    let (mut window, mut window_bytes) = (VecDeque::new(), 0);
    let mut left: Vec<usize> = (0..bodies.len()).collect();
    let mut order = Vec::new();
    loop {
        let likeness = |body: usize| shared[body] * 1000 / (bodies[body].len() + 20);
        let best = (0..left.len()).max_by_key(|&at| (likeness(left[at]), Reverse(at)));
        let Some(next) = best.map(|at| left.remove(at)) else { return order };
        order.push(next);
        window.push_back(next);
        window_bytes += bodies[next].len();
        for &run in &runs[next] {
            copies[run] += 1;
            holders[run].iter().filter(|_| copies[run] == 1).for_each(|&body| shared[body] += 1);
        }
        while window_bytes > WINDOW
            && let Some(gone) = window.pop_front()
        {
            window_bytes -= bodies[gone].len();
            for &run in &runs[gone] {
                copies[run] -= 1;
                holders[run]
                    .iter()
                    .filter(|_| copies[run] == 0)
                    .for_each(|&body| shared[body] -= 1);
            }
        }
    }
}

/// For each run that a few bodies share, those bodies.
fn holders_of_runs(bodies: &[&[u8]]) -> Vec<Vec<usize>> {
    let mut holders = HashMap::<&[u8], Vec<usize>>::new();
    for (body, bytes) in bodies.iter().enumerate() {
        for run in bytes.windows(RUN) {
            let holders = holders.entry(run).or_default();
            if holders.last() != Some(&body) {
                holders.push(body);
            }
        }
    }
    holders.into_values().filter(|holders| (2..COMMON).contains(&holders.len())).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_is_followed_by_its_like() {
        let bodies = ["a diver goes down", "oil in the water", "b", "no diver goes up"];
        assert_eq!(super::alike_together(&bodies.map(str::as_bytes)), [0, 3, 1, 2]);
    }
}
