//! What the table says and how long it takes, held against seeded games between bots.

use std::sync::LazyLock;

use tidetable_rules::record::Packed;
use tidetable_rules::spill::{Action, Difficulty, Effect, Ending, Phase, Setup, Spill, Weather};
use tidetable_rules::{Record, Seat, Step};

use super::{crew, recap, result};
use crate::play::{Beat, Playable};
use crate::samples;
use crate::table::Roster;
use crate::table::coach::CoachWords;

static GAMES: LazyLock<Vec<Packed>> = LazyLock::new(|| {
    let game =
        |seed: usize| samples::by_bots::<Spill>(Setup::new(Difficulty::ALL[seed % 3]), seed as u64);
    (0..12).map(game).collect()
});

fn records(games: &[Packed]) -> impl Iterator<Item = Record<Spill>> {
    games.iter().map(|game| Record::unpack(game).unwrap())
}

fn effects(record: &Record<Spill>) -> Vec<Effect> {
    let mut effects = Vec::new();
    record.replay(record.steps().len(), &mut effects);
    effects
}

#[test]
fn a_person_waits_under_twelve_seconds_between_turns() {
    let mut waits = Vec::new();
    for record in records(&GAMES) {
        let (mut scene, mut wait) = (record.start().scene(), None);
        for effect in effects(&record) {
            let (Beat::Done(millis) | Beat::Partway(millis)) = Spill::show(&mut scene, effect);
            wait = wait.map(|wait| wait + millis);
            match effect {
                Effect::TurnEnded { seat: Seat::FIRST, .. } => wait = Some(0),
                Effect::ActBegan { seat: Seat::FIRST, .. } => waits.extend(wait.take()),
                _ => {}
            }
        }
    }
    let (mean, longest) = (waits.iter().sum::<u32>() / waits.len() as u32, waits.iter().max());
    println!("{} waits: mean {mean} ms, longest {longest:?}", waits.len());
    // The rest of the twelve is the bots' time to think.
    assert!(mean < 9_000 && longest < Some(&12_000), "mean {mean}, longest {longest:?}");
}

#[test]
fn a_recap_accounts_for_the_dice_the_sick_and_the_work_of_a_round() {
    let is_second_turn = |it: &Effect| matches!(it, Effect::TurnBegan { turn: 6, .. });
    for record in records(&GAMES) {
        let (all, roster) = (effects(&record), Roster::new(&record.header().players));
        let Some(end) = all.iter().position(is_second_turn) else { continue };
        // The fifth turn is the person's second, and has not yet ended.
        let end = all[..end].iter().rposition(|it| matches!(it, Effect::TurnEnded { .. })).unwrap();
        let missed = recap::missed(&all[..end], &|seat| seat == Seat::FIRST);
        let spills = missed.iter().filter_map(|effect| match effect {
            Effect::SpillBegan { forecast, .. } => Some(forecast.dice()),
            _ => None,
        });
        assert_eq!(spills.clone().count(), 4);
        let told: String =
            recap::events(record.state(), missed).into_iter().map(|(_, text)| text).collect();
        assert!(told.contains(&format!("{} dice fell", spills.sum::<u8>())), "{told}");
        let has_sick = missed.iter().any(|it| matches!(it, Effect::Sickened { .. }));
        assert_eq!(told.contains("Sick bay"), has_sick, "{told}");
        assert_eq!(recap::work(record.state().pack(), missed, &roster, Seat::FIRST), None);
        assert!(
            roster
                .seats()
                .any(|seat| recap::work(record.state().pack(), missed, &roster, seat).is_some())
        );
    }
}

#[test]
fn a_current_promises_a_die_only_when_one_will_fall() {
    let mut said = [0, 0];
    for record in records(&(0..200).map(samples::spill).collect::<Vec<_>>()) {
        let is_under =
            |it: &Spill| it.phase() == Phase::Act && it.active().sky.has(Weather::Current);
        for game in record.history().map(|(game, _)| game).filter(is_under) {
            let next = game.next_spill();
            let promises =
                crew::weather_on(&game, game.seat(), Weather::Current).contains("1 more");
            assert_eq!(
                promises,
                next.current && game.stem() <= next.track && next.drawn > next.track - game.stem()
            );
            said[usize::from(promises)] += 1;
        }
    }
    assert!(said[0] > 0 && said[1] > 0, "{said:?}");
}

#[test]
fn the_prompt_names_every_weather() {
    let games: Vec<_> = (0..200).map(samples::spill).collect();
    let has_two = |(game, _): &(Spill, _)| {
        let sky = game.active().sky;
        sky.has(Weather::Fog) && sky.has(Weather::Squall)
    };
    let (game, _) = records(&games).find_map(|record| record.history().find(has_two)).unwrap();
    let told: String = crew::weather_now(&game).collect();
    assert!(told.contains("Fog") && told.contains("Squall"), "{told}");
}

#[test]
fn a_loss_is_told_with_the_figures_that_caused_it() {
    let mut told = String::new();
    for record in records(&(0..60).map(samples::spill).collect::<Vec<_>>()) {
        let (game, ending) = (record.state(), record.state().ending().unwrap());
        let cause = result::cause(game, ending).unwrap();
        let figure = match ending {
            Ending::SpillOuts => game.sea().spill_outs().len(),
            _ if game.sick_bay().most() >= 3 => game.sick_bay().most(),
            _ => 6,
        };
        assert!(cause.contains(&format!("{figure} ")), "{cause}");
        told += &cause;
    }
    assert!(told.contains("of one species") && told.contains("spill-outs"), "{told}");
}

#[test]
fn a_hint_stands_only_while_it_is_followed() {
    let record = records(&GAMES).next().unwrap();
    let is_acting = |(game, _): &(Spill, Step<Spill>)| game.phase() == Phase::Act;
    let (game, _) = record.history().find(is_acting).unwrap();
    let sail = |by| Action::Move(game.active().ship.offset(by));
    let advised = [sail(1), sail(3), Action::Extra, Action::EndTurn];
    for played in [&[][..], &[sail(1)], &[sail(2), sail(3)], &[Action::Extra, sail(1)]] {
        assert!(game.keeps_to(&advised, played), "{played:?}");
    }
    for played in [&[sail(-1)][..], &[sail(2), sail(4)], &[Action::Extra, Action::Extra]] {
        assert!(!game.keeps_to(&advised, played), "{played:?}");
    }
}
