//! The `spill` command.

mod cards;
mod crew;
pub(crate) mod levels;
pub(crate) mod pack;
pub(crate) mod random_packs;
mod results;
pub(crate) mod training;

use std::path::PathBuf;

use tidetable_rules::Game;
use tidetable_rules::spill::{Pack, Setup, SetupError, Specialist, Spill};
use tidetable_rules::spill::{WinCard, WinCardChoice};

use crate::run::{Failure, Run};
use crew::{Crew, Player};
use pack::{Names, place};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Who plays all four specialists
    #[arg(long, ignore_case = true, default_value = "hard")]
    team: Player,
    /// A pack's file, such as `pack` prints or the app exports [default: the built-in pack]
    #[arg(long, value_name = "FILE")]
    pack: Option<PathBuf>,
    /// One of the pack's, by name or number [default: that of --card, or else the second]
    #[arg(long)]
    difficulty: Option<String>,
    /// The win card, by name or number [default: drawn anew each game]
    #[arg(long)]
    card: Option<String>,
    /// Four specialists in turn order, separated by commas [default: drawn anew each game]
    #[arg(long, value_delimiter = ',')]
    specialists: Vec<String>,
    /// Shuffle the animals, in place of the printed layout
    #[arg(long)]
    shuffled: bool,
    /// Take the first seat for a person's, so that `medium` and `hard` leave the cards to it
    #[arg(long)]
    person: bool,
    /// As --person, with another player in that seat
    #[arg(long, ignore_case = true, value_name = "PLAYER")]
    first: Option<Player>,
    /// Also print what each specialist is worth, and how often each resource card is used
    #[arg(long)]
    balance: bool,
    /// Leave out the test of `hard`'s win chance, which takes longer than its games
    #[arg(long)]
    unrated: bool,
    #[command(flatten)]
    run: Run,
}

impl Args {
    /// All of the set-up but a team that is to be drawn.
    fn setup(&self, pack: &Pack, names: &Names) -> Result<Setup, Failure> {
        let card = self.card.as_ref().map(|card| place("--card", card, &names.win_cards));
        let card = card.transpose()?.and_then(WinCard::at);
        let level = card.map(|card| pack.win_card(card).level);
        let difficulty = match &self.difficulty {
            Some(given) => place("--difficulty", given, &names.difficulties)?,
            None => {
                pack.difficulties.iter().position(|it| Some(it.win_level) == level).unwrap_or(1)
            }
        };
        let mut setup = Setup::for_pack(pack, difficulty);
        setup.win_card = card.map_or(setup.win_card, WinCardChoice::Named);
        setup.shuffled = self.shuffled;
        let named =
            self.specialists.iter().map(|it| place("--specialists", it, &names.specialists));
        match named.collect::<Result<Vec<_>, _>>()?[..] {
            [] => {}
            [a, b, c, d] => setup.specialists = [a, b, c, d].map(|at| Specialist::PLACES[at]),
            ref named => {
                Err(format!("--specialists: a team has 4 specialists, not {}", named.len()))?
            }
        }
        match Spill::new(&setup) {
            Err(SetupError::SameSpecialist(twice)) => {
                Err(format!("--specialists: {} is named twice", names.specialists[twice as usize]))?
            }
            game => Ok(game.map(|_| setup)?),
        }
    }

    fn crew(&self) -> Crew {
        Crew {
            team: self.team,
            person: self.first.or(self.person.then_some(self.team)),
            draws_team: self.specialists.is_empty(),
            // The win chance is `hard`'s own, so only its games can test it.
            is_rated: self.team == Player::Hard && self.first.is_none() && !self.unrated,
        }
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    let read = |path: &PathBuf| {
        pack::read(path).map_err(|error| format!("--pack {}: {error}", path.display()))
    };
    let pack = args.pack.as_ref().map(read).transpose()?.unwrap_or_default();
    let names = Names::of(&pack);
    let setup = args.setup(&pack, &names)?;
    let finished = args.run.play(|deal, results| args.crew().play(&setup, deal, results))?;
    let tables = finished.tally.tables(&names, args.balance);
    Ok(args.run.report(&finished, &tables, finished.tally.json(&names)))
}
