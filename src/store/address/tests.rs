use tidetable_rules::deep_sea::{DeepSea, HouseRule, Variants};
use tidetable_rules::record::Controller::{Bot, Person};
use tidetable_rules::record::{Controller, Strength, Unreadable};
use tidetable_rules::{Record, deep_sea, spill};

use super::*;
use crate::app::GAMES;
use crate::samples;
use crate::store::settings::{Pace, Theme};

fn parse(fragment: &str) -> Result<Address, Mistake> {
    Address::parse(fragment, &GAMES)
}

fn deep_sea(fragment: &str) -> Record<DeepSea> {
    match parse(fragment).unwrap().route {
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

    let address = parse("#/play/deep-sea?theme=dark&pace=instant&embed=1&id=x").unwrap();
    assert_eq!(
        (address.settings.theme, address.settings.pace),
        (Some(Theme::Dark), Some(Pace::Instant))
    );
    assert!(address.embedded);
}

#[test]
fn an_address_survives_the_hands_that_it_passes_through() {
    let plain = parse("#/play/deep-sea?seats=human,easy&dives=2");
    for handled in [
        "#/Play/Deep-Sea/?SEATS=Human,EASY&Dives=2",
        "#/play/deep-sea?seats=human%20,%20easy&dives=2",
        "#/play/deep-sea?seats=human%2C+easy&amp;dives=2",
        "#/play/deep-sea?seats=human,easy&dives=2.",
        "#/play/deep-sea?seats=human,easy&dives=2?utm_source=chat&fbclid=1",
    ] {
        assert_eq!(parse(handled), plain, "{handled}");
    }
}

#[test]
fn a_mistake_names_the_parameter_and_what_it_allows() {
    let mistake = |parameters| parse(&format!("#/play/deep-sea?{parameters}")).unwrap_err();
    assert_eq!(
        mistake("dives=4"),
        Mistake::Value { parameter: "dives", given: "4".into(), allowed: "2, 3".into() }
    );
    assert_eq!(
        mistake("seats=human"),
        Mistake::Count { parameter: "seats", given: 1, least: 2, most: 6 }
    );
    assert_eq!(mistake("seed=-1"), Mistake::Number { parameter: "seed", given: "-1".into() });
    assert!(
        matches!(mistake("si=1&size=4"), Mistake::NoSuchParameter { given, .. } if given == "size")
    );
    assert!(matches!(
        mistake("seat=human"),
        Mistake::NoSuchParameter { given, allowed }
            if given == "seat" && allowed.starts_with("seats, ")
    ));
}

#[test]
fn other_routes() {
    assert_eq!(route(""), Ok(Route::Home));
    assert_eq!(route(&of_game(GameId(0xabc))), Ok(Route::Game(GameId(0xabc))));
    assert_eq!(route("#/nowhere"), Err(Mistake::NoSuchPage));
    assert!(matches!(route("#/play/chess"), Err(Mistake::NoSuchGame { .. })));
}

fn route(fragment: &str) -> Result<Route, Mistake> {
    parse(fragment).map(|address| address.route)
}

#[test]
fn real_dice_go_with_a_new_game_or_a_position_but_not_with_a_seed() {
    let is_by_hand = |fragment: &str| {
        route(fragment).map(|it| matches!(it, Route::Play(game) if game.header.is_by_hand()))
    };
    let position = of_record(Purpose::Position, &samples::first_steps(&samples::deep_sea(1), 9));
    assert_eq!(is_by_hand("#/play/spill?Dice=REAL"), Ok(true));
    assert_eq!(is_by_hand(&format!("{position}?dice=real")), Ok(true));
    assert_eq!(is_by_hand("#/play/deep-sea?dice=app&seed=7"), Ok(false));
    assert_eq!(is_by_hand("#/play/deep-sea?dice=real&seed=7"), Err(Mistake::SeededRealDice));
    assert!(matches!(
        is_by_hand("#/play/deep-sea?dice=ours"),
        Err(Mistake::Value { parameter: "dice", allowed, .. }) if allowed == "real, app"
    ));
}

#[test]
fn a_link_survives_chat_and_mail() {
    let game = samples::deep_sea(1);
    let link = of_record(Purpose::Share, &game);
    let (start, end) = link.split_at(60);
    let escaped = link.replace('/', "%2F");
    for handled in [
        link.clone(),
        format!("{link})."),
        format!("{link}%22"),
        format!("{}.", link.trim_end_matches('/')),
        format!("{link}?utm_source=chat&fbclid=1"),
        format!("{start}%20{end}"),
        format!("{start}%0D%0A%3E%20{end}"),
        link.replace('_', "\\_").replace('-', "%2D"),
        escaped.replace('%', "%25"),
        escaped,
    ] {
        assert_eq!(route(&handled), Ok(Route::Shared(game.clone())), "{handled}");
    }
}

#[test]
fn a_link_cut_anywhere_says_so() {
    let link = of_record(Purpose::Share, &samples::deep_sea(1));
    for length in "#/link".len()..link.len() - 1 {
        let cut = format!("{}…", &link[..length]).replace("link…", "link");
        assert_eq!(route(&cut), Err(Mistake::Link(Unreadable::CutShort)), "{cut}");
    }
}

#[test]
fn a_mutated_link_is_refused_or_unchanged() {
    for game in [samples::deep_sea(1), samples::spill(1)] {
        let link = of_record(Purpose::Share, &game);
        for seed in 0..2000 {
            let text =
                String::from_utf8_lossy(&samples::mutated(link.as_bytes(), seed)).into_owned();
            if let Ok(Route::Shared(opened)) = route(&text) {
                assert_eq!(opened, game, "{text}");
            }
        }
    }
}

/// These get past the checksum, as a link made on purpose would.
#[test]
fn a_link_to_a_mutated_record_is_refused_or_legal() {
    for game in [samples::deep_sea(1), samples::spill(1)] {
        for seed in 0..1000 {
            let mut forged = game.clone();
            let part = if seed % 4 == 0 { &mut forged.setup } else { &mut forged.steps };
            *part = samples::mutated(part, seed);
            match route(&of_record(Purpose::Share, &forged)) {
                Ok(opened) => assert_eq!(opened, Route::Shared(forged)),
                Err(mistake) => assert!(
                    matches!(
                        mistake,
                        Mistake::Link(
                            Unreadable::IllegalStep(_) | Unreadable::Setup | Unreadable::Players
                        )
                    ),
                    "{mistake:?}"
                ),
            }
        }
    }
}

#[test]
fn a_finished_game_fits_in_a_message() {
    let site = "https://a-rather-long-name.github.io/tidetable/";
    let length = |game| site.len() + of_record(Purpose::Share, &game).len();
    for seed in 0..10 {
        assert!(length(samples::by_bots::<DeepSea>(deep_sea::Setup::new(4), seed)) < 500);
    }
    for (difficulty, seed) in spill::Difficulty::ALL.into_iter().zip(0..) {
        assert!(
            length(samples::by_bots::<spill::Spill>(spill::Setup::new(difficulty), seed)) < 1000
        );
    }
}
