//! How relays are written to, and what is done when they fail.

use super::*;
use crate::Reach;

fn writes(network: &Network<DeepSea>) -> Vec<usize> {
    network.relays.iter().map(|relay| relay.writes.len()).collect()
}

fn forget_writes(network: &mut Network<DeepSea>) {
    network.pass(30_000);
    network.relays.iter_mut().for_each(|relay| relay.writes.clear());
}

#[test]
fn a_turn_goes_to_two_relays_then_to_the_rest_and_then_all_is_quiet() {
    let mut network = table(2, 0, 5);
    forget_writes(&mut network);
    network.play_turn(0);
    network.pass(10_000);
    assert_eq!(writes(&network).iter().sum::<usize>(), 2);
    network.pass(600_000);
    assert_eq!(writes(&network), [1; 5]);
}

#[test]
fn a_brisk_game_of_six_keeps_to_the_limits_of_public_relays() {
    let mut network = table(6, 0, 5);
    network.finish(4_000);
    for (relay, device) in network.relays.iter().flat_map(|it| (0..6).map(move |n| (it, n))) {
        let times: Vec<_> =
            relay.writes.iter().filter(|it| it.1 == device).map(|it| it.0).collect();
        assert!(times.windows(7).all(|seven| seven[6] - seven[0] >= 60_000));
        // A burst of 10, and then one in 90 seconds.
        assert!(times.iter().zip(1..).all(|(at, count)| count <= 10 + (at - times[0]) / 90_000));
    }
}

#[test]
fn a_turn_is_delivered_only_once_it_is_read_back() {
    let mut network = table(2, 0, 1);
    network.relays[0].is_hollow = true;
    network.play_turn(0);
    network.pass(20_000);
    assert!(!network.room(0).is_delivered());
    network.relays[0].is_hollow = false;
    network.pass(20_000);
    assert!(network.room(0).is_delivered());
}

#[test]
fn a_relay_that_refuses_is_rested_or_dropped() {
    for (refusal, tries) in [("rate-limited: slow", 5..12), ("error: x", 5..12), ("pow: 28", 1..2)]
    {
        let mut network = table(2, 0, 2);
        forget_writes(&mut network);
        network.relays[0].refusal = Some(refusal);
        network.play_turn(0);
        network.pass(300_000);
        let by_player = network.relays[0].writes.iter().filter(|it| it.1 == 0).count();
        assert!(tries.contains(&by_player), "{refusal}: {by_player}");
        assert!(network.room(0).is_delivered() && is_due(network.room(1)));
    }
}

#[test]
fn a_refused_date_is_put_down_to_the_clock() {
    let mut network = table(2, 0, 1);
    network.relays[0].refusal = Some("invalid: event creation date is too far off");
    network.with(0, |room, now| {
        play_turn(room, &mut Luck::new(1), now);
        room.poll(now + 86_400_000);
    });
    network.pass(20_000);
    assert!(network.room(0).is_clock_wrong());
    network.relays[0].refusal = None;
    network.pass(60_000);
    assert!(!network.room(0).is_clock_wrong() && is_due(network.room(1)));
}

#[test]
fn a_turn_played_with_no_network_is_sent_after_a_restart() {
    let mut network = table(2, 0, 2);
    network.devices[0].cut_off = u8::MAX;
    network.play_turn(0);
    network.pass(30_000);
    assert_eq!(network.room(0).reach(), Reach::Unreachable);
    network.devices[0].cut_off = 0;
    network.replace(0, copy(network.room(0), network.now));
    assert!(!network.room(0).is_delivered());
    network.pass(1_000);
    assert!(network.room(0).is_delivered() && is_due(network.room(1)));
}

#[test]
fn any_player_restores_a_relay_that_forgot() {
    let mut network = table(3, 0, 1);
    network.devices[1].cut_off = 1;
    network.play_turn(0);
    network.pass(1_000);
    network.devices[0].cut_off = 1;
    network.relays[0].events.clear();
    network.with(2, Room::catch_up);
    network.pass(1_000);
    network.devices[1].cut_off = 0;
    network.with(1, Room::catch_up);
    network.pass(1_000);
    assert!(is_due(network.room(1)));
}

#[test]
fn a_room_gains_a_relay_that_a_player_adds() {
    let mut network = table(2, 0, 1);
    let url: crate::RelayUrl = "ws://new.test".parse().unwrap();
    network.urls.push(url.clone());
    network.relays.push(Default::default());
    assert!(network.with(1, |room, now| room.add_relay(&url, now)));
    network.pass(2_000);
    network.relays[0].is_down = true;
    network.finish(1_000);
}
