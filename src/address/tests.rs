use tidetable_rules::Record;
use tidetable_rules::deep_sea::{DeepSea, HouseRule, Variants};
use tidetable_rules::record::Controller::{Bot, Person};
use tidetable_rules::record::{Controller, Strength};

use super::*;
use crate::settings::{Pace, Theme};

fn deep_sea(fragment: &str) -> Record<DeepSea> {
    match Address::parse(fragment).unwrap().route {
        Route::Play(game) => Record::unpack(&game).unwrap(),
        other => panic!("{other:?} is not a new game"),
    }
}

fn controllers(record: &Record<DeepSea>) -> Vec<Controller> {
    record.header().players.iter().map(|player| player.controller).collect()
}

#[test]
fn what_is_left_out_has_a_default() {
    let record = deep_sea("#/play/deep-sea");
    assert_eq!(controllers(&record), [Person, Bot(Strength::Medium), Bot(Strength::Medium)]);
    assert_eq!(record.setup().variants, Variants::default());
    assert_eq!(record.header().seed, None);
}

#[test]
fn every_parameter_is_read() {
    let fragment = "#/play/deep-sea?seats=human,hard&dives=2&air=20&boost=1&house=free-turn&seed=7";
    let record = deep_sea(fragment);
    let house = [HouseRule::FreeTurn].into_iter().collect();
    assert_eq!(controllers(&record), [Person, Bot(Strength::Hard)]);
    assert_eq!(
        record.setup().variants,
        Variants { short_game: true, thin_air: true, boost: true, house }
    );
    assert_eq!(record.header().seed, Some(7));

    let address = Address::parse("#/play/deep-sea?theme=dark&pace=instant&embed=1&id=x").unwrap();
    assert_eq!(
        (address.settings.theme, address.settings.pace),
        (Some(Theme::Dark), Some(Pace::Instant))
    );
    assert!(address.embedded);
}

#[test]
fn an_address_survives_the_hands_that_it_passes_through() {
    let plain = Address::parse("#/play/deep-sea?seats=human,easy&dives=2");
    for handled in [
        "#/Play/Deep-Sea/?SEATS=Human,EASY&Dives=2",
        "#/play/deep-sea?seats=human%20,%20easy&dives=2",
        "#/play/deep-sea?seats=human%2C+easy&amp;dives=2",
        "#/play/deep-sea?seats=human,easy&dives=2.",
        "#/play/deep-sea?seats=human,easy&dives=2?utm_source=chat&fbclid=1",
    ] {
        assert_eq!(Address::parse(handled), plain, "{handled}");
    }
}

#[test]
fn a_mistake_names_the_parameter_and_what_it_allows() {
    let mistake =
        |parameters| Address::parse(&format!("#/play/deep-sea?{parameters}")).unwrap_err();
    assert_eq!(
        mistake("dives=4"),
        Mistake::Value { parameter: "dives", given: "4".into(), allowed: "2, 3".into() }
    );
    assert_eq!(
        mistake("seats=human"),
        Mistake::Count { parameter: "seats", given: 1, least: 2, most: 6 }
    );
    assert_eq!(mistake("seed=-1"), Mistake::Number { parameter: "seed", given: "-1".into() });
    assert!(matches!(
        mistake("seat=human"),
        Mistake::NoSuchParameter { given, allowed } if given == "seat" && allowed.starts_with("seats, ")
    ));
}

#[test]
fn other_routes() {
    let route = |fragment: &str| Address::parse(fragment).map(|address| address.route);
    assert_eq!(route(""), Ok(Route::Home));
    assert_eq!(route(&of_game(GameId(0xabc))), Ok(Route::Game(GameId(0xabc))));
    assert_eq!(route("#/nowhere"), Err(Mistake::NoSuchPage));
    assert!(matches!(route("#/play/chess"), Err(Mistake::NoSuchGame { .. })));
}
