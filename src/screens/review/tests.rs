//! Whole reviews as a player reads them. `--nocapture` prints them.

use tidetable_bots::review::{Detail, MomentKind, passages};
use tidetable_bots::{Bot, Effort, Random, play_out};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Record, Seat};

use super::story::{Outline, Told};
use super::{better, dice};
use crate::table::{TableGame, new_game};

/// A game between bots, with a person named in the first seat. `None` plays at random.
pub(crate) fn played<G: TableGame>(
    setup: G::Setup,
    seats: &[Option<Strength>],
    seed: u64,
) -> Record<G> {
    let mut controllers: Vec<_> =
        seats.iter().map(|it| Controller::Bot(it.unwrap_or(Strength::Easy))).collect();
    controllers[0] = Controller::Person;
    let header = Header { players: new_game::players(&controllers), ..Header::for_people(0) };
    let mut record = Record::<G>::new(header, setup).unwrap();
    let mut bots: Vec<Box<dyn Bot<G>>> =
        seats.iter().map(|it| it.map_or_else(|| Box::new(Random) as _, G::bot)).collect();
    play_out(&mut record.start().clone(), &mut bots, seed, |_, step| {
        record.play(step, &mut ()).unwrap()
    });
    record
}

fn read<G: Told>(record: &Record<G>, detail: Detail) {
    let game = record.pack();
    let outline = Outline::of(&game).unwrap().unwrap();
    let passages: Vec<_> = passages(record, 0, detail).collect();
    let entries = outline.entries(&passages);
    let mut lines =
        vec![outline.headline.clone(), outline.standings.clone(), outline.verdict(&entries)];
    for entry in &entries {
        let numbers: Vec<i32> = entry
            .sum
            .replace('−', "-")
            .split([' ', '%'])
            .filter_map(|word| word.parse().ok())
            .collect();
        assert_eq!(numbers[0] + numbers[2..].iter().sum::<i32>(), numbers[1], "{}", entry.sum);
        lines.push(entry.sum.clone());
    }
    for tale in outline.tales(&game, &passages) {
        let passage = tale.moment.passage;
        lines.push(format!("{:?} in {}: {}", tale.moment.kind, passage.chapter, tale.title));
        if tale.moment.kind == MomentKind::Mistake {
            let mut cut = game.clone();
            cut.steps.truncate(passage.to);
            let found = better::find(&cut, passage.from, Effort::Full);
            lines.extend(better::words(&cut, found.unwrap()).unwrap());
        } else if detail == Detail::Full {
            lines.push(tale.detail);
        }
        lines.push(outline.swing(&tale.moment));
    }
    lines.extend(outline.rolls.iter().map(|(rolls, commonness)| dice::remark(rolls, *commonness)));
    println!("{}\n", lines.join("\n"));
    for line in lines {
        assert!(!line.is_empty() && !line.contains("review-") && !line.contains('{'), "{line}");
    }
}

#[test]
fn deep_sea_reviews_are_whole_sentences_whose_numbers_add_up() {
    let seats = [Strength::Easy, Strength::Hard, Strength::Medium, Strength::Easy].map(Some);
    for seed in 0..6 {
        let mut setup = deep_sea::Setup::new(2 + seed as usize % 3);
        setup.variants.boost = seed > 3;
        let count = setup.divers;
        read(&played::<DeepSea>(setup, &seats[..count], seed), Detail::Full);
    }
}

#[test]
fn spill_reviews_are_whole_sentences_whose_numbers_add_up() {
    let (medium, hard) = (Some(Strength::Medium), Some(Strength::Hard));
    for (seed, first) in [medium, medium, None, hard, medium].into_iter().enumerate() {
        let setup = spill::Setup::new(Difficulty::ALL[seed % 3]);
        let detail = if seed == 1 { Detail::Full } else { Detail::Quick };
        read(&played::<Spill>(setup, &[first, medium, medium, hard], seed as u64), detail);
    }
}

#[test]
fn a_game_in_play_has_no_review() {
    let mut record = played::<DeepSea>(deep_sea::Setup::new(2), &[None; 2], 1);
    assert!(
        Outline::of(&record.pack())
            .unwrap()
            .unwrap()
            .winners
            .iter()
            .all(|&seat: &Seat| record.state().rank(seat) == 1)
    );
    record.truncate(record.steps().len() - 1);
    assert!(Outline::of(&record.pack()).unwrap().is_none());
}
