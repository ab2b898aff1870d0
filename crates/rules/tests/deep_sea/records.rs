//! The compact form and the seeded dice, which saved games and links depend on.

use tidetable_rules::deep_sea::{DeepSea, HouseRule, Setup, Variants};
use tidetable_rules::record::{Colour, Controller, GameId, Header, Name, Packed, Player};
use tidetable_rules::record::{SetupCode, StepCode, Strength, Unreadable};
use tidetable_rules::{Game, GameKind, Next, Record, Step, seeded_draw};

use crate::table::seat;

const STANDARD: &str = include_str!("golden/standard.txt").trim_ascii_end();
const EVERY_VARIANT: &str = include_str!("golden/every-variant.txt").trim_ascii_end();

fn read(text: &str) -> Result<Record<DeepSea>, Unreadable> {
    Record::unpack(&text.parse()?)
}

/// A whole game with the dice of `seed`, whose choices depend on step codes and not on their order.
fn seeded_game(setup: Setup, seed: u64) -> Record<DeepSea> {
    let players = [
        ("Zoë", Colour::Azure, Controller::Person),
        ("", Colour::Coral, Controller::Bot(Strength::Hard)),
        ("海", Colour::Charcoal, Controller::Bot(Strength::Easy)),
        ("<b>", Colour::Mint, Controller::Bot(Strength::Medium)),
    ]
    .map(|(name, colour, controller)| Player {
        name: Name::new(name).unwrap(),
        colour,
        controller,
    });
    let header = Header {
        id: GameId(0x0123_4567_89ab_cdef),
        started: 1_700_000_000,
        updated: 1_700_000_900,
        seed: Some(seed),
        hints_used: true,
        odds_seats: None,
        taken_over: false,
        players: players[..setup.divers].to_vec(),
    };
    let mut record = Record::<DeepSea>::new(header, setup).unwrap();
    loop {
        let game = record.state();
        let luck = |action: &<DeepSea as Game>::Action| {
            seeded_draw(seed + 1, record.steps().len() as u32 * 256 + u32::from(action.code()))
        };
        let step = match game.next() {
            Next::Choice(_) => game.actions().max_by_key(luck).map(Step::Action),
            Next::Chance => game.draw(seeded_draw(seed, record.chance_count())).map(Step::Outcome),
            Next::Over(_) => return record,
        };
        record.play(step.unwrap(), &mut ()).unwrap();
    }
}

fn scores(record: &Record<DeepSea>) -> Vec<u16> {
    record.state().seats().map(|seat| record.state().score(seat)).collect()
}

#[test]
fn seeded_draws_never_change() {
    let draws =
        [(0, 0), (7, 0), (7, 1), (u64::MAX, u32::MAX)].map(|(seed, n)| seeded_draw(seed, n));
    assert_eq!(draws, [2_811_902_828, 601_310_139, 2_832_706_247, 346_407_695]);
}

#[test]
fn a_standard_game_is_written_and_read_as_it_always_was() {
    let record = seeded_game(Setup::new(4), 7);
    assert_eq!(record.pack().to_string(), STANDARD);
    assert_eq!(scores(&record), [10, 7, 5, 2]);
    assert_eq!(read(STANDARD), Ok(record));
}

#[test]
fn a_game_of_every_variant_is_written_and_read_as_it_always_was() {
    let mut setup = Setup::new(3);
    let house = HouseRule::ALL.into_iter().collect();
    setup.variants = Variants { short_game: true, thin_air: true, boost: true, house };
    setup.starter = Some(seat(2));
    let record = seeded_game(setup, 7);
    assert_eq!(record.pack().to_string(), EVERY_VARIANT);
    assert_eq!(scores(&record), [1, 1, 3]);
    assert_eq!(read(EVERY_VARIANT), Ok(record));
}

#[test]
fn step_codes_never_change() {
    let line = |code| Some(format!("{code} {:?}\n", Step::<DeepSea>::from_code(code)?));
    let codes: String = (0..=u8::MAX).filter_map(line).collect();
    assert_eq!(codes, include_str!("golden/step-codes.txt"));
}

#[test]
fn each_variant_keeps_its_bit() {
    let variants = |bit: u8| Setup::from_bytes(&[2, 1 << bit, 0]).map(|setup| setup.variants);
    assert!(variants(0).unwrap().short_game && variants(1).unwrap().thin_air);
    assert!(variants(2).unwrap().boost);
    assert!((3..).zip(HouseRule::ALL).all(|(bit, rule)| variants(bit).unwrap().house.has(rule)));
}

#[test]
fn a_saved_game_comes_back_in_the_same_seat_order() {
    let record = read(STANDARD).unwrap();
    let names = record.header().players.iter().map(|player| player.name.as_str());
    assert!(names.eq(["Zoë", "", "海", "<b>"]));
}

#[test]
fn a_finished_four_diver_game_is_under_440_characters() {
    for seed in 0..200 {
        let length = seeded_game(Setup::new(4), seed).pack().to_string().len();
        assert!(length < 440, "seed {seed} takes {length}");
    }
}

#[test]
fn a_record_cut_short_anywhere_says_so() {
    for length in 0..STANDARD.len() {
        assert_eq!(read(&STANDARD[..length]), Err(Unreadable::CutShort), "at {length}");
    }
}

#[test]
fn any_changed_character_is_noticed() {
    for at in 0..STANDARD.len() {
        for other in ["A", "_", "é", " "].into_iter().filter(|&other| other != &STANDARD[at..=at])
        {
            let error = read(&[&STANDARD[..at], other, &STANDARD[at + 1..]].concat()).unwrap_err();
            // The first four characters hold the length, and a greater one looks like a lost end.
            assert!(error == Unreadable::Garbled || (at < 4 && error == Unreadable::CutShort));
        }
    }
}

#[test]
fn other_text_is_garbled() {
    for text in ["hello, world", "海海海海", &format!("{STANDARD}AAAA")] {
        assert_eq!(read(text), Err(Unreadable::Garbled), "{text}");
    }
}

#[test]
fn a_newer_format_is_named() {
    // Version 2, with an empty body and a true checksum.
    assert_eq!(read("AgAHYqGY3w"), Err(Unreadable::NewerFormat(2)));
}

#[test]
fn a_whole_record_that_breaks_the_rules_says_how() {
    let error = |edit: fn(&mut Packed)| {
        let mut packed = STANDARD.parse().unwrap();
        edit(&mut packed);
        read(&packed.to_string()).unwrap_err()
    };
    assert_eq!(error(|packed| packed.edition = 9), Unreadable::Edition(9));
    assert_eq!(error(|packed| packed.kind = GameKind::Spill), Unreadable::OtherGame);
    assert_eq!(error(|packed| packed.setup[0] = 7), Unreadable::Setup);
    assert_eq!(error(|packed| packed.setup[0] = 3), Unreadable::Players);
    assert_eq!(error(|packed| packed.steps[1] = 0), Unreadable::IllegalStep(2));
    assert_eq!(error(|packed| packed.steps[4] = 255), Unreadable::IllegalStep(5));
    assert_eq!(error(|packed| packed.steps = vec![0; 20_001]), Unreadable::TooLong);
}
