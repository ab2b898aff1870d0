use super::Action::{Dispatch, EndTurn, Extra, Move, Remove, Rescue, Return, Stem};
use super::Specialist::{Dispatcher, Meteorologist, RiskEngineer, Technician};
use super::*;

#[test]
fn the_vet_rescues_a_contaminated_animal_for_one() {
    assert_eq!(Table::led_by(Vet).contaminate(outer(0)).act([Rescue(outer(0))]).points, 3);
}

#[test]
fn hazmat_removes_oil_for_two() {
    assert_eq!(Table::led_by(Hazmat).soil([0]).act([Remove(sector(0))]).points, 2);
}

#[test]
fn the_captain_moves_four_sectors() {
    let mut table = Table::led_by(Captain);
    table.refuses(Move(sector(5)), Illegal::OutOfReach);
    assert_eq!(table.act([Move(sector(20))]).points, 3);
}

#[test]
fn the_meteorologist_gets_no_weather_but_fair_wind() {
    let mut table = Table::led_by(Meteorologist);
    let faces = [Weather::Squall, Weather::FairWind, Weather::Current];
    table.act([EndTurn]).roll(faces.map(Outcome::Weather));
    assert!(table.team[0].sky.iter().eq([Weather::FairWind]));
}

#[test]
fn the_meteorologist_stems_a_die_once_a_turn_for_a_point() {
    let mut table = Table::led_by(Meteorologist);
    assert_eq!(table.act([Stem]).refuses(Stem, Illegal::AbilityUsed).points, 3);
    table.spill([1, 3]).refuses(Stem, Illegal::NoAbility);
    assert_eq!(table.spill([5, 7, 9]).spill([11, 13, 15]).spill([17, 19, 21]).check(Stem), Ok(1));
}

#[test]
fn the_risk_engineers_second_extra_action_pools_nothing() {
    let mut table = Table::led_by(RiskEngineer);
    table.act([Extra, Extra]).showed(Effect::ExtraTaken { seat: seat(0), pooled: false });
    assert_eq!((table.points, table.pool), (6, 1));
}

#[test]
fn the_risk_engineer_still_needs_a_die_in_the_bag() {
    let mut table = Table::led_by(RiskEngineer);
    (table.mixed_oil, table.mixed_weather) = (1, 0);
    table.act([Extra]).refuses(Extra, Illegal::BagEmpty);
}

#[test]
fn the_biologist_rescues_from_next_door() {
    let mut table = Table::led_by(Biologist);
    table.soil([1]).refuses(Return(sector(1)), Illegal::OutOfReach);
    table.refuses(Rescue(outer(2)), Illegal::OutOfReach);
    assert_eq!(table.act([Rescue(outer(1)), Rescue(outer(23))]).points, 2);
}

#[test]
fn the_technician_returns_oil_from_two_sectors_away() {
    let mut table = Table::led_by(Technician);
    table.soil([1, 3, 22]).refuses(Return(sector(3)), Illegal::OutOfReach);
    table.refuses(Remove(sector(1)), Illegal::OutOfReach);
    assert_eq!(table.act([Return(sector(1)), Return(sector(22))]).points, 2);
}

#[test]
fn the_dispatcher_moves_any_ship_once_for_nothing_in_any_weather() {
    let mut table = Table::led_by(Dispatcher);
    table.under(Weather::RoughSeas).refuses(Dispatch { ship: seat(2), by: 3 }, Illegal::OutOfReach);
    table.refuses(Dispatch { ship: seat(4), by: 1 }, Illegal::NoSuchShip);
    let dispatch = table.dispatch_to(seat(2), sector(10)).unwrap();
    table.act([dispatch]).refuses(Dispatch { ship: seat(0), by: 1 }, Illegal::AbilityUsed);
    assert_eq!((table.member(seat(2)).ship, table.points), (sector(10), 4));
    Table::plain().refuses(dispatch, Illegal::NoAbility);
}
