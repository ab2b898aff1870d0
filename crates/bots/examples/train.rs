//! Retrains the Deep Sea network: `train [ROUNDS [FILE]]`. See `docs/bots.md`.

use std::error::Error;
use std::{env, fs};

use tidetable_bots::deep_sea::Training;

const ROUNDS: u32 = 5000;
const WEIGHTS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/src/deep_sea/weights.bin");

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = env::args().skip(1);
    let rounds = match args.next() {
        Some(text) => text.parse().map_err(|_| format!("{text} is not a number of rounds"))?,
        None => ROUNDS,
    };
    let file = args.next().unwrap_or(WEIGHTS.into());

    let mut training = Training::new(rounds);
    for (error, round) in training.by_ref().zip(1..) {
        if round % rounds.div_ceil(40) == 0 {
            eprintln!("Round {round} of {rounds}: squared error {error:.4}");
        }
    }
    fs::write(&file, training.weights()).map_err(|error| format!("{file}: {error}"))?;
    eprintln!("Wrote {file}");
    Ok(())
}
