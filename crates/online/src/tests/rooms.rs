//! What players can do in a room.

use tidetable_rules::Step;
use tidetable_rules::record::{Controller, Strength};

use super::network::Network;
use super::*;
use crate::{Crossing, Link, News, Place, Presence, Signal, Unusable};

const LIMIT: Millis = LIMIT_SECONDS as Millis * 1_000;

fn assert_alike(network: &Network<DeepSea>) {
    assert!(network.rooms().all(|room| room.record() == network.room(0).record()));
}

#[test]
fn guests_fill_open_seats_bots_take_the_rest_and_latecomers_watch() {
    let mut network = Network::new(1, 2);
    network.host(&dive(5, 0), &[seat(1)], Options { hints: true, ..Options::default() });
    let pair = network.join(&[name("Ana"), name("<b>")]);
    network.pass(2_000);
    let fickle = network.join(&[name("Cy")]);
    network.pass(2_000);
    assert_eq!(network.room(fickle).places()[3], Place::Here);
    network.with(fickle, Room::leave);
    network.with(0, |host, now| host.assign(seat(4), Controller::Bot(Strength::Hard), now));
    network.pass(2_000);
    network.with(0, |host, now| host.start(Strength::Easy, now));
    let late = network.join(&[name("Di")]);
    network.finish(1_000);

    let bots = [Place::Bot(Strength::Easy), Place::Bot(Strength::Hard)];
    let room = network.room(pair);
    assert_eq!(room.places(), [&[Place::Here, Place::Elsewhere, Place::Here][..], &bots].concat());
    assert_eq!(room.record().unwrap().header().players[2].name, name("<b>"));
    assert!(room.options().hints && !room.options().odds);
    assert!(!network.room(late).places().contains(&Place::Here));
    assert_alike(&network);
}

#[test]
fn a_roll_is_the_same_after_a_restart_and_on_a_device_that_only_has_the_seat() {
    let mut network = table(2, 0, 1);
    let link = network.room(0).seat_link().unwrap();
    assert!(!network.with(1, |seated, now| seated.open_link(&link, now)));
    let restarted = copy(network.room(0), network.now);
    let moved = network.add(Room::enter([1; 32], &link, network.now));
    let mut first = copy(network.room(0), network.now);
    network.pass(2_000);
    play_turn(&mut first, &mut Luck::new(1), DAWN);
    for mut again in [restarted, copy(network.room(moved), DAWN)] {
        play_turn(&mut again, &mut Luck::new(1), DAWN);
        assert_eq!(again.record().unwrap().steps(), first.record().unwrap().steps());
    }
    assert!(network.room(0).is_moved() && !is_due(network.room(0)));
    network.finish(500);
    assert_alike(&network);
}

#[test]
fn undo_stops_at_chance_and_at_a_sent_turn() {
    let (mut network, mut luck) = (table(2, 1, 1), Luck::new(5));
    let mut undone = 0;
    while let Some(device) = (0..2).find(|&device| is_due(network.room(device))) {
        network.with(device, |room, now| {
            let before = room.record().unwrap().clone();
            step(room, &mut luck, now);
            let steps = room.record().unwrap().steps();
            let is_open =
                matches!(steps.last(), Some(Step::Action(_))) && room.sealed_steps() < steps.len();
            let mut restarted = copy(room, now);
            assert_eq!(restarted.record(), room.record());
            assert_eq!(restarted.undo(before.steps().len()), is_open);
            assert_eq!(restarted.record() == Some(&before), is_open);
            undone += usize::from(is_open);
        });
        network.pass(500);
    }
    assert!(undone > 0 && network.room(0).stage() == Stage::Over);
}

#[test]
fn a_game_can_be_played_by_links_alone() {
    let mut network = table(3, 0, 1);
    network.relays[0].is_down = true;
    while let Some(device) = (0..3).find(|&device| is_due(network.room(device))) {
        network.play_turn(device);
        assert!(!network.room(device).is_delivered());
        let link: Link = network.room(device).turn_link().unwrap().to_string().parse().unwrap();
        (0..3).for_each(|to| network.with(to, |room, now| assert!(room.open_link(&link, now))));
    }
    assert_eq!(network.room(0).stage(), Stage::Over);
    assert_alike(&network);
}

#[test]
fn a_link_says_whether_it_is_damaged_or_newer() {
    let text = table(2, 0, 1).room(0).invite_link().to_string();
    for length in 0..text.len() {
        assert_eq!(text[..length].parse::<Link>(), Err(Unusable::Damaged));
    }
    let mut newer = vec![crate::wire::VERSION + 1];
    newer.extend(&crate::keys::hash("check", &newer)[..3]);
    let newer = base64::Engine::encode(&base64::engine::general_purpose::URL_SAFE_NO_PAD, newer);
    assert_eq!(newer.parse::<Link>(), Err(Unusable::Newer));
}

