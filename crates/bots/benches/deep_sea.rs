//! How fast Deep Sea runs on one core: `./x bench`.
//!
//! Each figure is the best of many short runs, since other work on the machine only slows a run.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use tidetable_bots::{Bot, Random, Thinking};
use tidetable_rules::deep_sea::{DeepSea, Setup};
use tidetable_rules::{Game, Next, Step};

fn main() -> Result<(), Box<dyn Error>> {
    let start = DeepSea::new(&Setup::new(4))?;
    random_games(&start);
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
