//! The bots' own source of chance, apart from the table's dice.

use rand_xoshiro::Xoshiro128PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A fast stream of random numbers that is the same on every platform.
///
/// ```
/// use tidetable_bots::Luck;
///
/// assert!(Luck::new(1).below(6) < 6);
/// assert_eq!(Luck::new(1).bits(), Luck::new(1).bits());
/// ```
#[derive(Clone, Debug)]
pub struct Luck(Xoshiro128PlusPlus);

impl Luck {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    #[inline]
    pub fn bits(&mut self) -> u32 {
        self.0.next_u32()
    }

    /// A seed for another stream.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// An even pick from 0 up to 1.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        (self.bits() >> 8) as f32 / (1 << 24) as f32
    }

    /// An even pick from -1 up to 1.
    pub(crate) fn spread(&mut self) -> f32 {
        2.0 * self.fraction() - 1.0
    }

    /// An even pick from `0..count`.
    #[inline]
    pub fn below(&mut self, count: u32) -> u32 {
        ((u64::from(self.bits()) * u64::from(count)) >> 32) as u32
    }
}
