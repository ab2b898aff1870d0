//! The `deep-sea` command.

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::json;
use tidetable_bots::deep_sea::{Challenger, Script};
use tidetable_bots::{Bot, Evaluate, HasBots, Random, play_out};
use tidetable_rules::deep_sea::{DeepSea, HouseRule, Setup, Variants};
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::{Game, Seat};

use crate::calibration::Calibration;
use crate::mean::Mean;
use crate::run::{Deal, Failure, Run, Tally};
use crate::table::table;

/// Where `hard` plays, its win chances are tested at one step in this many.
const RATED_EVERY: u32 = 7;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Two to six players, separated by commas. The starter moves round one seat each game
    #[arg(long, required = true, value_delimiter = ',', ignore_case = true)]
    pub(crate) seats: Vec<Player>,
    /// How many dives a game has
    #[arg(long, default_value = "3", value_parser = ["2", "3"])]
    dives: String,
    /// The air at the start of a dive
    #[arg(long, default_value = "25", value_parser = ["20", "25"])]
    air: String,
    /// Play with the three dice of Boost
    #[arg(long)]
    boost: bool,
    /// House rules, separated by commas
    #[arg(long, value_delimiter = ',', ignore_case = true, value_parser = house_rule())]
    house: Vec<HouseRule>,
    #[command(flatten)]
    pub(crate) run: Run,
}

fn house_rule() -> impl TypedValueParser<Value = HouseRule> {
    PossibleValuesParser::new(HouseRule::ALL.map(HouseRule::key)).try_map(|key| {
        let is_named = |rule: &HouseRule| rule.key().eq_ignore_ascii_case(&key);
        HouseRule::ALL.into_iter().find(is_named).ok_or("there is no such house rule")
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Player {
    Easy,
    Medium,
    Hard,
    Random,
    Grabber,
    Plunger,
    Saboteur,
    Thumb,
    Challenger,
}

impl Player {
    fn bot(self) -> Box<dyn Bot<DeepSea>> {
        match self {
            Self::Easy => DeepSea::bot(Strength::Easy),
            Self::Medium => DeepSea::bot(Strength::Medium),
            Self::Hard => DeepSea::bot(Strength::Hard),
            Self::Random => Box::new(Random),
            Self::Grabber => Box::new(Script::Grabber),
            Self::Plunger => Box::new(Script::Plunger),
            Self::Saboteur => Box::new(Script::Saboteur),
            Self::Thumb => Box::new(Script::Thumb),
            Self::Challenger => Box::new(Challenger::default()),
        }
    }

    /// The coach knows no script, and takes it for a person.
    pub(crate) fn controller(self) -> Controller {
        match self {
            Self::Easy => Controller::Bot(Strength::Easy),
            Self::Medium => Controller::Bot(Strength::Medium),
            Self::Hard => Controller::Bot(Strength::Hard),
            _ => Controller::Person,
        }
    }

    fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }
}

#[derive(Default)]
struct Results {
    scores: [Mean; Seat::MAX],
    wins: [Mean; Seat::MAX],
    calibration: Calibration,
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.scores.merge(other.scores);
        self.wins.merge(other.wins);
        self.calibration.merge(other.calibration);
    }
}

impl Args {
    fn setup(&self) -> Setup {
        let mut setup = Setup::new(self.seats.len());
        setup.variants = Variants {
            short_game: self.dives == "2",
            thin_air: self.air == "20",
            boost: self.boost,
            house: self.house.iter().copied().collect(),
        };
        setup
    }

    pub(crate) fn check(&self) -> Result<(), Failure> {
        DeepSea::new(&self.setup()).map_err(|error| format!("--seats: {error}"))?;
        Ok(())
    }

    pub(crate) fn bots(&self) -> Vec<Box<dyn Bot<DeepSea>>> {
        self.seats.iter().map(|player| player.bot()).collect()
    }

    pub(crate) fn start(&self, deal: Deal) -> Result<DeepSea, Failure> {
        let mut setup = self.setup();
        setup.starter = Seat::new(deal.index as usize % setup.divers);
        Ok(DeepSea::new(&setup)?)
    }

    fn play(&self, deal: Deal, results: &mut Results) -> Result<(), Failure> {
        let mut game = self.start(deal)?;
        let mut ratings = Vec::new();
        let shares = if self.seats.iter().all(|&player| player == Player::Random) {
            // Unboxed, so that the speed reported is the engine's own.
            play_out(&mut game, &mut [Random; Seat::MAX], deal.seed, |_, _| {})
        } else {
            let is_rated = self.seats.contains(&Player::Hard);
            let mut steps = deal.index % RATED_EVERY;
            play_out(&mut game, &mut self.bots(), deal.seed, |position, _| {
                steps += 1;
                if is_rated && steps.is_multiple_of(RATED_EVERY) {
                    ratings.push(position.win_chances());
                }
            })
        };
        let shares = shares.ok_or_else(|| deal.stuck())?;
        for seat in game.seats() {
            results.scores[seat.index()].add(game.score(seat));
            results.wins[seat.index()].add(shares.of(seat));
        }
        results.calibration.add_game(&ratings, self.seats.len(), shares);
        Ok(())
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    args.check()?;
    let finished = args.run.play(|deal, results| args.play(deal, results))?;
    let Results { scores, wins, calibration } = &finished.tally;
    let (scores, wins) = (&scores[..args.seats.len()], &wins[..args.seats.len()]);

    let rows = args.seats.iter().enumerate().map(|(at, player)| {
        [format!("{} {}", at + 1, player.name()), scores[at].as_number(), wins[at].as_share()]
    });
    let tables = table(["Seat", "Mean score", "Win share"], rows) + "\n" + &calibration.table();
    let fields = json!({
        "seats": args.seats.iter().map(|player| player.name()).collect::<Vec<_>>(),
        "mean_score": scores.iter().map(Mean::value).collect::<Vec<_>>(),
        "mean_score_margin": scores.iter().map(Mean::margin).collect::<Vec<_>>(),
        "win_share": wins.iter().map(Mean::value).collect::<Vec<_>>(),
        "win_share_interval": wins.iter().map(Mean::share_interval).collect::<Vec<_>>(),
        "calibration": calibration.json(),
    });
    Ok(args.run.report(&finished, &tables, fields))
}
