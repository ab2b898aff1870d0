//! How fast Deep Sea runs on one core: `./x bench`.
//!
//! Each figure is the best of many short runs, since other work on the machine only slows a run.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tidetable_bots::odds::prospects;
use tidetable_bots::{Bot, Effort, Evaluate, HasBots, Random, Thinking, plan, play_out};
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::{Game, Next, Record, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let start = DeepSea::new(&Setup::new(4))?;
    random_games(&start);
    let mut records = Vec::new();
    for seed in 0..4 {
        records.push(medium_game(seed)?);
    }
    win_chances(&records);
    questions(&records);
    decisions(&records, Effort::Full);
    decisions(&records, Effort::Low);
    Ok(())
}

fn best_time(runs: u32, mut work: impl FnMut()) -> Duration {
    let time = |_| {
        let start = Instant::now();
        work();
        start.elapsed()
    };
    (0..runs).map(time).min().unwrap_or_default()
}

fn random_games(start: &DeepSea) {
    const GAMES: u32 = 500;
    let time = best_time(200, || {
        let mut thinking = Thinking::unhurried(1);
        for _ in 0..GAMES {
            black_box(random_game(start.clone(), &mut thinking));
        }
    });
    println!("Random four-diver games: {:.0} a second", f64::from(GAMES) / time.as_secs_f64());
}

fn medium_game(seed: u64) -> Result<Record<DeepSea>, Box<dyn Error>> {
    let mut record = Record::<DeepSea>::new(Header::for_people(4), Setup::new(4))?;
    let mut bots = [Strength::Medium; 4].map(DeepSea::bot);
    let mut steps = Vec::new();
    play_out(&mut record.start().clone(), &mut bots, seed, |_, step| steps.push(step));
    steps.into_iter().try_for_each(|step| record.play(step, &mut ()))?;
    Ok(record)
}

fn win_chances(records: &[Record<DeepSea>]) {
    let positions: Vec<_> = records.iter().flat_map(Record::history).map(|(it, _)| it).collect();
    let time = best_time(10, || positions.iter().for_each(|it| _ = black_box(it.win_chances())));
    println!("Win chances of a position: {:.0?}", time / positions.len() as u32);
}

/// As the browser asks for them: a fresh bot that first watches the whole game so far.
fn decisions(records: &[Record<DeepSea>], effort: Effort) {
    let mut times = Vec::new();
    for mut record in records.iter().cloned() {
        for count in (0..record.steps().len()).rev() {
            record.truncate(count);
            if matches!(record.state().next(), Next::Choice(_)) {
                times.push(best_time(2, || {
                    let mut thinking = Thinking { effort, ..Thinking::unhurried(1) };
                    black_box(plan(&record, Strength::Hard, &mut thinking));
                }));
            }
        }
    }
    print_spread(&format!("Hard at {effort:?} effort"), times);
}

fn questions(records: &[Record<DeepSea>]) {
    let seats = [Controller::Bot(Strength::Medium); 4];
    let games = records.iter().flat_map(Record::history).map(|(it, _)| it);
    let asked = games.filter(|game| matches!(game.next(), Next::Choice(_)));
    let times = asked.map(|game| best_time(3, || _ = black_box(prospects(&game, &seats))));
    print_spread("The prospects of a question", times.collect());
}

fn print_spread(work: &str, mut times: Vec<Duration>) {
    times.sort();
    let [median, slow] = [50, 95].map(|percent| times[times.len() * percent / 100]);
    println!("{work}: median {median:.1?}, 95th percentile {slow:.1?}");
}

fn random_game(mut game: DeepSea, thinking: &mut Thinking) -> Option<DeepSea> {
    loop {
        let step = match game.next() {
            Next::Choice(_) => Step::Action(Random.choose(&game, thinking)?),
            Next::Chance => Step::Outcome(game.draw(thinking.luck.bits())?),
            Next::Over(_) => return Some(game),
        };
        game.play(step, &mut ()).ok()?;
    }
}
