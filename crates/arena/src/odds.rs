//! The `odds` command: whether divers get home as often as the coach says.

use std::ops::Range;

use serde_json::json;
use tidetable_bots::odds::prospect;
use tidetable_bots::{Luck, Thinking, play_out};
use tidetable_rules::deep_sea::{DeepSea, Effect, Phase};
use tidetable_rules::record::Controller;
use tidetable_rules::{Game, Next, Seat, Step};

use crate::deep_sea::Args;
use crate::mean::Mean;
use crate::run::{Deal, Failure, Tally};
use crate::table::table;

/// Few choices have these chances, so the dive is played on from each of them several times more.
const RARE: Range<f32> = 0.1..0.6;
const REPLAYS: u32 = 12;

/// By the tenth that the chance shown is in.
#[derive(Default)]
struct Results {
    shown: [Mean; 10],
    happened: [Mean; 10],
}

impl Tally for Results {
    fn merge(&mut self, other: Self) {
        self.shown.merge(other.shown);
        self.happened.merge(other.happened);
    }
}

/// Each step, with the state that it was played in.
type History = [(DeepSea, Step<DeepSea>)];

/// The first seat is taken for a person's, and the figure on each choice that it makes is tested.
fn play(args: &Args, deal: Deal, results: &mut Results) -> Result<(), Failure> {
    let mut seats: Vec<_> = args.seats.iter().map(|player| player.controller()).collect();
    seats[0] = Controller::Person;
    let mut history = Vec::new();
    let watch = |game: &DeepSea, step| history.push((game.clone(), step));
    play_out(&mut args.start(deal)?, &mut args.bots(), deal.seed, watch)
        .ok_or_else(|| deal.stuck())?;
    let mut seeds = Luck::new(!deal.seed);
    for (at, (game, step)) in history.iter().enumerate() {
        let Some(chance) = shown(game, *step, &seats) else { continue };
        let mut happened = Mean::default();
        happened.add(history[at..].iter().find_map(|(game, step)| fate(game, *step)) == Some(true));
        for _ in 0..if RARE.contains(&chance) { REPLAYS } else { 0 } {
            happened.add(replay(args, &history[..=at], seeds.seed()).ok_or_else(|| deal.stuck())?);
        }
        let tenth = ((chance * 10.0) as usize).min(9);
        results.shown[tenth].add(chance);
        results.happened[tenth].add(happened.value());
    }
    Ok(())
}

fn shown(game: &DeepSea, step: Step<DeepSea>, seats: &[Controller]) -> Option<f32> {
    let (Seat::FIRST, Step::Action(action)) = (game.seat(), step) else { return None };
    let is_on_show = game.phase() == Phase::Search || game.diver(Seat::FIRST).load() > 0;
    Some(is_on_show.then(|| prospect(game, seats, Some(action)))??.home[0])
}

/// Whether the first seat gets home, if this step settles that.
fn fate(game: &DeepSea, step: Step<DeepSea>) -> Option<bool> {
    let mut effects = Vec::new();
    game.clone().play(step, &mut effects).ok()?;
    effects.iter().find_map(|effect| match effect {
        Effect::Boarded { seat: Seat::FIRST } => Some(true),
        Effect::DiveEnded { .. } => Some(false),
        _ => None,
    })
}

/// Whether the first seat gets home when the same bots play on from here with other dice.
fn replay(args: &Args, history: &History, seed: u64) -> Option<bool> {
    let (mut bots, mut dice) = (args.bots(), Luck::new(seed));
    let mut thinking = Thinking::unhurried(dice.seed());
    let (last, earlier) = history.split_last()?;
    for (game, step) in earlier {
        bots.iter_mut().for_each(|bot| bot.observe(game, *step));
    }
    let (mut game, mut step) = last.clone();
    loop {
        if let Some(is_home) = fate(&game, step) {
            return Some(is_home);
        }
        bots.iter_mut().for_each(|bot| bot.observe(&game, step));
        game.play(step, &mut ()).ok()?;
        step = match game.next() {
            Next::Choice(seat) => Step::Action(bots[seat.index()].choose(&game, &mut thinking)?),
            _ => Step::Outcome(game.draw(dice.bits())?),
        };
    }
}

pub(crate) fn report(args: &Args) -> Result<String, Failure> {
    args.check()?;
    let finished = args.run.play(|deal, results| play(args, deal, results))?;
    let Results { shown, happened } = &finished.tally;
    let tenths = (0..).step_by(10).zip(shown.iter().zip(happened));
    let tenths = tenths.filter(|(_, (shown, _))| shown.count() > 0);
    let gaps = tenths.clone().map(|(_, (shown, happened))| shown.value() - happened.value());
    let widest = gaps.map(f64::abs).fold(0.0, f64::max);

    let rows = tenths.clone().map(|(from, (shown, happened)): (u8, _)| {
        let tenth = format!("{from} to {}%", from + 10);
        [tenth, shown.count().to_string(), shown.as_percent(), happened.as_percent()]
    });
    let tables = format!(
        "{}The widest gap is {:.1} points. The choices of one dive share its result.",
        table(["Tenth", "Choices", "Shown", "Got home"], rows),
        100.0 * widest
    );
    let rows = tenths.map(|(from, (shown, happened))| {
        let (from, count) = (f64::from(from) / 100.0, shown.count());
        json!({"from": from, "count": count, "shown": shown.value(), "happened": happened.value()})
    });
    let fields = json!({"rows": rows.collect::<Vec<_>>(), "widest_gap": widest});
    Ok(args.run.report(&finished, &tables, fields))
}
