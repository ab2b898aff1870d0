//! What version 1 sent and stored, which every later release must still read.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use tidetable_rules::spill::{self, Difficulty, Spill};

use super::*;
use crate::{Heard, Link};

const GOLDEN: &str = include_str!("../../../../golden/online-1/rooms.json");

/// A finished game, with a stand-in and a farewell in it.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Golden {
    invite: String,
    /// The host's, as a relay holds it.
    event: Value,
    stored: String,
    record: String,
}

fn play<G: Shared>(game: &Record<G>) -> Golden {
    let mut network = Network::new(1, 1);
    let options = Options { time_limit: Some(1), hints: true, odds: false };
    network.host(game, &[Seat::FIRST], options);
    for guest in ["Ana", "海"] {
        network.join(&[name(guest)]);
        network.pass(2_000);
    }
    network.with(0, |host, now| host.start(Strength::Easy, now));
    network.pass(3_000);
    network.with(1, Room::stand_in);
    network.play_turn(1);
    network.with(2, Room::leave);
    network.pass(1_000);
    network.with(0, Room::attend);
    network.finish(1_000);
    network.with(0, |host, now| host.signal(crate::Signal::Reaction(0), now));
    let host = network.room(0);
    let crate::invite::Cargo::Turn(event) = host.turn_link().unwrap().cargo else { panic!() };
    Golden {
        invite: host.invite_link().to_string(),
        event: serde_json::to_value(event.to_json(host.invite())).unwrap(),
        stored: host.to_text(),
        record: host.record().unwrap().pack().to_string(),
    }
}

fn assert_opens<G: Shared>(golden: &Golden) {
    let link: Link = golden.invite.parse().unwrap();
    let mut watcher = Room::<G>::enter([0; 32], &link, DAWN);
    let message = serde_json::json!(["EVENT", "room", golden.event]).to_string();
    watcher.hear(&link.invite().relays()[0], Heard::Text(&message), DAWN + 3_600_000);
    for room in [watcher, Room::from_text(&golden.stored, DAWN).unwrap()] {
        assert_eq!(room.record().unwrap().pack().to_string(), golden.record);
    }
}

#[test]
fn released_invites_events_and_stored_rooms_still_open() {
    let [dive, spill]: [Golden; 2] = serde_json::from_str(GOLDEN).unwrap();
    assert_opens::<DeepSea>(&dive);
    assert_opens::<Spill>(&spill);
}

#[test]
#[ignore = "prints a golden file, for a new version"]
fn print_golden() {
    let spill = Record::<Spill>::new(Header::for_people(4), spill::Setup::new(Difficulty::Easy));
    let rooms = [play(&dive(3, 1)), play(&spill.unwrap())];
    println!("{}", serde_json::to_string_pretty(&rooms).unwrap());
}
