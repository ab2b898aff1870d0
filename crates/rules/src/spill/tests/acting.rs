use super::Action::{EndTurn, Extra, Move, Remove, Rescue, Return};
use super::*;

#[test]
fn a_move_is_one_or_two_sectors_either_way() {
    let mut table = Table::plain();
    let moves: Vec<_> = table.actions().filter(|action| matches!(action, Move(_))).collect();
    assert_eq!(moves, [1, 2, 22, 23].map(|to| Move(sector(to))));
    table.refuses(Move(sector(0)), Illegal::AlreadyThere);
    table.refuses(Move(sector(3)), Illegal::OutOfReach).act([Move(sector(22))]);
    let (ship, from, to) = (seat(0), sector(0), sector(22));
    assert_eq!(table.showed(Effect::Moved { seat: ship, ship, from, to, cost: 1 }).points, 3);
}

#[test]
fn returned_oil_goes_to_the_bag_and_removed_oil_for_good_outermost_first() {
    let mut table = Table::plain();
    table.soil([0, 0, 0]).act([Return(sector(0)), Remove(sector(0))]);
    table.showed(Effect::Returned { seat: seat(0), space: outer(0), cost: 1 });
    table.showed(Effect::Removed { seat: seat(0), space: middle(0), cost: 3, total: 1 });
    assert_eq!((table.bag(), table.removed, table.sea.oil(sector(0))), (62, 1, 1));
    table.refuses(Return(sector(0)), Illegal::ShortOfPoints);
}

#[test]
fn work_needs_something_in_the_ships_own_sector() {
    let mut table = Table::plain();
    table.soil([1]).refuses(Return(sector(0)), Illegal::NoOil);
    table.refuses(Rescue(sector(0).space(Depth::Inner)), Illegal::NoAnimal);
    for action in [Return(sector(1)), Remove(sector(1)), Rescue(outer(1))] {
        table.refuses(action, Illegal::OutOfReach);
    }
}

#[test]
fn a_contaminated_animal_costs_two_once_its_own_space_is_clear() {
    let mut table = Table::plain();
    table.soil([0, 0]).refuses(Rescue(middle(0)), Illegal::UnderOil);
    assert_eq!(table.act([Rescue(outer(0))]).points, 3);
    assert_eq!(table.act([Return(sector(0)), Rescue(middle(0))]).points, 0);
    assert_eq!((table.rescued.total(), table.rescued_contaminated.total()), (2, 1));
    assert_eq!(table.rescued_contaminated[Species::Dolphin], 1);
}

#[test]
fn an_extra_action_pools_a_die_at_most_twice_a_turn() {
    let mut table = Table::plain();
    table.act([Extra, Extra]).refuses(Extra, Illegal::NoExtraLeft);
    assert_eq!((table.points, table.pool, table.bag()), (6, 2, 62));
    assert_eq!(table.spill([1, 3, 5, 7, 9]).extras_left(), 2);
}

#[test]
fn an_extra_action_needs_a_die_in_the_bag() {
    let mut table = Table::plain();
    (table.mixed_oil, table.mixed_weather) = (1, 0);
    assert_eq!(table.extras_left(), 1);
    table.act([Extra]).refuses(Extra, Illegal::BagEmpty);
}

#[test]
fn unspent_points_are_lost_and_turns_go_round() {
    let mut table = Table::plain();
    table.act([EndTurn]).showed(Effect::TurnEnded { seat: seat(0), unspent: 4 });
    table.roll([0, 1, 2].map(oil)).spill([3, 4, 5]).spill([6, 7, 8]).spill([9, 10, 11]);
    assert_eq!((table.seat, table.turn, table.points), (seat(0), 5, 4));
}

#[test]
fn clean_up_takes_only_the_animals_still_under_a_die() {
    let mut table = Table::plain();
    table.soil([0, 0, 2, 2]).act([Return(sector(0)), EndTurn]);
    let species = Species::Octopus;
    table.showed(Effect::Sickened { space: middle(2), species, at_clean_up: true });
    assert!(table.sea.animal(middle(0)).unwrap().contaminated);
    assert_eq!(table.sick_bay.total(), 1);
}
