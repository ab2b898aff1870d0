use super::Action::{
    Boom, Done, EndTurn, Extra, Heal, Move, PickShip, Remove, Rescue, Return, Use,
};
use super::*;

const NEW_CARD: [Outcome; 1] = [Outcome::Card(Card::Forecast)];

impl Table {
    /// Pays for a card's line and uses it.
    fn using(&mut self, card: Card, line: u8) -> &mut Self {
        let cubes = self.pack.card(card).offers[usize::from(line)].cubes;
        self.cards[0] = Some(FaceUp::new(card, &self.pack).with_cubes(line, cubes));
        self.act([Use { slot: 0 }])
    }
}

#[test]
fn points_are_added_to_this_turn() {
    assert_eq!(Table::plain().using(Card::NightShift, 0).roll(NEW_CARD).points, 9);
}

#[test]
fn travel_takes_ships_anywhere() {
    let mut table = Table::plain();
    table.under(Weather::RoughSeas).using(Card::Forecast, 1).act([PickShip(seat(3))]);
    table.refuses(Move(sector(18)), Illegal::AlreadyThere);
    table.act([Move(sector(5)), PickShip(seat(0)), Move(sector(12))]);
    assert_eq!(table.team.map(|member| member.ship.index()), [12, 6, 12, 5]);
    assert_eq!((table.phase, table.points), (Phase::TurnUp, 4));
}

#[test]
fn return_reaches_anywhere_and_stops_at_its_number() {
    let mut table = Table::plain();
    table.soil([9, 9, 15]).using(Card::SorbentPads, 0).refuses(Remove(sector(9)), Illegal::NotNow);
    table.act([Return(sector(9)), Return(sector(15))]);
    assert_eq!((table.phase, table.sea.dice(), table.bag()), (Phase::TurnUp, 1, 63));
}

#[test]
fn remove_stops_when_the_oil_runs_out() {
    let mut table = Table::plain();
    table.soil([9]).using(Card::ReliefWell, 0).act([Remove(sector(9))]);
    assert_eq!((table.phase, table.removed, table.points), (Phase::TurnUp, 1, 4));
}

#[test]
fn rescue_is_free_in_fog_but_cannot_reach_under_a_die() {
    let mut table = Table::plain();
    table.under(Weather::Fog).soil([10, 10]).contaminate(outer(15)).using(Card::Airlift, 0);
    table.refuses(Rescue(middle(10)), Illegal::UnderOil).act([Rescue(outer(15)), Done]);
    assert_eq!((table.rescued_contaminated.total(), table.points), (1, 4));
}

#[test]
fn a_healed_animal_counts_as_rescued_and_contaminated() {
    let mut table = Table::plain();
    table.sick_bay[Species::Ray] = 2;
    Species::ALL[..5].iter().for_each(|&species| table.rescued[species] = 1);
    table.using(Card::FieldClinic, 0).refuses(Heal(Species::Turtle), Illegal::NotInSickBay);
    table.act([Heal(Species::Ray)]);
    let tallies = [table.sick_bay, table.rescued, table.rescued_contaminated];
    assert_eq!((tallies.map(|tally| tally[Species::Ray]), table.cubes), ([1; 3], 1));
}

#[test]
fn a_card_may_be_used_with_nothing_to_act_on() {
    let mut table = Table::plain();
    assert!(!table.has_use_for(PowerKind::Heal));
    assert_eq!(table.using(Card::FieldClinic, 0).phase, Phase::TurnUp);
}

#[test]
fn stems_add_up_and_carry_over_and_the_pool_still_drops() {
    let mut table = Table::plain();
    table.using(Card::CappingStack, 0).roll(NEW_CARD).act([Action::Stem, Extra]);
    assert_eq!((table.spill([1]).phase, table.stem), (Phase::Act, 3));
    assert_eq!((table.spill([]).phase, table.stem), (Phase::Act, 0));
    assert_eq!(table.next_spill().dice(), 3);
}

#[test]
fn a_boom_holds_what_the_tower_sends_until_the_spill_ends() {
    let mut table = Table::plain();
    let quadrant = Quadrant::ALL[1];
    table.using(Card::ContainmentBoom, 0).refuses(Done, Illegal::NotNow).act([Boom(quadrant)]);
    table.roll(NEW_CARD).spill([6, 11]).showed(Effect::OilCaught { sent: sector(11), left: 1 });
    assert_eq!((table.caught, table.bag()), (2, 61));
    table.roll([oil(12)]).showed(Effect::CatchReturned { dice: 2 });
    assert_eq!((table.sea.dice(), table.bag(), table.boom(quadrant)), (1, 63, 1));
    assert_eq!(table.spill([7, 7, 1]).sea.oil(sector(7)), 1);
}

#[test]
fn a_boom_does_not_catch_overflow() {
    let mut table = Table::plain();
    table.soil([5, 5, 5]).using(Card::ContainmentBoom, 0).act([Boom(Quadrant::ALL[1])]);
    table.roll(NEW_CARD).spill([5, 1, 3]);
    assert_eq!((table.sea.oil(sector(6)), table.boom(Quadrant::ALL[1])), (1, 3));
}

#[test]
fn rewind_stops_at_the_start_of_the_track() {
    for (from, to) in [(7, 4), (2, 0)] {
        let mut table = Table::plain();
        table.track = from;
        assert_eq!(table.using(Card::PressureValve, 0).track, to);
    }
}

#[test]
fn clear_ends_bad_weather_and_empties_the_pool() {
    let mut table = Table::plain();
    let faces = [Weather::Fog, Weather::FairWind, Weather::Current];
    table.act([EndTurn]).roll(faces.map(Outcome::Weather)).act([Extra, Extra]);
    table.using(Card::Forecast, 0).showed(Effect::Cleared { seat: seat(1), pool: 2 });
    assert!(table.team.iter().all(|member| member.sky.iter().eq([Weather::FairWind])));
    assert_eq!((table.pool, table.bag(), table.points), (0, 61, 7));
    table.roll(NEW_CARD).refuses(Extra, Illegal::NoExtraLeft);
}
