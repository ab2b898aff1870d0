//! The `train-spill` command.

use std::path::PathBuf;

use clap::value_parser;
use tidetable_bots::spill::{train, train_further};

use crate::run::Failure;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many games to learn from
    #[arg(long, default_value_t = 40_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,
    /// The same seed gives the same weights
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Go on from the weights that are built in, and not from nothing
    #[arg(long)]
    further: bool,
    /// Where the weights go. The next build takes them from the default place
    #[arg(long, default_value = "crates/bots/src/spill/weights.bin")]
    out: PathBuf,
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let out = args.out.display();
    let unwritable = |error| format!("--out: cannot write {out}: {error}");
    // Finds a bad path before the wait, and leaves the old weights until there are new ones.
    std::fs::File::options().append(true).create(true).open(&args.out).map_err(unwritable)?;
    let train = if args.further { train_further } else { train };
    let weights = train(args.games, args.seed, |games, won| {
        eprintln!("{games} games played, and {:.0}% of the latest won", 100.0 * won);
    });
    std::fs::write(&args.out, &weights).map_err(unwritable)?;
    Ok(format!("Wrote {} bytes to {out}.", weights.len()))
}
