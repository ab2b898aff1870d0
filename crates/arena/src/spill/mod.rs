//! The `spill` command.

mod results;
pub(crate) mod training;

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use tidetable_bots::spill::Script;
use tidetable_bots::{Bot, HasBots, Luck, Random, play_out};
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::{Difficulty, Setup, Specialist, Spill, TEAM, WinCard, WinCardChoice};
use tidetable_rules::{Game, Seat, Step};

use crate::run::{Deal, Failure, Run};
use results::{Results, Watcher};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Who plays all four specialists
    #[arg(long, ignore_case = true)]
    team: Player,
    /// The win card's level and the track's start [default: that of --card, or else medium]
    #[arg(long, ignore_case = true, value_parser = keyed(Difficulty::ALL, Difficulty::key))]
    difficulty: Option<Difficulty>,
    /// The win card [default: drawn anew each game]
    #[arg(long, ignore_case = true, value_parser = keyed(WinCard::ALL, WinCard::key))]
    card: Option<WinCard>,
    /// Four specialists in turn order, separated by commas [default: drawn anew each game]
    #[arg(long, value_delimiter = ',', ignore_case = true)]
    #[arg(value_parser = keyed(Specialist::ALL, Specialist::key))]
    specialists: Vec<Specialist>,
    /// Shuffle the animals, in place of the printed layout
    #[arg(long)]
    shuffled: bool,
    /// Take the first seat for a person's, so that `medium` and `hard` leave the cards to it
    #[arg(long)]
    person: bool,
    /// Also print what each specialist is worth, and how often each resource card is used
    #[arg(long)]
    balance: bool,
    #[command(flatten)]
    run: Run,
}

/// Reads one of `values` by its key.
fn keyed<T: Copy + Send + Sync + 'static, const N: usize>(
    values: [T; N],
    key: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.map(key)).try_map(move |text| {
        values.into_iter().find(|&value| key(value).eq_ignore_ascii_case(&text)).ok_or("unknown")
    })
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Player {
    Medium,
    Hard,
    Random,
    Idle,
    Returner,
    Drainer,
}

impl Player {
    fn bot(self, seat: Seat, has_person: bool) -> Box<dyn Bot<Spill>> {
        let among_crew = |strength| {
            let mut seats = [Controller::Bot(strength); TEAM];
            if has_person {
                seats[0] = Controller::Person;
            }
            Spill::bot_among(strength, seat, &seats)
        };
        match self {
            Self::Medium => among_crew(Strength::Medium),
            Self::Hard => among_crew(Strength::Hard),
            Self::Random => Box::new(Random),
            Self::Idle => Script::Idle.bot(),
            Self::Returner => Script::Returner.bot(),
            Self::Drainer => Script::Drainer.bot(),
        }
    }
}

/// Four different specialists in a random order.
fn draw_team(luck: &mut Luck) -> [Specialist; TEAM] {
    let mut left = Specialist::ALL.to_vec();
    std::array::from_fn(|_| left.swap_remove(luck.below(left.len() as u32) as usize))
}

impl Args {
    fn setup(&self, seed: u64) -> Result<Setup, Failure> {
        let of_card = |level: &Difficulty| self.card.map(WinCard::level) == Some(level.level());
        let difficulty = self.difficulty.or(Difficulty::ALL.into_iter().find(of_card));
        let mut setup = Setup::new(difficulty.unwrap_or(Difficulty::Medium));
        setup.win_card = self.card.map_or(setup.win_card, WinCardChoice::Named);
        setup.shuffled = self.shuffled;
        setup.specialists = match self.specialists[..] {
            // Not the seed itself, which the dice come from.
            [] => draw_team(&mut Luck::new(!seed)),
            [first, second, third, fourth] => [first, second, third, fourth],
            ref named => Err(format!("a team has 4 specialists, not {}", named.len()))?,
        };
        Spill::new(&setup)?;
        Ok(setup)
    }

    fn play(&self, deal: Deal, results: &mut Results) -> Result<(), Failure> {
        let mut game = Spill::new(&self.setup(deal.seed)?)?;
        let mut bots: Vec<_> =
            Seat::all(TEAM).map(|seat| self.team.bot(seat, self.person)).collect();
        // The win chance is `hard`'s own, so only its games can test it.
        let mut watcher = Watcher::new(deal, self.team == Player::Hard);
        let watch = |before: &Spill, step: Step<Spill>| watcher.see(before, step);
        let shares =
            play_out(&mut game, &mut bots, deal.seed, watch).ok_or_else(|| deal.stuck())?;
        results.add_game(&game, &watcher, shares);
        Ok(())
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    args.setup(0).map_err(|error| format!("--specialists: {error}"))?;
    let finished = args.run.play(|deal, results| args.play(deal, results))?;
    Ok(args.run.report(&finished, &finished.tally.tables(args.balance), finished.tally.json()))
}
