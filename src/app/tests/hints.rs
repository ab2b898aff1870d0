use tidetable_bots::advice::advise;
use tidetable_bots::{Bot, Thinking, play_out};
use tidetable_rules::deep_sea::{self, DeepSea};
use tidetable_rules::record::{Controller, Header, Strength};
use tidetable_rules::spill::{self, Difficulty, Spill};
use tidetable_rules::{Next, Step};

use crate::table::Roster;
use crate::table::coach::{CoachWords, Opinion, odds_seats, opinions, standing};

/// The hint at each choice that begins an option, in a game between bots. It prints them, so that
/// `cargo test hints -- --nocapture` is a way to read them as a player would.
fn hints<G: CoachWords>(setup: &G::Setup, seed: u64, scene: fn(&G) -> String) -> Vec<String> {
    let mut game = G::new(setup).unwrap();
    let players = Header::for_people(game.seat_count()).players;
    let roster = Roster::new(&players);
    let mut bots: Vec<Box<dyn Bot<G>>> = roster.seats().map(|_| G::bot(Strength::Medium)).collect();
    let (mut hints, mut is_fresh) = (Vec::new(), true);
    play_out(&mut game, &mut bots, seed, |game, step| {
        if is_fresh && matches!(game.next(), Next::Choice(_)) {
            let advice = advise(game, &[], &mut Thinking::unhurried(seed));
            let all = opinions(game, &advice, &game.grounds(&players), None, &roster);
            assert!(all.iter().all(|it| !it.reason.is_empty() && !it.orders.is_empty()), "{all:?}");
            let Opinion { orders, reason, .. } = &all[0];
            let hint = format!("{}: {reason} {}", orders.join(", "), standing(&all[0], all.get(1)));
            println!("{} | {hint}", scene(game));
            hints.push(hint);
        }
        is_fresh = !matches!(step, Step::Action(action) if !G::ends_option(action));
    });
    hints
}

fn are_whole_sentences(hints: &[String]) {
    assert!(hints.len() > 5);
    for hint in hints {
        let has_gap = ["{", "why-", "do-", "  ", "“”"].iter().any(|gap| hint.contains(gap));
        assert!(!has_gap && hint.ends_with('.'), "{hint}");
    }
}

#[test]
fn every_hint_of_five_dives_reads_whole() {
    for seed in 0..5 {
        let mut setup = deep_sea::Setup::new(2 + seed);
        setup.variants.boost = seed == 1;
        are_whole_sentences(&hints::<DeepSea>(&setup, seed as u64, |game| {
            let diver = game.diver(game.seat());
            let (depth, heading, load) = (diver.depth(), diver.heading(), diver.load());
            format!("dive {} air {} {heading:?} {depth} load {load}", game.dive(), game.air())
        }));
    }
}

#[test]
fn every_hint_of_five_spills_reads_whole() {
    for (seed, &difficulty) in (0..5).zip(Difficulty::ALL.iter().cycle()) {
        let setup = spill::Setup::new(difficulty);
        are_whole_sentences(&hints::<Spill>(&setup, seed, |game| format!("turn {}", game.turn())));
    }
}

#[test]
fn the_odds_are_on_for_a_person_playing_alone() {
    let mut header = Header::for_people(2);
    assert_eq!(odds_seats::<DeepSea>(&header), 0);
    assert_eq!(odds_seats::<Spill>(&header), u8::MAX);
    header.players[1].controller = Controller::Bot(Strength::Hard);
    assert_eq!(odds_seats::<DeepSea>(&header), u8::MAX);
    header.odds_seats = Some(2);
    assert_eq!(odds_seats::<DeepSea>(&header), 2);
}
