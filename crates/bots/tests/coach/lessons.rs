use tidetable_bots::advice::{Advise, after};
use tidetable_bots::review::{Detail, DiveLesson, Lesson, Mistakes, Passage, Reviewed, Skill};
use tidetable_bots::review::{SpillLesson, Threat, closest_call, crew_work, lessons, passages};
use tidetable_bots::{Bot, Effort, deep_sea, play_out, spill};
use tidetable_rules::deep_sea::{Action, DeepSea, Heading, Position, Setup};
use tidetable_rules::record::{Header, Strength};
use tidetable_rules::spill::{Difficulty, Ending, Setup as SpillSetup, Spill};
use tidetable_rules::{Record, Seat};

use crate::{dive, game_at, recorded};

fn rated<G: Reviewed>(record: &Record<G>) -> Vec<Passage> {
    passages(record, 0, Detail::ChoicesOnly).collect()
}

/// The first seat's mistakes in a game of these bots, which must be all that its choices cost.
fn mistakes<G: Advise + Reviewed>(setup: G::Setup, bots: &mut [impl Bot<G>]) -> Mistakes<G> {
    let mut record = Record::<G>::new(Header::for_people(bots.len()), setup).unwrap();
    play_out(&mut record.start().clone(), bots, 1, |_, step| record.play(step, &mut ()).unwrap());
    let passages = rated(&record);
    let mistakes = Mistakes::of(&record, &passages, &|seat| seat == Seat::FIRST, Effort::Low);

    let costs: Vec<_> = mistakes.listed.iter().map(|it| it.passage.cost()).collect();
    let total = costs.iter().sum::<f32>() + mistakes.slight;
    assert!((total - Skill::of(&passages, Seat::FIRST).cost).abs() < 1e-5);
    assert!(costs.is_sorted_by(|one, next| one >= next) && mistakes.slight < total / 4.0);
    for mistake in &mistakes.listed {
        let question = record.replay(mistake.at, &mut ());
        assert_ne!(
            after(&question, &mistake.better).unwrap(),
            after(&question, &mistake.played).unwrap()
        );
    }
    mistakes
}

#[test]
fn a_player_with_one_vice_is_taught_that_lesson() {
    use deep_sea::Script::{Plunger, Saboteur};
    let lesson = mistakes::<DeepSea>(Setup::new(2), &mut [Saboteur, Plunger]).lesson();
    let vices = [DiveLesson::TookTooSoon, DiveLesson::TookTooMany, DiveLesson::TurnedLate];
    assert!(vices.map(Lesson::Dive).contains(&lesson.unwrap()), "{lesson:?}");

    let mut idlers = [(); 4].map(|()| spill::Script::Idle.bot());
    let lesson = mistakes::<Spill>(SpillSetup::new(Difficulty::Hard), &mut idlers).lesson();
    assert_eq!(lesson, Some(Lesson::Spill(SpillLesson::UnspentPoints)));
}

#[test]
fn a_diver_s_mistake_is_named_by_what_was_better() {
    use {Action::*, DiveLesson::*, Heading::*};
    let swim = |heading, boost| Swim { heading, boost };
    for (load, played, better, kind) in [
        (1, swim(Down, true), swim(Up, false), TurnedLate),
        (1, swim(Up, false), swim(Down, false), TurnedEarly),
        (1, swim(Up, false), swim(Up, true), MissedBoost),
        (1, swim(Up, true), swim(Up, false), WastedBoost),
        (0, Take, Pass, TookTooSoon),
        (1, Take, Pass, TookTooMany),
        (1, Pass, Take, LeftTreasure),
        (2, Pass, Drop(0), FailedToDrop),
        (2, Drop(1), Drop(0), DroppedWrongly),
    ] {
        let game = game_at(&Position { has_swum: true, ..dive(9, Down, &[(9, load), (4, 1)]) });
        assert_eq!(game.lesson(&[played], &[better]), Lesson::Dive(kind));
    }
}

#[test]
fn stored_keys_stay_as_they_are_and_sum_across_games() {
    let keys = "turned-late turned-early took-too-soon took-too-many left-treasure failed-to-drop \
        dropped-wrongly missed-boost wasted-boost wrong-pair sinking-order missed-win \
        left-spill-out left-animal unspent-points card-unused card-misused kept-wrong-card \
        too-many-extras too-few-extras ignored-goals other";
    assert!(Lesson::all().map(Lesson::key).eq(keys.split(' ')));
    let [late, pair] = [DiveLesson::TurnedLate, DiveLesson::WrongPair].map(Lesson::Dive);
    let costs = [(pair, 0.375), (late, 0.25), (Lesson::Other, 1.0), (late, 0.25)];
    assert_eq!(lessons(costs), [(late, 0.5), (pair, 0.375)]);
}

#[test]
fn the_crew_s_work_adds_up_to_the_final_board() {
    let record = recorded::<Spill>(&SpillSetup::new(Difficulty::Medium), Strength::Medium, 2);
    let (crew, end) = (crew_work(&record, &rated(&record)), record.state());
    assert_eq!(crew.iter().map(|it| it.removed).sum::<u16>(), end.removed().into());
    assert_eq!(crew.iter().map(|it| it.rescued).sum::<u16>(), end.rescued().total().into());
    assert!(crew.iter().any(|it| it.cards > 0) && crew.iter().any(|it| it.cost > 0.0));
}

#[test]
fn the_closest_call_of_a_lost_game_is_what_lost_it() {
    let setup = SpillSetup::new(Difficulty::Hard);
    let records = (0..).map(|seed| recorded::<Spill>(&setup, Strength::Medium, seed));
    for record in records.filter(|it| !it.state().ending().unwrap().is_win()).take(3) {
        let call = closest_call(&record, &rated(&record)).unwrap();
        assert_eq!(call.turn, record.state().turn());
        assert!(call.count >= call.threat.limit());
        let is_flooded = record.state().ending() == Some(Ending::SpillOuts);
        assert_eq!(call.threat == Threat::SpillOuts, is_flooded);
    }
}
