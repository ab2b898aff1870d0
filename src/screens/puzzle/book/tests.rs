use tidetable_book::{Choice, Entry};
use tidetable_rules::Game;
use tidetable_rules::deep_sea::DeepSea;
use tidetable_rules::spill::{Action, Spill};

use super::Booked;
use super::judgement::{Finding, Judgement};
use crate::table::Roster;
use crate::table::coach::because;

fn shipped<G: Game>() -> impl Iterator<Item = (Entry, G)> {
    let book = tidetable_book::read(tidetable_book::shipped(G::KIND)).unwrap();
    book.into_iter().map(|entry| (entry.clone(), entry.record::<G>().unwrap().state().clone()))
}

fn assert_is_judged_and_explained<G: Booked>() {
    for (entry, game) in shipped::<G>() {
        let roster = Roster::new(&entry.record::<G>().unwrap().header().players);
        let (id, grounds) = (&entry.id, G::kept_grounds(&entry.choices).unwrap());
        let options: Vec<_> = entry.choices.iter().map(|it| it.actions::<G>()).collect();
        for (place, option) in options.iter().enumerate() {
            let judgement = Judgement::of(&game, &entry, option).unwrap();
            let finding = if place == 0 { Finding::Answer } else { Finding::Weaker };
            assert_eq!((judgement.finding, judgement.is_estimated), (finding, false), "{id}");
            assert_eq!(judgement.foil.chance, entry.choices[place.max(1)].win, "{id}");
        }
        let reason = because(&game, &grounds, &options[0], Some(&options[1]), &roster);
        assert!(!reason.is_empty() && !reason.contains(&t!("why-unclear")), "{id}: {reason}");
        let [answer, natural] = [0, 1].map(|at| game.figures(&grounds, &options[at], &roster));
        assert!(answer.iter().map(|it| &it.0).eq(natural.iter().map(|it| &it.0)), "{id}");
        assert_ne!(answer, natural, "{id}");
    }
}

#[test]
fn every_shipped_puzzle_is_judged_by_its_own_figures_and_says_why() {
    assert_is_judged_and_explained::<DeepSea>();
    assert_is_judged_and_explained::<Spill>();
}

#[test]
fn doing_nothing_solves_no_turn() {
    for (entry, game) in shipped::<Spill>() {
        let idle = Judgement::of(&game, &entry, &[Action::EndTurn]).unwrap();
        assert_eq!(idle.finding, Finding::Weaker, "{}", entry.id);
        assert!(idle.foil.chance < idle.answer.chance, "{}", entry.id);
    }
}

#[test]
fn a_turn_that_the_book_does_not_list_can_be_as_good() {
    let (entry, game) = shipped::<Spill>().next().unwrap();
    let [best, second] = entry.choices.first_chunk().unwrap().clone();
    let overlooking_it = Entry { choices: vec![second, Choice::of(&[Action::EndTurn])], ..entry };
    let judgement = Judgement::of(&game, &overlooking_it, &best.actions::<Spill>()).unwrap();
    assert_eq!((judgement.finding, judgement.is_estimated), (Finding::AsGood, true));
    assert_eq!(judgement.foil.actions, [Action::EndTurn]);
    assert!(judgement.own.unwrap().chance > judgement.answer.chance);
}
