//! The dice that were thrown, beside what fair dice would give.

use tidetable_rules::{Seat, Weight};

use crate::Luck;

/// How many games of fair dice a game's rolls are compared with.
const TRIALS: u32 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dice {
    /// The totals that one diver rolled.
    Of(Seat),
    /// Where the tower sent the oil, counted from 1.
    Quadrants,
    /// What the oil dice showed.
    Faces,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rolls {
    pub dice: Dice,
    /// Each equally likely way for fair dice to fall.
    tickets: Vec<u8>,
    /// By value.
    counts: Counts,
}

type Counts = [u32; 9];

impl Rolls {
    pub(super) fn new(dice: Dice, fair: &mut dyn Iterator<Item = (u8, Weight)>) -> Self {
        let tickets = fair.flat_map(|(value, weight)| (0..weight).map(move |_| value)).collect();
        Self { dice, tickets, counts: Counts::default() }
    }

    pub(super) fn add(&mut self, value: u8) {
        self.counts[usize::from(value)] += 1;
    }

    pub fn count(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Each value that can come, with how often it did and how often fair dice would bring it.
    pub fn bars(&self) -> impl Iterator<Item = (u8, u32, f32)> {
        let each = self.count() as f32 / self.tickets.len() as f32;
        (0..).zip(self.counts).filter_map(move |(value, count)| {
            let ways = self.tickets.iter().filter(|&&ticket| ticket == value).count();
            (ways > 0).then_some((value, count, each * ways as f32))
        })
    }

    pub fn mean(&self) -> f32 {
        total(&self.counts) / self.count().max(1) as f32
    }

    pub fn fair_mean(&self) -> f32 {
        self.tickets.iter().map(|&value| f32::from(value)).sum::<f32>() / self.tickets.len() as f32
    }

    /// The share of games in which fair dice stray at least this far: in their mean, where more is
    /// further, and otherwise in how unevenly they fall.
    pub fn commonness(&self) -> f32 {
        let fair_total = self.fair_mean() * self.count() as f32;
        let stray = |counts: &Counts| match self.dice {
            Dice::Of(_) => (total(counts) - fair_total).abs(),
            Dice::Quadrants | Dice::Faces => {
                counts.iter().map(|&count| count * count).sum::<u32>() as f32
            }
        };
        let mut luck = Luck::new(0);
        let mut trial = || {
            let mut counts = Counts::default();
            for _ in 0..self.count() {
                counts
                    [usize::from(self.tickets[luck.below(self.tickets.len() as u32) as usize])] +=
                    1;
            }
            stray(&counts)
        };
        let own = stray(&self.counts);
        (0..TRIALS).filter(|_| trial() >= own).count() as f32 / TRIALS as f32
    }
}

fn total(counts: &Counts) -> f32 {
    counts.iter().zip(0..).map(|(count, value)| count * value).sum::<u32>() as f32
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coin(dice: Dice, ones: u32, twos: u32) -> Rolls {
        let mut rolls = Rolls::new(dice, &mut [(1, 1), (2, 1)].into_iter());
        rolls.counts[1..=2].copy_from_slice(&[ones, twos]);
        rolls
    }

    #[test]
    fn eight_of_ten_either_way_comes_once_in_nine_games() {
        for dice in [Dice::Of(Seat::FIRST), Dice::Faces] {
            assert!((coin(dice, 2, 8).commonness() - 112.0 / 1024.0).abs() < 0.03);
            assert_eq!(coin(dice, 5, 5).commonness(), 1.0);
        }
    }

    #[test]
    fn fair_dice_are_scaled_to_the_number_of_rolls() {
        let rolls = coin(Dice::Faces, 2, 8);
        assert_eq!(rolls.bars().collect::<Vec<_>>(), [(1, 2, 5.0), (2, 8, 5.0)]);
        assert_eq!((rolls.mean(), rolls.fair_mean()), (1.8, 1.5));
    }
}
