//! The `chances` command: whether the win chance that is shown comes true, at any table.

mod fit;
mod tables;

use fit::{Case, fit};
use serde_json::{Value, json};
use tables::{Seating, Tables};
use tidetable_bots::handicap::{Handicap, Situation, situations};
use tidetable_bots::review::{Detail, passages};
use tidetable_bots::{Luck, play_out};
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::record::Header;
use tidetable_rules::spill::Spill;
use tidetable_rules::{Record, Seat, Shares};

use crate::mean::Mean;
use crate::run::{Deal, Failure, Run, Tally, Which};
use crate::table::table;

/// A tenth with fewer positions than this is too noisy to judge.
const ENOUGH: u64 = 200;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which game. Each of its tables plays --games games
    #[arg(ignore_case = true)]
    game: Which,
    /// In place of the test, fit the weights to tables drawn at random, and print them
    #[arg(long)]
    fit: bool,
    #[command(flatten)]
    run: Run,
}

/// What was won less what was rated, by the tenth that the rating is in.
#[derive(Default)]
struct Gaps([Mean; 10]);

impl Gaps {
    fn add(&mut self, chance: f32, won: f32) {
        self.0[((chance * 10.0) as usize).min(9)].add(100.0 * (won - chance));
    }

    fn judged(&self) -> [Option<f64>; 10] {
        self.0.map(|gap| (gap.count() >= ENOUGH).then(|| gap.value()))
    }

    fn widest(&self) -> Option<f64> {
        self.judged().into_iter().flatten().map(f64::abs).reduce(f64::max)
    }

    fn json(&self) -> Value {
        let tenth = |gap: &Mean| json!({"count": gap.count(), "gap": gap.value()});
        json!({"tenths": self.0.iter().map(tenth).collect::<Vec<_>>(), "widest": self.widest()})
    }
}

#[derive(Default)]
struct Results {
    shown: Gaps,
    best_play: Gaps,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.shown.0.merge(other.shown.0);
        self.best_play.0.merge(other.best_play.0);
    }
}

#[derive(Default)]
struct Cases(Vec<Case>);

impl Tally for Cases {
    fn merge(&mut self, other: Self) {
        self.0.extend(other.0);
    }
}

/// One game's result, and every `every`th of its situations before the end.
fn play<G: Handicap + Tables>(
    seat: fn(&mut Luck) -> Seating<G>,
    deal: Deal,
    every: usize,
) -> Result<(Vec<Situation<G>>, Shares, usize), Failure> {
    // Not the seed itself, which the dice come from.
    let (setup, sitters) = seat(&mut Luck::new(!deal.seed));
    let seats: Vec<_> = sitters.iter().map(|sitter| sitter.controller()).collect();
    let mut header = Header::for_people(seats.len());
    header.players.iter_mut().zip(&seats).for_each(|(player, &it)| player.controller = it);
    let mut record = Record::<G>::new(header, setup)?;
    let in_order = sitters.iter().zip(Seat::all(seats.len()));
    let mut bots: Vec<_> = in_order.map(|(sitter, seat)| sitter.bot(seat, &seats)).collect();
    let shares = play_out(&mut record.start().clone(), &mut bots, deal.seed, |_, step| {
        _ = record.play(step, &mut ())
    });
    let shares = shares.ok_or_else(|| deal.stuck())?;
    let passages: Vec<_> = passages(&record, 0, Detail::ChoicesOnly).collect();
    let open = situations(&record, &passages).take(passages.len());
    Ok((open.skip(deal.index as usize % every).step_by(every).collect(), shares, seats.len()))
}

fn test<G: Handicap + Tables>(run: &Run) -> Result<String, Failure> {
    let finished = run.play(|deal, all: &mut Vec<Results>| {
        all.resize_with(G::TABLES.len(), Results::default);
        for ((&(_, seat), results), place) in G::TABLES.iter().zip(all).zip(0..) {
            // Each table has dice of its own, so that one run of luck does not tilt them all.
            let deal = Deal { seed: deal.seed ^ (place << 40), ..deal };
            let (rated, shares, seats) = play(seat, deal, G::RATED_EVERY)?;
            for situation in rated {
                let shown = situation.chances();
                for seat in Seat::all(if G::IS_TEAM { 1 } else { seats }) {
                    results.shown.add(shown[seat.index()], shares.of(seat));
                    results.best_play.add(situation.best_play[seat.index()], shares.of(seat));
                }
            }
        }
        Ok(())
    })?;
    let named = G::TABLES.iter().map(|&(name, _)| name).zip(&finished.tally);
    let row = |(name, results): (&str, &Results)| {
        let gaps = results.shown.judged().map(|gap| gap.map(|it| format!("{it:+.1}")));
        let widest = [&results.shown, &results.best_play].map(Gaps::widest);
        let widest = widest.map(|gap| gap.map(|it| format!("{it:.1}")));
        let mut cells = [Some(name.to_owned())].into_iter().chain(gaps).chain(widest);
        std::array::from_fn(|_| cells.next().flatten().unwrap_or_default())
    };
    let headings =
        ["Table", "0", "10", "20", "30", "40", "50", "60", "70", "80", "90", "Widest", "Best play"];
    let tables = format!(
        "{}\nWon less shown, in points, for each tenth that has {ENOUGH} positions. The last \
         column is the widest gap\nof the chance with best play. A player in brackets is taken \
         for a person.",
        table(headings, named.clone().map(row))
    );
    let entry = |(name, results): (&str, &Results)| {
        let [shown, best_play] = [&results.shown, &results.best_play].map(Gaps::json);
        json!({"table": name, "shown": shown, "best_play": best_play})
    };
    Ok(run.report(&finished, &tables, json!({"tables": named.map(entry).collect::<Vec<_>>()})))
}

fn refit<G: Handicap + Tables>(run: &Run) -> Result<String, Failure> {
    let finished = run.play(|deal, cases: &mut Cases| {
        let (rated, shares, seats) = play(G::drawn, deal, G::RATED_EVERY / 3)?;
        let first = shares.of(Seat::FIRST);
        let won = match G::IS_TEAM {
            true => vec![first, 1.0 - first],
            false => Seat::all(seats).map(|seat| shares.of(seat)).collect(),
        };
        cases.0.extend(rated.iter().map(|it| Case { sides: G::sides(it), won: won.clone() }));
        Ok(())
    })?;
    let weights = fit(&finished.tally.0, G::WEIGHTS.len());
    Ok(run.report(&finished, &format!("{weights:.3?}"), json!({"weights": weights})))
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    match (args.game, args.fit) {
        (Which::DeepSea, false) => test::<DeepSea>(&args.run),
        (Which::DeepSea, true) => refit::<DeepSea>(&args.run),
        (Which::Spill, false) => test::<Spill>(&args.run),
        (Which::Spill, true) => refit::<Spill>(&args.run),
    }
}
