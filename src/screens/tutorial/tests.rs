//! Each script is played through the rules and a session, and held against its lessons.

use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::spill::{self, Spill};
use tidetable_rules::{Game, Record, Seat, Step};

use super::{Course, Task, Tutorial};
use crate::play::{Command, Control, Cue, Move, Session, Sources};

fn course<G: Tutorial>() -> Course<G> {
    G::course().expect("the rules accept every step")
}

fn session<G: Tutorial>(course: &Course<G>) -> Session<G> {
    let sources = Sources::scripted(course.record.header(), course.record.steps().into());
    Session::new(course.at_lesson(0), sources, false)
}

fn effects<G: Tutorial>() -> Vec<G::Effect> {
    let (record, mut effects) = (course::<G>().record, Vec::new());
    record.replay(record.steps().len(), &mut effects);
    effects
}

/// The table must stop for a person exactly where there is a lesson.
fn follow<G: Tutorial>() {
    let course = course::<G>();
    let mut table = session(&course);
    for (number, lesson) in course.lessons.iter().enumerate() {
        while !matches!(table.cue(), Cue::Ask(_) | Cue::Dismiss) {
            assert!(matches!(table.cue(), Cue::Watch | Cue::Draw), "before {}", lesson.text);
            table.apply(Command::Draw { at: table.steps() });
            table.apply(Command::Control(Control::Skip));
        }
        assert_eq!((table.steps(), course.due(table.steps(), number)), (lesson.at, number));
        if let Task::Press(_) = lesson.task {
            let play = match course.record.steps()[lesson.at] {
                Step::Action(action) => Move::of([action]).and_roll(),
                Step::Outcome(_) => Move::roll(),
            };
            table.apply(Command::Person { at: lesson.at, play, order: None });
        }
    }
    assert_eq!(table.game(), course.game());
    assert!(!table.can_undo());
    assert!(Record::<G>::unpack(&G::easy_game()).is_ok());
}

#[test]
fn both_scripts_can_be_followed_to_the_end() {
    follow::<DeepSea>();
    follow::<Spill>();
}

#[test]
fn a_move_off_the_script_is_not_played() {
    let mut table = session(&course::<Spill>());
    let at = table.steps();
    assert!(table.game().actions().any(|action| action == spill::Action::EndTurn));
    table.apply(Command::Person { at, play: Move::of([spill::Action::EndTurn]), order: None });
    assert_eq!((table.steps(), table.has_strayed()), (at, true));
}

#[test]
fn the_dive_goes_as_its_lessons_say() {
    use deep_sea::Effect::{DiveEnded, LastTurn, Swam};
    let (effects, seat) = (effects::<DeepSea>(), Seat::FIRST);
    let jump = Swam { seat, sum: 4, load: 1, from: 10, to: 14 };
    for told in [jump, LastTurn { seat }, DiveEnded { dive: 1, out_of_air: true }] {
        assert!(effects.contains(&told), "{told:?}");
    }
    let game = course::<DeepSea>().game().clone();
    assert_eq!(game.seats().map(|seat| game.score(seat)).collect::<Vec<_>>(), [13, 0, 0]);
}

#[test]
fn the_spill_goes_as_its_lessons_say() {
    use spill::Effect::{Rescued, SpillOut, TurnEnded};
    use spill::Species::{Pelican, Ray};
    let effects = effects::<Spill>();
    let rescued = effects.iter().filter_map(|effect| match *effect {
        Rescued { animal, .. } => Some((animal.species, animal.contaminated)),
        _ => None,
    });
    assert_eq!(rescued.collect::<Vec<_>>(), [(Pelican, false), (Ray, false), (Ray, true)]);
    assert!(effects.contains(&TurnEnded { seat: Seat::FIRST, unspent: 0 }));
    assert!(effects.iter().any(|effect| matches!(effect, SpillOut { count: 1, .. })));
}
