//! Runs many games of any kind, with the same result on any number of threads.

use std::time::Instant;

use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use serde_json::{Value, json};
use tidetable_bots::Luck;

/// Why a run was refused or stopped, in words for the person who started it.
pub(crate) type Failure = Box<dyn std::error::Error + Send + Sync>;

/// Games are tallied in this many batches at most, and the batches added up in order, because a
/// sum of floats depends on its order.
const BATCHES: u32 = 1024;

#[derive(Clone, Copy, clap::ValueEnum)]
pub(crate) enum Which {
    DeepSea,
    Spill,
}

#[derive(clap::Args)]
pub(crate) struct Threads {
    /// How many threads to play on [default: one a core]
    #[arg(long, value_parser = value_parser!(u16).range(1..=256))]
    threads: Option<u16>,
}

impl Threads {
    pub(crate) fn pool(&self) -> Result<rayon::ThreadPool, Failure> {
        let count = self.threads.map_or(0, usize::from);
        Ok(rayon::ThreadPoolBuilder::new().num_threads(count).build()?)
    }
}

/// It draws nothing unless standard error is a terminal.
pub(crate) fn progress(count: u64, unit: &str) -> Result<ProgressBar, Failure> {
    let template = format!("{{wide_bar}} {{pos}}/{{len}} {unit}, {{eta}} left");
    Ok(ProgressBar::new(count).with_style(ProgressStyle::with_template(&template)?))
}

/// The flags that every game shares.
#[derive(clap::Args)]
pub(crate) struct Run {
    /// How many games to play
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    pub(crate) games: u32,
    /// The same seed gives the same games
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    pub(crate) threads: Threads,
    /// Print one JSON object in place of the tables
    #[arg(long)]
    json: bool,
}

/// What is counted over a run.
pub(crate) trait Tally: Default + Send {
    fn merge(&mut self, other: Self);
}

/// One game of a run.
#[derive(Clone, Copy)]
pub(crate) struct Deal {
    /// Counted from 0.
    pub(crate) index: u32,
    pub(crate) seed: u64,
}

impl Deal {
    pub(crate) fn stuck(self) -> String {
        format!("a bot had no legal action in game {}", self.index + 1)
    }
}

pub(crate) struct Finished<T> {
    pub(crate) tally: T,
    games_per_second: f64,
}

impl Run {
    /// Calls `play` once for each game, to play it and add it to a tally.
    pub(crate) fn play<T: Tally>(
        &self,
        play: impl Fn(Deal, &mut T) -> Result<(), Failure> + Sync,
    ) -> Result<Finished<T>, Failure> {
        let (pool, progress) = (self.threads.pool()?, progress(self.games.into(), "games")?);
        let first_seed = Luck::new(self.seed).seed();
        let size = self.games.div_ceil(BATCHES);
        let play_batch = |batch: u32| {
            let mut tally = T::default();
            let indices = batch * size..(batch * size).saturating_add(size).min(self.games);
            for index in indices.clone() {
                play(Deal { index, seed: first_seed.wrapping_add(index.into()) }, &mut tally)?;
            }
            progress.inc(indices.len() as u64);
            Ok(tally)
        };

        let start = Instant::now();
        let batches = (0..self.games.div_ceil(size)).into_par_iter().map(play_batch);
        let batches: Result<Vec<T>, Failure> = pool.install(|| batches.collect());
        let games_per_second = f64::from(self.games) / start.elapsed().as_secs_f64();
        progress.finish_and_clear();

        let mut tally = T::default();
        batches?.into_iter().for_each(|batch| tally.merge(batch));
        Ok(Finished { tally, games_per_second })
    }

    /// A game's `tables` or, with `--json`, its object of `fields`; and what every run reports.
    pub(crate) fn report<T>(&self, run: &Finished<T>, tables: &str, mut fields: Value) -> String {
        let Self { games, seed, .. } = self;
        let speed = run.games_per_second;
        if self.json {
            fields["games"] = json!(games);
            fields["games_per_second"] = json!(speed);
            fields["seed"] = json!(seed);
            return fields.to_string();
        }
        let decimals = usize::from(speed < 100.0);
        format!(
            "{}\n\nGames: {games} with seed {seed}, at {speed:.decimals$} a second. \
             Intervals are 95%.",
            tables.trim_end()
        )
    }
}
