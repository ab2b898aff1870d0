//! The `review` command: how much of a result the review explains, and whom it finds skilled.

use clap::ValueEnum;
use serde_json::json;
use tidetable_bots::review::{Account, Detail, Passage, Reviewed, Skill, passages};
use tidetable_bots::{Bot, HasBots, Random, play_out};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill, TEAM};
use tidetable_rules::{Record, Seat};

use crate::mean::Mean;
use crate::run::{Deal, Failure, Run, Tally, Which};
use crate::table::table;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Which game. The Spill is played on Medium
    #[arg(ignore_case = true)]
    game: Which,
    /// One player a seat, separated by commas: two to six divers, or four specialists
    #[arg(long, required = true, value_delimiter = ',', ignore_case = true)]
    seats: Vec<Player>,
    #[command(flatten)]
    run: Run,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Player {
    Easy,
    Medium,
    Hard,
    Random,
}

impl Player {
    fn bot<G: HasBots>(self) -> Box<dyn Bot<G>> {
        match self {
            Self::Easy => G::bot(Strength::Easy),
            Self::Medium => G::bot(Strength::Medium),
            Self::Hard => G::bot(Strength::Hard),
            Self::Random => Box::new(Random),
        }
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

/// What is measured for each seat, in points of win chance: a heading and a key in the JSON.
const FIGURES: [(&str, &str); 6] = [
    ("Luck", "luck"),
    ("Size of luck", "luck_size"),
    ("Cost of choices", "cost"),
    ("Accuracy", "accuracy"),
    ("Remainder", "remainder"),
    ("Size of remainder", "remainder_size"),
];

#[derive(Default)]
struct Results {
    seats: [[Mean; FIGURES.len()]; Seat::MAX],
    /// The remainder of each passage in which the estimate corrects itself, for whoever is to play.
    corrections: Mean,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.seats.merge(other.seats);
        self.corrections.merge(other.corrections);
    }
}

impl Results {
    fn add(&mut self, review: &[Passage], seats: usize) {
        for seat in Seat::all(seats) {
            let (Account { luck, remainder, .. }, skill) =
                (Account::of(review, seat), Skill::of(review, seat));
            let figures = [
                Some(luck),
                Some(luck.abs()),
                Some(skill.cost),
                skill.accuracy(),
                Some(remainder),
                Some(remainder.abs()),
            ];
            for (mean, figure) in self.seats[seat.index()].iter_mut().zip(figures) {
                figure.into_iter().for_each(|figure| mean.add(100.0 * figure));
            }
        }
        let remainders = review.iter().map(|passage| 100.0 * passage.remainder(passage.seat));
        remainders.filter(|size| size.abs() > 0.001).for_each(|size| self.corrections.add(size));
    }
}

impl Args {
    fn play<G: Reviewed + HasBots>(
        &self,
        setup: G::Setup,
        deal: Deal,
        results: &mut Results,
    ) -> Result<(), Failure> {
        let mut record = Record::<G>::new(Header::for_people(self.seats.len()), setup)?;
        let mut bots: Vec<_> = self.seats.iter().map(|player| player.bot::<G>()).collect();
        play_out(&mut record.start().clone(), &mut bots, deal.seed, |_, step| {
            _ = record.play(step, &mut ())
        })
        .ok_or_else(|| deal.stuck())?;
        results.add(&passages(&record, 0, Detail::Full).collect::<Vec<_>>(), self.seats.len());
        Ok(())
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let count = args.seats.len();
    let finished = match args.game {
        Which::DeepSea if deep_sea::Setup::DIVERS.contains(&count) => args
            .run
            .play(|deal, results| args.play::<DeepSea>(deep_sea::Setup::new(count), deal, results)),
        Which::Spill if count == TEAM => args.run.play(|deal, results| {
            args.play::<Spill>(spill::Setup::new(Difficulty::Medium), deal, results)
        }),
        Which::DeepSea => {
            Err(format!("--seats: Deep Sea needs 2 to 6 players, not {count}").into())
        }
        Which::Spill => Err(format!("--seats: The Spill needs {TEAM} players, not {count}").into()),
    }?;
    let Results { seats, corrections } = &finished.tally;
    let noise = corrections.variance().sqrt();

    let headings: [&str; FIGURES.len() + 1] =
        std::array::from_fn(|column| column.checked_sub(1).map_or("Seat", |at| FIGURES[at].0));
    let rows = args.seats.iter().zip(seats).zip(1..).map(|((player, means), number)| {
        std::array::from_fn(|column| match column.checked_sub(1) {
            None => format!("{number} {}", player.name()),
            Some(at) => means[at].as_number(),
        })
    });
    let tables = format!(
        "{}\nAll in points of win chance, but accuracy in percent. When the estimate corrects \
         itself, the standard deviation is {noise:.2} points.",
        table(headings, rows)
    );
    let mut fields = json!({
        "seats": args.seats.iter().map(|player| player.name()).collect::<Vec<_>>(),
        "noise": noise,
    });
    for (at, (_, key)) in FIGURES.into_iter().enumerate() {
        fields[key] = seats[..count].iter().map(|means| means[at].value()).collect();
    }
    Ok(args.run.report(&finished, &tables, fields))
}
