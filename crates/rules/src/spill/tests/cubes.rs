use super::Action::{Done, EndTurn, PlaceCube, Remove, Rescue, Use};
use super::*;

/// The Skimmer, which has two lines.
const SKIMMER: u8 = 2;

/// Removes a third die.
fn earn_cube(table: &mut Table) -> &mut Table {
    (table.removed, table.points) = (2, 4);
    table.soil([0]).act([Remove(sector(0))])
}

#[test]
fn every_third_removed_die_earns_a_cube_that_cannot_be_declined() {
    let mut table = Table::plain();
    assert_eq!(table.soil([0]).act([Remove(sector(0))]).phase, Phase::Act);
    earn_cube(&mut table).showed(Effect::CubeEarned { source: CubeSource::RemovedDice });
    table.refuses(EndTurn, Illegal::NotNow).refuses(Done, Illegal::NotNow);
    assert_eq!(table.act([PlaceCube { slot: 0, line: 0 }]).check(Use { slot: 0 }), Ok(0));
}

#[test]
fn a_full_set_earns_a_cube_healthy_or_not() {
    let mut table = Table::plain();
    Species::ALL[1..].iter().for_each(|&species| table.rescued[species] = 1);
    assert_eq!(table.act([Rescue(outer(0))]).cubes, 0);
    table.contaminate(middle(0)).act([Rescue(middle(0))]);
    assert_eq!(table.showed(Effect::CubeEarned { source: CubeSource::FullSet }).cubes, 1);
}

#[test]
fn the_first_cube_binds_a_card_to_its_line() {
    let mut table = Table::plain();
    earn_cube(&mut table).act([PlaceCube { slot: SKIMMER, line: 1 }]);
    table.refuses(Use { slot: SKIMMER }, Illegal::CardNotReady);
    earn_cube(&mut table).refuses(PlaceCube { slot: SKIMMER, line: 0 }, Illegal::CardBound);
    table.act([PlaceCube { slot: SKIMMER, line: 1 }]);
    earn_cube(&mut table).refuses(PlaceCube { slot: SKIMMER, line: 1 }, Illegal::CardFull);
    table.refuses(PlaceCube { slot: 0, line: 1 }, Illegal::NoSuchCard);
}

#[test]
fn a_cube_with_one_place_goes_there_and_one_with_none_is_lost() {
    let mut table = Table::plain();
    table.cards[1..].fill(None);
    let card = Card::Volunteers;
    let placed = Effect::CubePlaced { seat: seat(0), slot: 0, card, line: 0, ready: true };
    earn_cube(&mut table).showed(placed);
    earn_cube(&mut table).showed(Effect::CubeLost);
    assert_eq!((table.phase, table.cubes), (Phase::Act, 0));
}

#[test]
fn any_specialist_may_use_a_full_card_for_no_points() {
    let mut table = Table::plain();
    earn_cube(&mut table).act([PlaceCube { slot: SKIMMER, line: 0 }]).spill([1, 3, 5]);
    table.act([Use { slot: SKIMMER }, Remove(sector(1))]).roll([Outcome::Card(Card::Forecast)]);
    assert_eq!((table.seat, table.points), (seat(1), 4));
    assert_eq!(table.cards[2], Some(FaceUp::new(Card::Forecast, &table.pack)));
}

#[test]
fn the_cubes_that_a_power_earns_wait_for_the_new_card() {
    let mut table = Table::plain();
    table.cards[2] = Some(FaceUp::new(Card::Skimmer, &table.pack).with_cubes(1, 2));
    table.removed = 2;
    table.soil([1, 3]).act([Use { slot: SKIMMER }, Remove(sector(1))]);
    table
        .refuses(PlaceCube { slot: 0, line: 0 }, Illegal::NotNow)
        .refuses(EndTurn, Illegal::NotNow);
    assert_eq!(table.act([Done]).phase, Phase::TurnUp);
    table.roll([Outcome::Card(Card::Forecast)]).act([PlaceCube { slot: SKIMMER, line: 1 }]);
}

#[test]
fn cards_put_under_come_last_and_then_the_place_stays_empty() {
    let mut table = Table::plain();
    let mut order = Vec::new();
    for _ in 0..12 {
        table.cards[0] = Some(FaceUp::new(Card::Volunteers, &table.pack).with_cubes(0, 1));
        let first = table.act([Use { slot: 0 }]).draw(0);
        order.extend(first.map(|outcome| table.roll([outcome]).cards[0].unwrap().card as u8));
    }
    assert_eq!(order, [8, 9, 10, 11, 12, 13, 14, 1, 3, 5, 7]);
    assert_eq!((table.phase, table.cards[0], table.card_in_use()), (Phase::Act, None, None));
}
