use tidetable_book::{Entry, Grade, Idea};

use super::marks::Marks;
use super::{Book, Mark, mistakes};

fn entry(id: &str, idea: Idea) -> Entry {
    let (id, record) = (id.to_owned(), String::new());
    Entry { id, idea, grade: Grade::Easy, record, playouts: 0, choices: Vec::new() }
}

/// Two chapters: `a`, `b` and `c`, and then `x` and `y`.
fn next_after(id: &str, marks: &str) -> Option<String> {
    let first = ["a", "b", "c"].map(|id| entry(id, Idea::Turning));
    let entries = first.into_iter().chain(["x", "y"].map(|id| entry(id, Idea::Taking))).collect();
    Book { entries, marks: Marks::read(marks) }.next_after(id).map(|entry| entry.id.clone())
}

#[test]
fn a_chapter_is_finished_before_the_next_and_what_was_missed_comes_back_last() {
    let cases = [
        ("b", "", Some("c")),
        ("c", "a=missed", Some("b")),
        ("c", "a=missed b=solved", Some("a")),
        ("c", "a=mended b=solved c=missed", Some("x")),
        ("y", "a=solved b=missed c=solved x=solved", Some("b")),
        ("y", "a=solved b=mended c=solved x=solved", None),
        ("z", "", None),
    ];
    for (id, marks, next) in cases {
        assert_eq!(next_after(id, marks).as_deref(), next, "after {id}, with {marks}");
    }
}

#[test]
fn the_first_try_is_remembered_and_a_solved_puzzle_stays_solved() {
    let mut marks = Marks::read("junk d=unheard-of");
    for (id, tries) in [("a", [true, false]), ("b", [false, false]), ("c", [false, true])] {
        tries.into_iter().for_each(|is_right| marks.note(id, is_right));
    }
    assert_eq!(marks.to_string(), "a=solved b=missed c=mended");
    assert_eq!(Marks::read(&marks.to_string()).of("c"), Some(Mark::Mended));
}

#[test]
fn a_mistake_is_kept_once_and_the_oldest_makes_room() {
    let own = |number: usize| entry(&number.to_string(), Idea::Mistakes);
    let mut kept: Vec<_> = (0..mistakes::MOST).map(own).collect();
    let rated_anew = Entry { playouts: 1, ..own(5) };
    let dropped = mistakes::add(&mut kept, &[own(99), rated_anew]);
    assert_eq!(kept[..3], [own(99), own(5), own(0)]);
    assert_eq!((kept.len(), dropped), (mistakes::MOST, vec![own(mistakes::MOST - 1)]));
}
