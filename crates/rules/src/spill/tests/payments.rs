use super::Action::{Extra, Move, Remove, Rescue};
use super::*;

/// Plays a payment, and gives its actions, points and pooled dice.
fn paid(table: &mut Table, payment: Result<Payment, Illegal>) -> (Vec<Action>, u8, u8) {
    let payment = payment.unwrap();
    table.act(payment.actions.clone());
    (payment.actions.to_vec(), payment.points, payment.dice)
}

#[test]
fn sailing_takes_the_shorter_way_in_the_fewest_moves() {
    let mut table = Table::plain();
    let payment = table.sail_to(sector(19));
    assert_eq!(paid(&mut table, payment), ([22, 20, 19].map(|to| Move(sector(to))).into(), 3, 0));
    assert_eq!(table.sail_to(sector(19)), Err(Illegal::AlreadyThere));
    assert_eq!(table.sail_to(sector(7)), Err(Illegal::ShortOfPoints));
    assert_eq!(table.active().moves_to(sector(7)), 6);
}

#[test]
fn missing_points_are_bought_first() {
    for (specialist, dice) in [(Vet, 2), (Specialist::RiskEngineer, 1)] {
        let mut table = Table::led_by(specialist);
        table.soil([0]).points = 1;
        let payment = table.pay_for(Remove(sector(0)));
        assert_eq!(paid(&mut table, payment), (vec![Extra, Extra, Remove(sector(0))], 3, dice));
    }
}

#[test]
fn what_cannot_be_paid_for_says_why() {
    let mut table = Table::led_by(Vet);
    table.soil([0]).under(Weather::Squall).points = 2;
    assert_eq!(table.pay_for(Remove(sector(0))), Err(Illegal::Squall));
    assert_eq!(table.sail_and(Remove(sector(3))), Err(Illegal::NoOil));
}

#[test]
fn a_distant_job_sails_only_as_far_as_it_must() {
    let mut table = Table::led_by(Biologist);
    let payment = table.sail_and(Rescue(outer(9)));
    let moves = [2, 4, 6, 8].map(|to| Move(sector(to)));
    let actions = [&[Extra][..], &moves, &[Rescue(outer(9))]].concat();
    assert_eq!(paid(&mut table, payment), (actions, 5, 1));
}

#[test]
fn every_quoted_payment_can_be_played() {
    for (specialist, weather) in Specialist::ALL.into_iter().zip(Weather::ALL.into_iter().cycle()) {
        let mut table = Table::led_by(specialist);
        table.under(weather).soil([0, 3, 8, 12, 20]);
        let jobs = Sector::all().flat_map(|at| {
            [Move(at), Action::Return(at), Remove(at), Rescue(at.space(Depth::Outer))]
        });
        for payment in jobs.filter_map(|job| table.sail_and(job).ok()) {
            let mut after = Table { game: table.clone(), effects: Vec::new() };
            after.act(payment.actions);
            assert_eq!(after.points + payment.points, table.points + payment.extras);
            assert_eq!(after.next_spill().dice(), table.next_spill().dice() + payment.dice);
        }
    }
}