/// Device 0 is due and cut off, and its time is up.
fn overdue() -> Network<DeepSea> {
    let mut network = table(3, 0, 1);
    network.devices[0].cut_off = 1;
    network.pass(LIMIT - 5_000);
    assert!(!network.room(1).may_stand_in(network.now));
    network.pass(5_000);
    assert!(network.room(1).may_stand_in(network.now));
    assert!(!network.room(2).may_stand_in(network.now));
    assert!(network.room(2).may_stand_in(network.now + LIMIT));
    network.with(1, Room::stand_in);
    assert_eq!(network.room(1).presence(seat(0)), Some(Presence::Away(0)));
    network.play_turn(1);
    network.pass(1_000);
    network
}

fn reconnect(network: &mut Network<DeepSea>) {
    network.devices[0].cut_off = 0;
    network.pass(45_000);
    assert_alike(network);
}

#[test]
fn a_player_takes_their_seat_back_from_a_stand_in() {
    let mut network = overdue();
    reconnect(&mut network);
    network.with(0, Room::attend);
    for device in [1, 2] {
        network.pass(1_000);
        network.play_turn(device);
    }
    network.pass(1_000);
    assert_eq!(network.room(0).awaited(), Awaited::Person(seat(0)));
}

#[test]
fn a_turn_that_crosses_a_stand_in_stands_unless_the_game_has_gone_on() {
    let mut network = overdue();
    network.play_turn(0);
    reconnect(&mut network);
    assert_eq!(network.room(2).presence(seat(0)), Some(Presence::Playing));
    let news = network.with(2, |room, _| room.take_news());
    assert_eq!(news, [News::Crossed(seat(0), Crossing::PlayerStands)]);

    let mut network = overdue();
    network.play_turn(0);
    network.play_turn(1);
    reconnect(&mut network);
    assert_eq!(network.room(0).presence(seat(0)), Some(Presence::Away(0)));
    let news = network.with(0, |room, _| room.take_news());
    assert_eq!(news, [News::Crossed(seat(0), Crossing::StandInStands)]);
}

#[test]
fn playing_on_alone_does_not_undo_what_others_have_built_on() {
    let mut network = table(2, 0, 1);
    let mut cheat = copy(network.room(1), network.now);
    for device in [0, 1, 0] {
        network.play_turn(device);
        network.pass(1_000);
    }
    let honest = network.room(0).record().cloned();
    network.relays[0].events.clear();
    network.devices[0].cut_off = 1;
    cheat.poll(network.now);
    network.replace(1, cheat);
    network.pass(LIMIT);
    network.with(1, Room::stand_in);
    (0..6).for_each(|_| network.play_turn(1));
    let link = network.room(1).turn_link().unwrap();
    network.with(0, |room, now| room.open_link(&link, now));
    assert_eq!(network.room(0).record(), honest.as_ref());
}

#[test]
fn bots_play_on_for_whoever_leaves() {
    let mut network = table(3, 0, 1);
    network.with(0, Room::leave);
    network.pass(1_000);
    assert!(network.room(0).is_delivered() && is_due(network.room(1)));
    network.finish(500);
    assert_eq!(network.room(2).presence(seat(0)), Some(Presence::Left));
    assert_alike(&network);
}

#[test]
fn a_rematch_keeps_the_seats_and_has_new_dice() {
    let mut network = table(3, 0, 1);
    network.finish(500);
    let first = network.room(0).record().unwrap().clone();
    network.with(2, Room::rematch);
    network.pass(2_000);
    assert_eq!(network.room(0).calls_for_rematch(), [seat(2)]);
    network.with(0, Room::rematch);
    network.pass(2_000);
    assert_eq!(network.room(1).calls_for_rematch(), [seat(0), seat(2)]);
    assert_eq!(network.room(2).places(), [Place::Elsewhere, Place::Open, Place::Here]);
    network.with(0, |host, now| host.start(Strength::Easy, now));
    network.pass(1_000);
    network.finish(500);
    assert_ne!(network.room(2).record().unwrap().header().id, first.header().id);
    assert_ne!(
        network.room(0).laid_open().0.commitment(0),
        network.room(0).laid_open().0.commitment(1)
    );
    assert_alike(&network);
}

#[test]
fn a_signal_is_shown_once_and_the_latest_replaces_those_that_wait() {
    let mut network = table(2, 0, 2);
    for signal in [Signal::Reaction(1), Signal::Reaction(2), Signal::Point(7)] {
        network.with(1, |room, now| room.signal(signal, now));
        network.pass(500);
    }
    network.pass(90_000);
    let shown = [Signal::Reaction(1), Signal::Point(7)].map(|it| News::Signal(seat(1), it));
    assert_eq!(network.with(0, |room, _| room.take_news()), shown);
}
