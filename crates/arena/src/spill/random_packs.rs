//! The `random-packs` command: whether `hard` is the stronger bot on packs that it has not seen.

use clap::value_parser;
use serde_json::json;
use tidetable_bots::spill::{Trial, varied_pack};
use tidetable_rules::record::Strength;
use tidetable_rules::spill::Setup;

use crate::mean::Mean;
use crate::run::{Deal, Failure, Run};
use crate::table::table;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many packs, numbered from 1. Each bot plays --games games with each, at its
    /// difficulties in turn
    #[arg(long, default_value_t = 20, value_parser = value_parser!(u64).range(1..=1000))]
    packs: u64,
    #[command(flatten)]
    run: Run,
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let packs = (1..=args.packs).map(varied_pack).collect::<Result<Vec<_>, _>>()?;
    let finished = args.run.play(|Deal { seed, index }, wins: &mut Vec<[Mean; 2]>| {
        wins.resize_with(packs.len(), Default::default);
        for (pack, wins) in packs.iter().zip(wins) {
            let setup = Setup::for_pack(pack, index as usize % pack.difficulties.len());
            for (strength, wins) in [Strength::Hard, Strength::Medium].into_iter().zip(wins) {
                wins.add(Trial::play(&setup, strength, seed..seed.saturating_add(1)).wins());
            }
        }
        Ok(())
    })?;
    let wins = &finished.tally;
    let ahead = wins.iter().filter(|[hard, medium]| hard.value() > medium.value()).count();
    let row = |([hard, medium], number): (&[Mean; 2], u64)| {
        [number.to_string(), hard.as_share(), medium.as_share()]
    };
    let rows = table(["Pack", "hard", "medium"], wins.iter().zip(1..).map(row));
    let text = format!("{rows}\n`hard` won more with {ahead} of {} packs.", wins.len());
    let rates =
        |[hard, medium]: &[Mean; 2]| json!({"hard": hard.value(), "medium": medium.value()});
    let fields =
        json!({"hard_ahead": ahead, "win_rates": wins.iter().map(rates).collect::<Vec<_>>()});
    Ok(args.run.report(&finished, &text, fields))
}
