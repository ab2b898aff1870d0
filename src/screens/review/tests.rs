//! Whole reviews as a player reads them. `--nocapture` prints them.

use tidetable_bots::Effort;
use tidetable_bots::review::{Detail, MomentKind, passages};
use tidetable_rules::Record;
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::Strength;
use tidetable_rules::spill::{self, Difficulty, Spill};

use super::outline::Outline;
use super::{ReviewWords, better, dice};
use crate::play::jobs::Job;
use crate::samples::played;

fn read<G: ReviewWords>(record: &Record<G>, detail: Detail) {
    let outline = Outline::of(record);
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
    for key_moment in outline.key_moments(record, &passages) {
        let passage = key_moment.moment.passage;
        lines.push(format!(
            "{:?} in {}: {}",
            key_moment.moment.kind, passage.chapter, key_moment.title
        ));
        if key_moment.moment.kind == MomentKind::Mistake {
            let job = better::job(record, &(passage.from..passage.to));
            lines.extend(better::words(&job.record, &job.clone().run(Effort::Full).unwrap()));
        } else if detail == Detail::Full {
            lines.push(key_moment.detail);
        }
        lines.push(outline.swing(&key_moment.moment));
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
    let winners = Outline::of(&record).winners;
    assert!(!winners.is_empty() && winners.iter().all(|&seat| record.state().rank(seat) == 1));
    record.truncate(record.steps().len() - 1);
    assert_eq!(Outline::of(&record).winners, []);
}
