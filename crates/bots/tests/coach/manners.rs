use tidetable_bots::advice::after;
use tidetable_bots::{Thinking, plan};
use tidetable_rules::record::{Controller, Strength};
use tidetable_rules::spill::{Action, Difficulty, Effect, Ending, Setup, Spill};
use tidetable_rules::{Game, Record, Step};

use crate::recorded;

/// The plan of the seat to play, in a crew of bots or with a person next in turn.
fn planned(record: &Record<Spill>, strength: Strength, has_person: bool) -> Vec<Action> {
    let (mut record, next) = (record.clone(), record.state().seat().after(4));
    record.edit_header(|header| {
        header.players.iter_mut().for_each(|it| it.controller = Controller::Bot(strength));
        if has_person {
            header.players[next.index()].controller = Controller::Person;
        }
    });
    plan(&record, strength, &mut Thinking::unhurried(0))
}

/// The games so far at each card that a crew of bots used.
fn before_cards(strength: Strength) -> impl Iterator<Item = Record<Spill>> {
    let records = (0..4).map(move |seed| recorded(&Setup::new(Difficulty::Medium), strength, seed));
    records.flat_map(|record: Record<Spill>| {
        let is_use = |it: &Record<Spill>, at: usize| {
            matches!(it.steps()[at], Step::Action(Action::Use { .. }))
        };
        let uses: Vec<usize> =
            (0..record.steps().len()).filter(|&at| is_use(&record, at)).collect();
        uses.into_iter().map(move |at| {
            let mut record = record.clone();
            record.truncate(at);
            record
        })
    })
}

#[test]
fn bots_leave_cards_to_a_person_but_never_a_cube_or_the_game() {
    let uses_card = |turn: &[Action]| turn.iter().any(|it| matches!(it, Action::Use { .. }));
    for strength in [Strength::Medium, Strength::Hard] {
        let (mut left, mut urgent) = (0, 0);
        for record in before_cards(strength) {
            let [alone, polite] = [false, true].map(|it| planned(&record, strength, it));
            if uses_card(&polite) || !uses_card(&alone) {
                assert_eq!(polite, alone);
                urgent += u32::from(uses_card(&polite));
                continue;
            }
            left += 1;
            let ending = after(record.state(), &polite).unwrap().ending();
            assert!(ending.is_none_or(Ending::is_win));
            let (mut game, mut effects) = (record.state().clone(), Vec::new());
            polite.iter().for_each(|&it| game.play(Step::Action(it), &mut effects).unwrap());
            assert!(ending.is_some() || !effects.contains(&Effect::CubeLost));
        }
        assert!(left > 0 && urgent > 0, "{strength:?} left {left} and used {urgent}");
    }
}
