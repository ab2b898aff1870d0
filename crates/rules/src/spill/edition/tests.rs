//! A retuned edition that only the tests have, beside the released one.

use std::fmt::Write;

use super::*;
use crate::record::{Packed, Unreadable};
use crate::spill::{Effect, Ending, Goal, Mission, Picture, Specialist, Spill, WinCard};
use crate::{Record, golden};

/// The boom catches one die more, and First Response asks for one more to be removed.
pub(super) fn retuned() -> Content {
    let mut content = first::content();
    content.cards[Card::ContainmentBoom as usize].offers = vec![offer(1, PowerKind::Boom, 4)];
    content.win_cards[WinCard::FirstResponse as usize].goals[0] = Goal::Removed(10);
    content
}
const RETUNED_EDITION: u8 = EDITIONS.len() as u8;

/// A released game that laid a boom and won First Response, and the same steps after the retuning.
fn in_both_editions() -> [Record<Spill>; 2] {
    let released = golden::games::<Spill>().remove(0);
    let retuned = Packed { edition: RETUNED_EDITION, ..released.pack() };
    [released, Record::unpack(&retuned).unwrap()]
}

fn effects(record: &Record<Spill>) -> Vec<Effect> {
    let mut effects = Vec::new();
    record.replay(record.steps().len(), &mut effects);
    effects
}

#[test]
fn a_records_edition_picks_what_a_resource_card_does() {
    let catches = in_both_editions().map(|record| {
        effects(&record).into_iter().find_map(|effect| match effect {
            Effect::BoomLaid { catches, .. } => Some(catches),
            _ => None,
        })
    });
    assert_eq!(catches, [Some(3), Some(4)]);
}

#[test]
fn a_records_edition_picks_what_a_win_card_asks() {
    let results = in_both_editions().map(|record| {
        (record.state().goals().next().map(|first| first.goal), record.state().ending())
    });
    let expected = [(Some(Goal::Removed(9)), Some(Ending::Goals)), (Some(Goal::Removed(10)), None)];
    assert_eq!(results, expected);
}

#[test]
fn a_picture_shows_the_cards_of_its_edition() {
    for record in in_both_editions() {
        let mut picture = Picture::of(record.start());
        effects(&record).into_iter().for_each(|effect| picture.follow(effect));
        assert_eq!(picture.cards(), record.state().cards());
    }
}

#[test]
fn a_record_keeps_its_edition_and_a_new_game_has_the_current_one() {
    let [_, mut record] = in_both_editions();
    assert_eq!(Record::unpack(&record.pack().to_string().parse().unwrap()), Ok(record.clone()));

    record.truncate(0);
    let (header, setup) = (record.header().clone(), record.setup().clone());
    let new = Record::<Spill>::new(header.clone(), setup.clone()).unwrap();
    assert_eq!((new.pack().edition, new.state().edition()), (2, Edition::CURRENT));
    assert_eq!(Record::in_edition(RETUNED_EDITION, header, setup), Ok(record));
}

#[test]
fn an_unknown_edition_is_named_even_if_its_setup_cannot_be_read() {
    let [released, _] = in_both_editions();
    for edition in [0, RETUNED_EDITION + 1, u8::MAX] {
        let packed = Packed { edition, setup: vec![], ..released.pack() };
        assert_eq!(Record::<Spill>::unpack(&packed), Err(Unreadable::Edition(edition)));
    }
}

#[test]
fn every_edition_is_a_sound_pack_with_our_cards_in_their_places() {
    for content in CONTENTS.iter() {
        assert_eq!(content.flaws(), []);
        assert!(content.cards.iter().map(|it| it.label.ours).eq(Card::ALL.map(Some)));
        assert!(content.specialists.iter().map(|it| it.label.ours).eq(Specialist::ALL.map(Some)));
        let win_cards = content.win_cards.iter().map(|it| (it.label.ours, it.goals.len()));
        assert!(win_cards.eq(WinCard::ALL.map(|card| (Some(card), 3))));
    }
}

fn printed(edition: u8) -> String {
    let pack = Edition::new(edition).unwrap().pack();
    let mut text = format!("{:?}\n", pack.difficulties[0].track);
    for card in Card::ALL {
        let line = |offer: &Offer| (offer.cubes, offer.power.kind, offer.power.amount);
        let lines: Vec<_> = pack.card(card).offers.iter().map(line).collect();
        writeln!(text, "{} {lines:?}", card.key()).unwrap();
    }
    for (card, Mission { level, goals, .. }) in WinCard::ALL.iter().zip(&pack.win_cards) {
        writeln!(text, "{} {level} {goals:?}", card.key()).unwrap();
    }
    for specialist in Specialist::ALL {
        writeln!(text, "{} {:?}", specialist.key(), pack.specialist(specialist).ability).unwrap();
    }
    text
}

#[test]
fn the_first_edition_never_changes() {
    assert_eq!(printed(1), include_str!("../../../tests/spill/golden/edition-1.txt"));
}

#[test]
fn the_second_edition_never_changes() {
    let mut text = printed(2);
    for level in &Edition::new(2).unwrap().pack().difficulties {
        writeln!(text, "{} {:?} {}", level.win_level, level.track, level.start).unwrap();
    }
    assert_eq!(text, include_str!("../../../tests/spill/golden/edition-2.txt"));
}
