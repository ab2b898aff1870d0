use super::Action::{EndTurn, Extra, Move, Rescue};
use super::*;

/// The second turn, after a spill of these three dice.
fn after(dice: [Outcome; 3]) -> Table {
    let mut table = Table::of([Vet, Hazmat, Captain, Biologist]);
    table.act([EndTurn]).roll(dice);
    table
}

fn struck_by(weather: Weather) -> Table {
    after([Outcome::Weather(weather), oil(1), oil(3)])
}

#[test]
fn a_weather_die_counts_as_drawn_hits_everyone_and_leaves_the_game() {
    let table = struck_by(Weather::Fog);
    assert_eq!((table.phase, table.bag(), table.weather_spent()), (Phase::Act, 61, 1));
    assert!(table.team.iter().all(|member| member.sky.has(Weather::Fog)));
}

#[test]
fn weather_ends_for_each_specialist_at_their_own_clean_up() {
    let mut table = struck_by(Weather::Fog);
    let sky = table.active().sky;
    table.act([EndTurn]).showed(Effect::WeatherEnded { seat: seat(1), sky });
    assert_eq!(table.team.map(|member| member.sky), [sky, Sky::CLEAR, sky, sky]);
}

#[test]
fn rough_seas_halve_a_move() {
    let mut table = struck_by(Weather::RoughSeas);
    table.refuses(Move(sector(8)), Illegal::OutOfReach).act([Move(sector(7))]);
    assert_eq!(table.member(seat(2)).reach(), 2);
}

#[test]
fn current_adds_a_die_only_to_spills_begun_with_it() {
    let mut table = struck_by(Weather::Current);
    assert_eq!(table.phase, Phase::Act);
    table.spill([5, 7, 9, 11]).spill([13, 15, 17, 19]).spill([21, 23, 0, 2]);
    assert_eq!((table.phase, table.next_spill().dice()), (Phase::Act, 3));
}

#[test]
fn fog_adds_a_point_to_every_rescue() {
    let mut table = struck_by(Weather::Fog);
    table.contaminate(middle(6));
    assert_eq!([outer(6), middle(6)].map(|space| table.cost(Rescue(space))), [Ok(2), Ok(3)]);
}

#[test]
fn a_squall_forbids_extra_actions() {
    assert_eq!(struck_by(Weather::Squall).refuses(Extra, Illegal::Squall).extras_left(), 0);
}

#[test]
fn fair_wind_gives_a_point() {
    assert_eq!(struck_by(Weather::FairWind).points, 5);
}

#[test]
fn calm_does_nothing() {
    let mut table = struck_by(Weather::Calm);
    table.showed(Effect::WeatherRolled { weather: Weather::Calm });
    assert_eq!(table.team.map(|member| member.sky), [Sky::CLEAR; TEAM]);
}

#[test]
fn kinds_of_weather_add_up_and_the_same_twice_is_no_worse() {
    let table = after([Weather::Fog, Weather::FairWind, Weather::Fog].map(Outcome::Weather));
    assert_eq!((table.points, table.cost(Rescue(outer(6)))), (5, Ok(2)));
}
