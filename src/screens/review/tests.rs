//! Whole reviews as a player reads them. `--nocapture` prints them.

use tidetable_bots::Effort;
use tidetable_bots::review::{Detail, Lesson, Skill, passages};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Record, Seat};

use super::outline::Outline;
use super::own_game::{OwnGame, whole_points};
use super::{dice, luck};
use crate::play::jobs::{Improve, Job, RatedPassage};
use crate::samples::played;
use crate::table::Findings;
use crate::table::review_words::{ReviewWords, lesson_words};
use crate::ui::chart::points;

fn read<G: ReviewWords>(record: &Record<G>, detail: Detail) {
    let outline = Outline::of(record, None);
    let passages: Vec<_> = passages(record, 0, detail).collect();
    let entries = outline.entries(&passages, &passages);
    let mut lines = vec![
        outline.headline.clone(),
        outline.standings.clone(),
        outline.verdict(&entries, &[Seat::FIRST]),
    ];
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
    let choices = passages.iter().filter(|it| it.seat == Seat::FIRST);
    let mut choices: Vec<_> = choices.copied().collect();
    choices.sort_by(|one, other| other.cost().total_cmp(&one.cost()));
    let improve = |passage| {
        let job = Improve { record: record.clone(), passage: RatedPassage(passage) };
        (passage, job.run(Effort::Low))
    };
    let findings = Findings::of(record, choices.into_iter().map(improve));
    let own = OwnGame::of(record, &findings, &outline.roster);
    assert_eq!(own.cost(), points(Skill::of(&passages, Seat::FIRST).cost));
    assert!(own.slips.is_sorted_by(|one, next| one.cost >= next.cost));
    for slip in own.slips {
        lines.extend([slip.title, slip.place, slip.played.orders, slip.better.orders, slip.reason]);
    }
    for (moment, [title, cause]) in luck::strokes(record, &outline, &passages) {
        lines.extend([title, outline.swing(&moment)]);
        lines.extend((detail == Detail::Full).then_some(cause));
    }
    lines.extend(
        outline.rolls.iter().map(|(_, commonness, words)| dice::remark(words, *commonness)),
    );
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
fn a_game_in_play_has_no_winner() {
    let mut record = played::<DeepSea>(deep_sea::Setup::new(2), &[None; 2], 1);
    let winners = Outline::of(&record, None).winners;
    assert!(!winners.is_empty() && winners.iter().all(|&seat| record.state().rank(seat) == 1));
    record.truncate(record.steps().len() - 1);
    assert_eq!(Outline::of(&record, None).winners, []);
}

#[test]
fn rounded_costs_still_add_up() {
    assert_eq!(whole_points(&[0.034, 0.033, 0.032, 0.004]), [4, 3, 3, 0]);
    assert_eq!(whole_points(&[0.018, 0.017, 0.016, 0.0]), [2, 2, 1, 0]);
}

#[test]
fn every_kind_of_mistake_has_words_of_its_own() {
    let mut words: Vec<_> = Lesson::all().flat_map(lesson_words).collect();
    words.sort();
    words.dedup();
    assert_eq!(words.len(), 2 * Lesson::all().count());
}
