use super::*;

#[test]
fn oil_fills_a_sector_from_the_inside() {
    let mut table = Table::plain();
    table.spill([1, 1, 1]);
    for depth in Depth::ALL {
        table.showed(Effect::OilLanded { sent: sector(1), space: sector(1).space(depth) });
    }
    assert_eq!((table.phase, table.seat, table.bag()), (Phase::Act, seat(1), 61));
}

#[test]
fn a_full_sector_overflows_clockwise_past_every_border() {
    let mut table = Table::plain();
    table.soil([22, 22, 22, 23, 23, 23]).spill([22, 5, 7]);
    table.showed(Effect::OilLanded { sent: sector(22), space: sector(0).space(Depth::Inner) });
}

#[test]
fn oil_contaminates_an_animal_and_a_second_die_sickens_it() {
    let mut table = Table::plain();
    table.soil([0, 2]).contaminate(middle(2)).spill([0, 2, 5]);
    table.showed(Effect::Contaminated { space: middle(0), species: Species::Dolphin });
    let species = Species::Octopus;
    table.showed(Effect::Sickened { space: middle(2), species, at_clean_up: false });
    assert_eq!((table.sick_bay.total(), table.sea.animal(middle(2))), (1, None));
    assert_eq!(table.sea.doomed().collect::<Vec<_>>(), [middle(0)]);
}

#[test]
fn a_spill_out_advances_the_track_each_time_that_the_sector_fills() {
    let mut table = Table::plain();
    table.spill([6, 6, 6]).showed(Effect::SpillOut { sector: sector(6), count: 1 });
    table.showed(Effect::TrackMoved { from: 0, to: 1 }).act([Action::Return(sector(6))]);
    table.showed(Effect::SpillOutCleared { sector: sector(6), count: 0 });
    assert_eq!((table.track, table.sea.spill_outs().len(), table.sea.brimming().len()), (1, 0, 1));
    assert_eq!(table.spill([6, 9, 11]).track, 2);
}

#[test]
fn the_track_stops_at_its_last_step() {
    let mut table = Table::plain();
    table.track = 10;
    assert_eq!(table.spill([1, 1, 1, 3, 5]).track, 10);
}

#[test]
fn the_size_of_a_spill_is_fixed_before_the_first_die_falls() {
    let mut table = Table::plain();
    table.track = 5;
    table.soil([1, 1]).spill([1, 3, 5]);
    assert_eq!((table.phase, table.next_spill().dice()), (Phase::Act, 4));
}

#[test]
fn a_spill_is_the_track_and_current_less_the_stem_and_then_the_pool() {
    let mut table = Table::plain();
    table.team[1].sky = Sky::CLEAR.with(Weather::Current);
    table.act([Action::Stem, Action::Extra, Action::Extra]);
    let forecast = Forecast { track: 3, current: true, stemmed: 1, drawn: 3, pool: 2 };
    assert_eq!(table.next_spill(), forecast);
    table.act([Action::EndTurn]).showed(Effect::SpillBegan { seat: seat(1), forecast });
    assert_eq!((table.falling, table.pool, table.stem, table.bag()), (5, 0, 0, 59));
}

#[test]
fn no_more_is_drawn_than_the_bag_holds() {
    let mut table = Table::plain();
    (table.mixed_oil, table.mixed_weather) = (2, 0);
    table.act([Action::Extra]).spill([1, 3]);
    assert_eq!((table.phase, table.bag()), (Phase::Act, 0));
}

#[test]
fn each_die_is_drawn_evenly_from_the_mixture_of_bag_and_pool() {
    let mut table = Table::plain();
    table.mixed_oil = 12;
    table.act([Action::Extra, Action::EndTurn]);
    let (oil, weather): (Vec<_>, Vec<_>) =
        table.outcomes().partition(|(outcome, _)| matches!(outcome, Outcome::Oil(_)));
    assert!(oil.len() == 24 && oil.iter().all(|&(_, weight)| weight == 12));
    assert!(weather.len() == 6 && weather.iter().all(|&(_, weight)| weight * 6 == 4 * 24));
}
