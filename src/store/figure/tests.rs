use super::file::Problem;
use super::*;
use crate::app::GAMES;
use crate::samples::{deep_sea, first_steps, mutated};
use crate::store::address::{Address, Route};
use crate::store::export::{self, Text};

const AWKWARD: &str = "<b>50% & \"more\"?</b> a+b=c #1\n引き返す 🐙.";

fn annotated() -> Figure {
    let mut figure = Figure::new(Kind::Annotated, &deep_sea(1));
    figure.commentary.title = "Zoë’s dive".into();
    figure.change_note(12, |note| {
        (note.question, note.right) = ("Back?".into(), Some(2));
        note.answers = vec!["No".into(), "Yes".into()];
    });
    figure.change_note(5, |note| (note.comment, note.marks) = (AWKWARD.into(), vec!["3-0".into()]));
    figure
}

fn follow(fragment: &str) -> Result<Figure, Flaw> {
    match Address::parse(fragment, &GAMES).unwrap().route {
        Route::Figure(Source::Diagram(game, note)) => Figure::of_diagram(&game, &note),
        Route::Figure(Source::Annotated(game, packed)) => Figure::of_annotated(&game, &packed),
        other => panic!("{other:?}"),
    }
}

fn import(bytes: impl AsRef<[u8]>) -> Result<Figure, Problem> {
    let bytes = bytes.as_ref();
    file::read(&Text::new(bytes.to_vec(), String::from_utf8_lossy(bytes).into())?, &GAMES)
}

#[test]
fn a_diagram_comes_back_from_its_link_letter_for_letter() {
    let mut figure = Figure::new(Kind::Diagram, &first_steps(&deep_sea(1), 9));
    assert_eq!(follow(&figure.fragment()).unwrap(), figure);
    figure.change_note(9, |note| {
        (note.comment, note.marks) = (AWKWARD.into(), vec!["4".into(), "7-0".into()]);
    });
    assert!(figure.fragment().contains("/?marks=4,7-0&caption="));
    assert_eq!(follow(&(figure.fragment() + ".")).unwrap(), figure);
}

#[test]
fn an_annotated_game_survives_a_chat_app_and_says_when_it_is_cut_short() {
    let (figure, link) = (annotated(), annotated().fragment());
    let (start, end) = link.split_at(link.len() - 30);
    assert_eq!(follow(&format!("{start}\n> {end}?utm_source=chat).")).unwrap(), figure);
    for cut in 2..60 {
        assert_eq!(follow(&link[..link.len() - cut]), Err(Flaw::Garbled), "{cut}");
    }
}

#[test]
fn a_link_gives_away_nothing_outside_its_range() {
    let mut figure = annotated();
    (figure.commentary.from, figure.commentary.to) = (3, Some(10));
    let read = follow(&figure.fragment()).unwrap();
    assert_eq!((read.first(), read.game.steps.len()), (3, 10));
    assert_eq!(read.commentary.notes, [figure.note(5)]);
    assert_eq!(import(file::write(&figure)).unwrap(), figure);
}

#[test]
fn a_note_that_is_emptied_is_gone() {
    let mut figure = annotated();
    figure.change_note(7, |note| note.toggle("N3".into()));
    assert_eq!(figure.notes().map(|note| note.step).collect::<Vec<_>>(), [5, 7, 12]);
    figure.change_note(7, |note| note.toggle("n3".into()));
    assert_eq!(figure, annotated());
}

#[test]
fn a_file_in_a_code_fence_is_the_same_and_two_in_one_are_refused() {
    let text = file::write(&annotated());
    assert_eq!(import(format!("```json\n{text}```\nSent from my phone")), Ok(annotated()));
    let second = export::Problem::NotJson(text.lines().count());
    assert_eq!(import(text.repeat(2)), Err(Problem::Text(second)));
}

#[test]
fn a_faulty_file_is_refused_with_its_cause() {
    let text = file::write(&annotated());
    let long = format!("\"{}\"", "語".repeat(141));
    let cases = [
        ("tidetable-figure", "tidetable-games", Problem::NotAFigure),
        ("\"version\": 1", "\"version\": 2", Problem::Text(export::Problem::Newer)),
        ("\"from\": 0", "\"from\": -1", Problem::Text(export::Problem::WrongValue(8))),
        ("\"step\": 12", "\"step\": 9000", Problem::Flaw(Flaw::NoSuchStep(9000))),
        ("\"step\": 12", "\"step\": 5", Problem::Flaw(Flaw::TwoNotes(5))),
        ("\"right\": 2", "\"right\": 3", Problem::Flaw(Flaw::NoSuchAnswer(12))),
        ("0,\n    \"to\": null", "9,\"to\": 8", Problem::Flaw(Flaw::Backwards)),
        ("\"Back?\"", &long, Problem::Flaw(Flaw::Over(Limit::Question))),
    ];
    for (part, with, problem) in cases {
        assert_eq!(import(text.replace(part, with)), Err(problem), "{with}");
    }
    assert_eq!(import(&text[..text.len() / 2]), Err(Problem::Text(export::Problem::CutShort)));
    for figure in (0..300).flat_map(|seed| import(mutated(text.as_bytes(), seed))) {
        assert!(figure.first() <= figure.last() && figure.last() <= figure.game.steps.len());
    }
}

#[test]
fn the_fullest_figure_fits_a_link_and_a_file() {
    let mut figure = Figure::new(Kind::Annotated, &crate::samples::deep_sea(1));
    let full = |limit: Limit| "語".repeat(limit.most());
    figure.change_note(0, |note| {
        (note.comment, note.question) = (full(Limit::Comment), full(Limit::Question));
        note.answers = vec![full(Limit::Answer); Limit::Answers.most()];
        note.marks = vec!["32-31".into(); Limit::Marks.most()];
    });
    assert_eq!(follow(&figure.fragment()).unwrap(), figure);
    let escaped = file::write(&figure).replace('語', "\\u8a9e");
    assert!(2 * escaped.len() * Limit::Notes.most() < file::MOST_BYTES);
}
