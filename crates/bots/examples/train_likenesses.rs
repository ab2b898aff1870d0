//! Retrains the likenesses of Deep Sea's bots. See `docs/bots.md`.

use tidetable_bots::deep_sea::train_likenesses;

const GAMES: u32 = 6000;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/deep_sea/mimic/weights.bin");

fn main() -> std::io::Result<()> {
    std::fs::write(WEIGHTS, train_likenesses(GAMES))
}
