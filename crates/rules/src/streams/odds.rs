//! One draw from a stream: from bits to an option, and back.

use crate::Weight;
use crate::game::{ticket, weighted_pick};

/// Options with their weights, in the order in which they first came.
pub(super) struct Odds<T>(Vec<(T, Weight)>);

impl<T: Copy + Eq> Odds<T> {
    /// The weights of equal options are added up.
    pub(super) fn of(weighted: impl Iterator<Item = (T, Weight)>) -> Self {
        let mut options: Vec<(T, Weight)> = Vec::new();
        for (option, weight) in weighted {
            match options.iter_mut().find(|(known, _)| *known == option) {
                Some((_, sum)) => *sum += weight,
                None => options.push((option, weight)),
            }
        }
        Self(options)
    }

    pub(super) fn only(&self) -> Option<T> {
        if let [(only, _)] = self.0[..] { Some(only) } else { None }
    }

    pub(super) fn pick(&self, bits: u32) -> Option<T> {
        weighted_pick(|| self.0.iter().copied(), bits)
    }

    /// Bits that pick `wanted`. Which of them is up to `random`, so that they are as fair as any
    /// where the odds turn out otherwise.
    pub(super) fn bits_for(&self, wanted: T, random: u32) -> u32 {
        let place = self.0.iter().position(|&(option, _)| option == wanted).unwrap_or(0);
        let weight_of_first = |count| self.0.iter().take(count).map(|it| u64::from(it.1)).sum();
        let total: u64 = weight_of_first(self.0.len());
        let [from, to] = [place, place + 1].map(|it| (weight_of_first(it) << 32).div_ceil(total));
        from as u32 + ticket(random, (to - from - 1) as u32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bits_for_an_option_pick_it() {
        for weights in [&[1][..], &[1, 2, 3, 1], &[1440, 1], &[7; 24]] {
            let odds = Odds::of(weights.iter().copied().enumerate());
            for wanted in 0..weights.len() {
                for random in [0, 1, 1 << 31, u32::MAX] {
                    assert_eq!(odds.pick(odds.bits_for(wanted, random)), Some(wanted));
                }
            }
        }
    }
}
