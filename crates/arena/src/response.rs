//! The `best-response` command: how far a network that studies `hard` alone can beat it.

use serde_json::json;
use tidetable_bots::deep_sea::Training;
use tidetable_bots::{Bot, HasBots, play_out};
use tidetable_rules::Game;
use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::Strength;

use crate::mean::Mean;
use crate::run::{Failure, Run, progress};
use crate::table::table;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many rounds of 200 games it trains for, before it plays --games others
    #[arg(long, default_value_t = 100)]
    rounds: u32,
    #[command(flatten)]
    run: Run,
}

pub(crate) fn report(Args { rounds, run }: &Args) -> Result<String, Failure> {
    let mut training = Training::against_hard(*rounds);
    let progress = progress((*rounds).into(), "rounds")?;
    training.by_ref().for_each(|_| progress.inc(1));
    progress.finish_and_clear();

    let responder = training.responder();
    let finished = run.play(|deal, wins: &mut Mean| {
        let mut setup = Setup::new(2);
        setup.starter = Seat::new(deal.index as usize % setup.divers);
        let mut bots: [Box<dyn Bot<DeepSea>>; 2] =
            [Box::new(responder.clone()), DeepSea::bot(Strength::Hard)];
        let shares = play_out(&mut DeepSea::new(&setup)?, &mut bots, deal.seed, |_, _| {});
        wins.add(shares.ok_or_else(|| deal.stuck())?.of(Seat::FIRST));
        Ok(())
    })?;
    let wins = &finished.tally;
    let tables =
        table(["Rounds", "Win share against hard"], [[rounds.to_string(), wins.as_share()]]);
    let fields = json!({"win_share": wins.value(), "win_share_interval": wins.share_interval()});
    Ok(run.report(&finished, &tables, fields))
}
