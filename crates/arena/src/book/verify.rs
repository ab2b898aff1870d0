//! The `verify` command. It shares no dice and no playout with the miner, and counts only who
//! wins: every game is played to its end.

use std::collections::BTreeMap;
use std::path::PathBuf;

use rayon::prelude::*;
use tidetable_book::Entry;
use tidetable_bots::advice::after;
use tidetable_bots::{Bot, Effort, Luck, Thinking};
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::Strength;
use tidetable_rules::spill::Spill;
use tidetable_rules::{Next, Shares, Step};

use super::{Mined, chooser};
use crate::mean::Mean;
use crate::run::{Failure, Threads, Which, progress};
use crate::table::table;

/// A lead is sure at this many times its 95% margin, which is three standard errors.
const SURE: f64 = 3.0 / 1.96;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which game
    #[arg(ignore_case = true)]
    game: Which,
    /// A book that `mine` printed [default: the one that is shipped]
    #[arg(long)]
    book: Option<PathBuf>,
    /// Only the puzzles with these ids, separated by commas
    #[arg(long, value_delimiter = ',')]
    only: Vec<String>,
    /// Another seed gives other dice
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

/// What whole games made of one puzzle.
struct Trial {
    /// The answer's, over the choice that came nearest.
    lead: Mean,
    /// Whether any other option did surely better.
    is_beaten: bool,
}

impl Trial {
    fn holds(&self) -> bool {
        is_surely_positive(&self.lead) && !self.is_beaten
    }
}

fn is_surely_positive(lead: &Mean) -> bool {
    is_sure(lead) && lead.value() > 0.0
}

fn is_surely_negative(lead: &Mean) -> bool {
    is_sure(lead) && lead.value() < 0.0
}

fn is_sure(lead: &Mean) -> bool {
    lead.margin().is_some_and(|margin| lead.value().abs() > SURE * margin)
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    match args.game {
        Which::DeepSea => verify::<DeepSea>(args),
        Which::Spill => verify::<Spill>(args),
    }
}

impl Args {
    fn entries<G: Mined>(&self) -> Result<Vec<Entry>, Failure> {
        let text = match &self.book {
            Some(path) => std::fs::read_to_string(path)
                .map_err(|error| format!("--book: {}: {error}", path.display()))?,
            None => tidetable_book::shipped(G::KIND).to_owned(),
        };
        let mut book = tidetable_book::read(&text).map_err(|error| format!("--book: {error}"))?;
        if let Some(id) = self.only.iter().find(|&id| book.iter().all(|entry| entry.id != *id)) {
            return Err(format!("--only: the book has no puzzle {id}").into());
        }
        book.retain(|entry| self.only.is_empty() || self.only.contains(&entry.id));
        if book.is_empty() { Err("--book: it has no puzzles".into()) } else { Ok(book) }
    }
}

fn verify<G: Mined>(args: &Args) -> Result<String, Failure> {
    let book = args.entries::<G>()?;
    let progress = progress(book.len() as u64, "puzzles")?;
    let test = |entry: &Entry| {
        let trial = trial::<G>(entry, args.seed);
        progress.inc(1);
        trial.ok_or_else(|| format!("puzzle {} is not a legal choice in this game", entry.id))
    };
    let trials: Result<Vec<_>, _> =
        args.threads.pool()?.install(|| book.par_iter().map(test).collect());
    progress.finish_and_clear();
    let trials = trials?;

    let rows = book.iter().zip(&trials).map(|(entry, trial)| {
        let next = entry.choices[1..].iter().map(|other| other.win).fold(0.0, f32::max);
        let verdict = match (trial.holds(), trial.is_beaten) {
            (true, _) => "holds",
            (_, true) => "BEATEN",
            _ => "UNPROVEN",
        };
        [
            format!("{} {} {}", entry.id, entry.idea.key(), entry.grade.key()),
            format!("{:.2}", 100.0 * (entry.choices[0].win - next)),
            trial.lead.as_number(),
            trial.lead.count().to_string(),
            verdict.to_owned(),
        ]
    });
    let held = trials.iter().filter(|trial| trial.holds()).count();
    let report = format!(
        "{}\n{held} of {} answers hold, with seed {}. Leads are in points of win chance, and \
         intervals are 95%.",
        table(["Puzzle", "Lead in the book", "In whole games", "Games", "Answer"], rows),
        book.len(),
        args.seed
    );
    if held == book.len() {
        Ok(report)
    } else {
        Err(format!("not every answer holds\n\n{report}").into())
    }
}

/// Doubles the games until it is sure how each listed choice stands to the answer, or they run out.
/// A challenger plays on only while it is ahead.
fn trial<G: Mined>(entry: &Entry, seed: u64) -> Option<Trial> {
    let record = entry.record::<G>().ok()?;
    let (game, seat) = (record.state(), chooser(record.state())?);
    let options: Vec<_> = entry.choices.iter().map(|choice| choice.actions::<G>()).collect();
    let (answer, others) = options.split_first()?;
    let pit = |options: &[Vec<G::Action>]| -> Option<Vec<_>> {
        options.iter().map(|it| Some((after(game, it)?, Mean::default()))).collect()
    };
    let (mut others, mut challengers) = (pit(others)?, pit(&game.challengers(answer))?);
    let (answer, mut bot, mut seeds) =
        (after(game, answer)?, G::bot(Strength::Hard), Luck::new(seed));
    let mut due = *G::WHOLE_GAMES.start();
    for played in 1..=*G::WHOLE_GAMES.end() {
        let seed = seeds.seed();
        let mut points = |start: &G| Some(100.0 * whole_game(start, &mut bot, seed)?.of(seat));
        let won = points(&answer)?;
        for (other, lead) in others.iter_mut().chain(&mut challengers) {
            lead.add(won - points(other)?);
        }
        if played == due {
            if others.iter().all(|(_, lead)| is_sure(lead)) {
                break;
            }
            challengers.retain(|(_, lead)| lead.value() < 0.0);
            due *= 2;
        }
    }
    let is_beaten = others.iter().chain(&challengers).any(|(_, lead)| is_surely_negative(lead));
    let leads = others.into_iter().map(|(_, lead)| lead);
    let sureness = |lead: &Mean| lead.value() - SURE * lead.margin().unwrap_or(0.0);
    Some(Trial {
        lead: leads.min_by(|one, other| sureness(one).total_cmp(&sureness(other)))?,
        is_beaten,
    })
}

/// `bot` plays every seat, at low effort.
fn whole_game<G: Mined>(start: &G, bot: &mut impl Bot<G>, seed: u64) -> Option<Shares> {
    let (mut game, mut streams) = (start.clone(), BTreeMap::new());
    let mut thinking = Thinking { effort: Effort::Low, ..Thinking::unhurried(seed) };
    loop {
        let step = match game.next() {
            Next::Choice(_) => Step::Action(bot.choose(&game, &mut thinking)?),
            Next::Chance => {
                let stream = streams.entry(game.stream());
                let luck = stream.or_insert_with_key(|&key| Luck::new(seed ^ u64::from(key)));
                Step::Outcome(game.draw(luck.bits())?)
            }
            Next::Over(shares) => return Some(shares),
        };
        game.play(step, &mut ()).ok()?;
    }
}
