//! A mean with its 95% interval.

use tidetable_bots::{Z_95, share_interval};

use crate::run::Tally;

#[derive(Clone, Copy, Default)]
pub(crate) struct Mean {
    count: u64,
    sum: f64,
    squares: f64,
}

impl Mean {
    /// Of `count` samples, of which `ones` are 1 and the rest 0.
    pub(crate) fn of_share(ones: u32, count: u32) -> Self {
        Self { count: count.into(), sum: ones.into(), squares: ones.into() }
    }

    pub(crate) fn add(&mut self, sample: impl Into<f64>) {
        let sample = sample.into();
        self.count += 1;
        self.sum += sample;
        self.squares += sample * sample;
    }

    pub(crate) fn count(&self) -> u64 {
        self.count
    }

    /// 0 before any sample.
    pub(crate) fn value(&self) -> f64 {
        self.sum / self.count.max(1) as f64
    }

    pub(crate) fn variance(&self) -> f64 {
        (self.squares / self.count.max(1) as f64 - self.value().powi(2)).max(0.0)
    }

    /// Half the width of the interval. One sample says nothing about the spread.
    pub(crate) fn margin(&self) -> Option<f64> {
        (self.count > 1).then(|| Z_95 * (self.variance() / (self.count - 1) as f64).sqrt())
    }

    /// For samples from 0 to 1.
    pub(crate) fn share_interval(&self) -> [f64; 2] {
        share_interval(self.value(), self.count)
    }

    /// Such as `24.67 ± 0.05`.
    pub(crate) fn as_number(&self) -> String {
        let margin = self.margin().map(|margin| format!(" ± {margin:.2}")).unwrap_or_default();
        format!("{:.2}{margin}", self.value())
    }

    /// Such as `44.8%`.
    pub(crate) fn as_percent(&self) -> String {
        format!("{:.1}%", 100.0 * self.value())
    }

    /// Such as `44.8% (44.5 to 45.1)`.
    pub(crate) fn as_share(&self) -> String {
        let [low, high] = self.share_interval().map(|end| 100.0 * end);
        format!("{} ({low:.1} to {high:.1})", self.as_percent())
    }
}

impl Tally for Mean {
    fn merge(&mut self, other: Self) {
        self.count += other.count;
        self.sum += other.sum;
        self.squares += other.squares;
    }
}

impl<T: Tally, const N: usize> Tally for [T; N]
where
    Self: Default,
{
    fn merge(&mut self, other: Self) {
        self.iter_mut().zip(other).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

impl<T: Tally> Tally for Vec<T> {
    fn merge(&mut self, other: Self) {
        self.resize_with(self.len().max(other.len()), T::default);
        self.iter_mut().zip(other).for_each(|(mine, theirs)| mine.merge(theirs));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mean_of(samples: impl IntoIterator<Item = u8>) -> Mean {
        let mut mean = Mean::default();
        samples.into_iter().for_each(|sample| mean.add(sample));
        mean
    }

    #[test]
    fn a_number_has_a_margin_from_its_second_sample() {
        assert_eq!(mean_of([3]).as_number(), "3.00");
        assert_eq!(mean_of([1, 2, 3, 4, 5]).as_number(), "3.00 ± 1.39");
    }

    #[test]
    fn a_share_is_uncertain_even_when_every_game_is_won() {
        assert_eq!(mean_of([1; 10]).as_share(), "100.0% (72.2 to 100.0)");
        assert_eq!(mean_of((0..100).map(|n| n % 2)).as_share(), "50.0% (40.4 to 59.6)");
    }
}
