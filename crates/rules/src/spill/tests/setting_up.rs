use super::*;

fn outcomes(table: &Table) -> Vec<Outcome> {
    table.outcomes().map(|(outcome, _)| outcome).collect()
}

#[test]
fn the_printed_layout_repeats_the_species_clockwise() {
    let table = Table::plain();
    let first: Vec<_> = table.sea.animals().take(7).map(|(at, it)| (at, it.species)).collect();
    let spaces = [middle(0), outer(0), outer(1), middle(2), outer(2), outer(3), middle(4)];
    let species = Species::ALL.into_iter().cycle();
    assert_eq!(first, spaces.into_iter().zip(species).collect::<Vec<_>>());
    assert_eq!(table.sea.animals().filter(|(_, animal)| !animal.contaminated).count(), 36);
}

#[test]
fn shuffled_animals_are_drawn_from_those_left() {
    let mut table = Table::unboxed(&Setup { shuffled: true, ..Setup::new(Difficulty::Easy) });
    table.roll([Outcome::Animal(Species::Ray); 6]).roll([Outcome::Animal(Species::Dolphin)]);
    assert_eq!(table.outcomes().map(|(_, weight)| weight).collect::<Vec<_>>(), [5, 6, 6, 6, 6]);
    table.showed(Effect::AnimalPlaced { space: middle(4), species: Species::Dolphin });
}

#[test]
fn a_difficulty_sets_the_cards_level_and_the_track() {
    for (difficulty, cards) in Difficulty::ALL.into_iter().zip(WinCard::ALL.chunks(3)) {
        let table = Table::unboxed(&Setup::new(difficulty));
        assert!(cards.iter().copied().map(Outcome::WinCard).eq(outcomes(&table)));
        assert_eq!(Setup::new(difficulty).difficulty(), Some(difficulty));
    }
    assert_eq!(Difficulty::ALL.map(|it| Table::unboxed(&Setup::new(it)).track()), [0, 2, 4]);
    assert_eq!(Setup { track_start: 1, ..Setup::new(Difficulty::Easy) }.difficulty(), None);
}

#[test]
fn a_ship_starts_in_its_own_quadrant() {
    let mut setup = Setup::new(Difficulty::Easy);
    setup.quadrants.reverse();
    let mut table = Table::unboxed(&setup);
    table.roll([Outcome::WinCard(WinCard::FirstResponse), Outcome::Start(6)]);
    assert!(table.is_launched(seat(0)) && !table.is_launched(seat(1)));
    table.roll([1, 2, 3].map(Outcome::Start));
    assert_eq!(table.team.map(|member| member.ship.index()), [23, 12, 7, 2]);
}

#[test]
fn a_bad_setup_says_why() {
    let error = |edit: fn(&mut Setup)| {
        let mut setup = Setup::new(Difficulty::Easy);
        edit(&mut setup);
        Spill::new(&setup).unwrap_err()
    };
    let first = Quadrant::ALL[0];
    assert_eq!(error(|it| it.quadrants[3] = it.quadrants[0]), SetupError::SameQuadrant(first));
    assert_eq!(error(|it| it.specialists[2] = Hazmat), SetupError::SameSpecialist(Hazmat));
    assert_eq!(error(|it| it.win_card = WinCardChoice::Level(4)), SetupError::Level(4));
    assert_eq!(error(|it| it.track_start = 11), SetupError::TrackStart(11));
}

fn dealt() -> Table {
    let mut table = Table::unboxed(&Setup::new(Difficulty::Easy));
    table.roll([Outcome::WinCard(WinCard::FirstResponse)]).roll([Outcome::Start(1); TEAM]);
    for pair in Card::ALL.chunks(2).take(TEAM) {
        table.roll([Outcome::Card(pair[0]), Outcome::Card(pair[1])]);
        table.refuses(Action::Keep(Card::Forecast), Illegal::NoSuchCard);
        table.act([Action::Keep(pair[1])]);
    }
    table
}

#[test]
fn each_specialist_keeps_one_of_two_cards() {
    let mut table = dealt();
    let kept = [Card::NightShift, Card::Dispersant, Card::RescueBoats, Card::Helicopter];
    assert_eq!(table.cards.map(|face_up| face_up.unwrap().card), kept);
    assert_eq!(table.deck(), 11);
    table.showed(Effect::Kept { seat: seat(3), card: Card::Helicopter, under: Card::Airlift });
}

#[test]
fn the_first_oil_spares_animals_and_fills_no_sector() {
    let mut table = dealt();
    table.roll([0, 1, 1].map(oil));
    assert_eq!(outcomes(&table), (2..24).map(oil).collect::<Vec<_>>());
}

#[test]
fn the_first_turn_has_no_spill() {
    let mut table = dealt();
    table.roll((0..8).map(oil));
    assert_eq!((table.phase, table.turn, table.seat), (Phase::Act, 1, Seat::FIRST));
    assert_eq!((table.bag(), table.sea.dice(), table.points), (56, 8, 4));
}
