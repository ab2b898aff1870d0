use super::Action::{EndTurn, Extra, Return};
use super::*;
use crate::{Next, Shares};

/// Ends the turn, and checks that the verdict said what would happen.
fn ending(table: &mut Table) -> Option<Ending> {
    let verdict = table.verdict();
    assert_eq!(table.act([EndTurn]).ending(), verdict);
    verdict
}

/// Six full sectors with no animal in them, the first of them at the ship.
fn flood(table: &mut Table) -> &mut Table {
    for index in 0..6 {
        table.sea.take_animal(middle(index));
        table.sea.take_animal(outer(index));
        table.soil([index; 3]);
    }
    table
}

fn meet_goals(table: &mut Table) -> &mut Table {
    table.removed = 15;
    Species::ALL.into_iter().for_each(|species| table.rescued[species] = 3);
    table.rescued_contaminated[Species::Ray] = 3;
    table.rescued_contaminated[Species::Turtle] = 1;
    table
}

#[test]
fn six_spill_outs_lose_but_only_at_the_check() {
    assert_eq!(ending(flood(&mut Table::plain())), Some(Ending::SpillOuts));
    assert_eq!(ending(flood(&mut Table::plain()).act([Return(sector(0))])), None);
}

#[test]
fn three_sick_of_one_species_lose() {
    assert_eq!(ending(Table::plain().soil([0, 0, 4, 4])), None);
    assert_eq!(ending(Table::plain().soil([0, 0, 4, 4, 8, 8])), Some(Ending::SickBay));
}

#[test]
fn all_six_species_in_the_sick_bay_lose() {
    let mut table = Table::plain();
    Species::ALL[1..].iter().for_each(|&species| table.sick_bay[species] = 2);
    assert_eq!((table.danger().sick_bay.kinds(), table.verdict()), (5, None));
    assert_eq!(ending(table.soil([0, 0])), Some(Ending::SickBay));
    assert_eq!(table.next(), Next::Over(Shares::team(false)));
}

#[test]
fn all_three_goals_win() {
    let mut table = Table::plain();
    meet_goals(&mut table).removed -= 1;
    assert_eq!(table.goals().map(|goal| goal.met).collect::<Vec<_>>(), [false, true, true]);
    assert_eq!(table.verdict(), None);
    assert_eq!(ending(meet_goals(&mut table)), Some(Ending::Goals));
    assert_eq!(table.next(), Next::Over(Shares::team(true)));
}

#[test]
fn a_rescued_animal_counts_for_every_goal_that_it_fits() {
    let mut table = Table::plain();
    meet_goals(&mut table).rescued[Species::Ray] = 5;
    let goals = [Goal::Sets(3), Goal::Animals(21), Goal::OneSpecies(5), Goal::Contaminated(4)];
    let progress = goals.map(|goal| table.progress(goal)).map(|it| (it.count, it.met));
    assert_eq!(progress, [(3, true), (20, false), (5, true), (4, true)]);
}

#[test]
fn a_limit_on_spill_outs_counts_those_on_the_board() {
    let mut table = Table::plain();
    flood(&mut table).act([Return(sector(0))]);
    assert_eq!([4, 5].map(|most| table.progress(Goal::SpillOutsAtMost(most)).met), [false, true]);
}

#[test]
fn an_empty_bag_wins_whatever_is_in_the_pool() {
    let mut table = Table::plain();
    (table.mixed_oil, table.mixed_weather) = (1, 1);
    assert_eq!(table.act([Extra]).verdict(), None);
    assert_eq!(ending(table.act([Extra])), Some(Ending::Bag));
}

#[test]
fn a_loss_comes_before_a_win() {
    assert_eq!(ending(flood(meet_goals(&mut Table::plain()))), Some(Ending::SpillOuts));
}

#[test]
fn the_goals_come_before_the_bag_and_spill_outs_before_the_sick_bay() {
    let mut table = Table::plain();
    (table.mixed_oil, table.mixed_weather) = (0, 0);
    assert_eq!(ending(meet_goals(&mut table)), Some(Ending::Goals));
    let mut table = Table::plain();
    table.sick_bay[Species::Ray] = 3;
    assert_eq!(ending(flood(&mut table)), Some(Ending::SpillOuts));
}
