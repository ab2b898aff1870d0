//! How long The Spill's bots think on one core: `./x bench`.

use std::error::Error;
use std::hint::black_box;
use std::time::Instant;

use tidetable_bots::{Effort, Evaluate, HasBots, Thinking, play_out};
use tidetable_rules::Game;
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{Difficulty, Phase, Setup, Specialist, Spill, TEAM};

fn main() -> Result<(), Box<dyn Error>> {
    let (mut turns, mut spills) = (Vec::<Spill>::new(), Vec::new());
    for seed in 0..16 {
        let mut setup = Setup::new(Difficulty::Medium);
        setup.specialists = [0, 1, 3, 6].map(|seat| Specialist::ALL[(seed + seat) % 8]);
        let mut bots = [(); TEAM].map(|()| Spill::bot(Strength::Medium));
        let mut turn = 0;
        play_out(&mut Spill::new(&setup)?, &mut bots, seed as u64, |game, _| match game.phase() {
            Phase::Spill => spills.push(game.clone()),
            Phase::Act if game.turn() > turn => {
                turn = game.turn();
                turns.push(game.clone());
            }
            _ => {}
        });
    }
    for (name, strength, effort) in [
        ("medium plans a turn", Strength::Medium, Effort::Full),
        ("hard plans a turn", Strength::Hard, Effort::Full),
        ("hard plans a turn at low effort", Strength::Hard, Effort::Low),
    ] {
        let mut thinking = Thinking { effort, ..Thinking::unhurried(0) };
        report(name, &turns, |game| Spill::bot(strength).choose(game, &mut thinking));
    }
    report("a turn under way is rated", &turns, Spill::win_chances);
    report("a spill under way is rated", &spills, Spill::win_chances);
    Ok(())
}

/// Each state's time is the best of three, since other work on the machine only slows a run.
fn report<T>(name: &str, games: &[Spill], mut work: impl FnMut(&Spill) -> T) {
    let mut time = |game| {
        let start = Instant::now();
        black_box(work(game));
        start.elapsed()
    };
    let mut times: Vec<_> = games.iter().map(|it| time(it).min(time(it)).min(time(it))).collect();
    times.sort();
    let [median, high] = [50, 95].map(|percentile| times[times.len() * percentile / 100]);
    println!("The Spill, {name}: {median:.1?} (median), {high:.1?} (95th percentile)");
}
