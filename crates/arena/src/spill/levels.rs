//! The `spill-levels` command: both crews at every difficulty of the built-in pack.

use std::path::PathBuf;

use serde_json::json;
use tidetable_rules::spill::{Pack, Setup};

use super::pack::Names;
use super::results::Results;
use super::{Crew, Player};
use crate::run::{Deal, Failure, Run, Tally};
use crate::table::table;

/// `medium` is much quicker, so it plays this many games to each of `hard`'s.
const MEDIUM_GAMES: u64 = 4;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Also write the percentages that the set-up form shows
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[command(flatten)]
    run: Run,
}

/// By difficulty, the results of `medium` and of `hard`.
type Levels = Vec<[Results; 2]>;

fn play(pack: &Pack, deal: Deal, levels: &mut Levels) -> Result<(), Failure> {
    levels.resize_with(pack.difficulties.len(), Default::default);
    for (place, [medium, hard]) in levels.iter_mut().enumerate() {
        let setup = Setup::for_pack(pack, place);
        // Each difficulty has deals of its own, so that the cards' counts can be added up.
        let deal = |game: u64| Deal {
            seed: deal.seed ^ ((place as u64 * MEDIUM_GAMES + game) << 40),
            ..deal
        };
        for game in 0..MEDIUM_GAMES {
            Crew::of(Player::Medium).play(&setup, deal(game), medium)?;
        }
        Crew::of(Player::Hard).play(&setup, deal(0), hard)?;
    }
    Ok(())
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let pack = Pack::default();
    let names = Names::of(&pack);
    let mut finished = args.run.play(|deal, levels| play(&pack, deal, levels))?;
    let levels: Levels = std::mem::take(&mut finished.tally);
    let wins: Vec<_> = levels.iter().map(|crews| crews.each_ref().map(|it| it.wins)).collect();
    // Nothing is certain, so nothing is shown as 0 or 100.
    let percent = |share: f64| ((100.0 * share).round() as u8).clamp(1, 99);
    let percents: Vec<_> = wins.iter().map(|crews| crews.map(|it| percent(it.value()))).collect();
    if let Some(path) = &args.out {
        let text = format!("// Written by `./x arena spill-levels --out`.\n{percents:?}\n");
        std::fs::write(path, text).map_err(|error| format!("--out {}: {error}", path.display()))?;
    }

    let row = |(name, [medium, hard]): (&String, &[Results; 2])| {
        [name.clone(), medium.wins.as_share(), hard.wins.as_share()]
    };
    let rows = names.difficulties.iter().zip(&levels).map(row);
    let mut tables = vec![table(["Difficulty", "medium wins", "hard wins"], rows)];
    let mut all = <[Results; 2]>::default();
    levels.into_iter().for_each(|crews| all.merge(crews));
    for (crew, results) in ["medium", "hard"].into_iter().zip(&all) {
        tables.push(format!("{crew}, at all difficulties:\n{}", results.cards(&names)));
    }
    Ok(args.run.report(&finished, &tables.join("\n"), json!({ "win_percents": percents })))
}
