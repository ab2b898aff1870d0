//! Repeatable dice.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// The bits for a seeded game's chance step number `n`, the same on every platform.
/// Pass them to [`Game::draw`](crate::Game::draw).
///
/// ```
/// use tidetable_rules::seeded_draw;
///
/// assert_eq!(seeded_draw(7, 3), seeded_draw(7, 3));
/// assert_ne!(seeded_draw(7, 3), seeded_draw(7, 4));
/// ```
pub fn seeded_draw(seed: u64, n: u32) -> u32 {
    let mut stream = ChaCha8Rng::seed_from_u64(seed);
    stream.set_stream(n.into());
    stream.next_u32()
}
