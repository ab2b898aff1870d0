//! The `odds` command: whether divers get home as often as the coach says.

use serde_json::json;
use tidetable_bots::odds::prospect;
use tidetable_bots::play_out;
use tidetable_rules::deep_sea::{DeepSea, Effect, Phase};
use tidetable_rules::record::Controller;
use tidetable_rules::{Game, Seat, Step};

use crate::deep_sea::Args;
use crate::mean::Mean;
use crate::run::{Deal, Failure, Tally};
use crate::table::table;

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

/// The first seat is taken for a person's, and the figure on each choice that it makes is tested.
fn play(args: &Args, deal: Deal, results: &mut Results) -> Result<(), Failure> {
    let mut seats: Vec<_> = args.seats.iter().map(|player| player.controller()).collect();
    seats[0] = Controller::Person;
    let (mut shown, mut is_home) = (Vec::new(), false);
    let watch = |game: &DeepSea, step: Step<DeepSea>| {
        if let (Seat::FIRST, Step::Action(action)) = (game.seat(), step)
            && (game.phase() == Phase::Search || game.diver(Seat::FIRST).load() > 0)
        {
            shown.extend(prospect(game, &seats, Some(action)).map(|it| it.home[0]));
        }
        let mut effects = Vec::new();
        _ = game.clone().play(step, &mut effects);
        is_home |= effects.contains(&Effect::Boarded { seat: Seat::FIRST });
        if effects.iter().any(|effect| matches!(effect, Effect::DiveEnded { .. })) {
            for chance in shown.drain(..) {
                let tenth = ((chance * 10.0) as usize).min(9);
                results.shown[tenth].add(chance);
                results.happened[tenth].add(is_home);
            }
            is_home = false;
        }
    };
    play_out(&mut args.start(deal)?, &mut args.bots(), deal.seed, watch)
        .ok_or_else(|| deal.stuck())?;
    Ok(())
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
