//! What must hold of the books that are shipped. `./x arena verify` tests their answers.

#![cfg(test)]

use std::collections::BTreeSet;

use tidetable_book::{Entry, Idea, read, shipped};
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::spill::Spill;
use tidetable_rules::{Game, Step};

fn assert_is_a_book<G: Game>(least: usize, ideas: &[Idea]) -> Vec<Entry> {
    let book = read(shipped(G::KIND)).unwrap();
    assert!(book.len() >= least, "{}", book.len());
    assert_eq!(book.iter().map(|it| &it.id).collect::<BTreeSet<_>>().len(), book.len());
    assert_eq!(book.iter().map(|it| &it.record).collect::<BTreeSet<_>>().len(), book.len());

    let chapters: Vec<_> = book.chunk_by(|one, next| one.idea == next.idea).collect();
    assert_eq!(chapters.iter().map(|chapter| chapter[0].idea).collect::<Vec<_>>(), ideas);
    for chapter in chapters {
        assert!(chapter.is_sorted_by_key(|entry| entry.grade));
        assert_ne!(chapter[0].grade, chapter[chapter.len() - 1].grade, "{:?}", chapter[0].idea);
    }

    for entry @ Entry { id, choices, .. } in &book {
        let record = entry.record::<G>().unwrap();
        for choice in choices {
            let (mut game, actions) = (record.state().clone(), choice.actions::<G>());
            assert_eq!(actions.len(), choice.steps.len(), "{id}");
            actions.into_iter().for_each(|it| game.play(Step::Action(it), &mut ()).unwrap());
        }
        let is_behind = |other: &tidetable_book::Choice| choices[0].win - other.win > 0.079;
        assert!(choices.len() > 1 && choices[1..].iter().all(is_behind), "{id}");
    }
    book
}

#[test]
fn deep_sea_has_150_puzzles_that_list_every_choice_and_no_one_answer_fits_a_chapter() {
    use Idea::*;
    let book = assert_is_a_book::<DeepSea>(150, &[Turning, Taking, Dropping, BurningAir, LastDive]);
    for entry in &book {
        let legal = entry.record::<DeepSea>().unwrap().state().actions().count();
        assert_eq!(entry.choices.len(), legal, "{}", entry.id);
    }
    for chapter in book.chunk_by(|one, next| one.idea == next.idea) {
        let share = |entry: &Entry| {
            chapter.iter().filter(|it| it.choices[0].steps == entry.choices[0].steps).count()
        };
        assert!(
            chapter.iter().all(|it| 4 * share(it) <= 3 * chapter.len()),
            "{:?}",
            chapter[0].idea
        );
    }
}

#[test]
fn the_spill_has_60_puzzles() {
    use Idea::*;
    assert_is_a_book::<Spill>(60, &[Overflow, SickBay, Extras, Cards]);
}
