//! What a cheat with the invite and a seat can make. Each forgery is sound but for one thing.

use super::{Luck, table};
use crate::event::Event;
use crate::keys::{Hash, Identity, Signature};
use crate::log::{Farewell, Log, Turn};
use crate::post::Post;
use crate::relays::MAX_BYTES;
use crate::run::{Position, Run};
use crate::table::Table;
use crate::{Heard, Invite, Millis, Room, Shared, seconds, wire};

/// Plays and signs a turn from a position that may have been tampered with.
fn forge<G: Shared>(
    mut table: Table<G>,
    (turn, link): (Turn, Hash),
    by: &Identity,
    luck: &mut Luck,
    tamper: impl FnOnce(&mut Position<G>),
) -> Option<Log> {
    tamper(&mut table.position);
    let mut run = Run::of(table.position.clone(), &turn, link, 0)?;
    while !run.is_ended() {
        match luck.action(run.position.record.state()) {
            Some(action) => run.play(action)?,
            None => run.draw()?,
        }
    }
    table.seal(run, by);
    Some(table.log)
}

pub(super) const KINDS: usize = 9;

/// `None` where the game gives no chance for this kind.
pub(super) fn forgery<G: Shared>(kind: usize, cheat: &Room<G>, luck: &mut Luck) -> Option<Log> {
    let (me, Some(table)) = cheat.laid_open() else { return None };
    let Table { log, position } = table.clone();
    let (by, due) = (log.lobby.device(cheat.invite(), me.key())?, position.due()?);
    let link = me.link(log.lobby.number, log.turns_by(by) + 1)?;
    let turn = Turn { by, at: position.at(), ..Turn::default() };
    let mut table = table.clone();
    match (kind, by == due) {
        // Dice of its own choosing.
        (0, true) => forge(table, (turn, luck.seed()), me, luck, |_| ()),
        // An illegal action, an action too many, or a turn that stops short.
        (1..=3, true) => {
            let log = forge(table.clone(), (turn, link), me, luck, |_| ())?;
            let mut run = Run::of(position, log.turns.last()?, link, usize::MAX)?;
            match kind {
                1 => *run.turn.actions.first_mut()? = u8::MAX,
                2 => run.turn.actions.push(0),
                _ => _ = run.turn.actions.pop()?,
            }
            table.seal(run, me);
            Some(table.log)
        }
        // A sound turn that is not signed by its device.
        (4, true) => forge(table, (turn, link), &Identity::new(luck.seed()), luck, |_| ()),
        // Somebody else's turn.
        (5, false) => forge(table, (turn, link), me, luck, |position| {
            let take = |&owner| if owner == Some(due) { Some(by) } else { owner };
            position.owners = position.owners.iter().map(take).collect();
        }),
        // A stand-in before the time is up.
        (6, false) => {
            forge(table, (Turn { stands_in: true, ..turn }, link), me, luck, |position| {
                position.record.edit_header(|header| header.updated = 0);
            })
        }
        // One that is dated for when it will be.
        (7, false) => {
            let turn = Turn { stands_in: true, at: turn.at + 1_000_000, ..turn };
            forge(table, (turn, link), me, luck, |_| ())
        }
        // A farewell in another's name.
        (8, false) => {
            let signature = me.sign(&Farewell::digest(cheat.invite(), &log.lobby));
            let turn = Turn { left: vec![Farewell { device: due, signature }], ..turn };
            forge(table, (turn, link), me, luck, |_| ())
        }
        _ => None,
    }
}

/// As a relay would bring it.
pub(super) fn message(event: &Event, room: &Invite) -> String {
    serde_json::to_string(&("EVENT", "room", event.to_json(room))).unwrap()
}

/// Under a key of its own, since a log is believed for nothing but what is in it.
pub(super) fn sealed(plain: &[u8], room: &Invite, now: Millis) -> Event {
    Event::seal(plain, room, &Identity::new([9; 32]), seconds(now))
}

pub(super) fn post_of(log: Log) -> Vec<u8> {
    wire::versioned(&Post { logs: vec![log], ..Post::default() })
}

/// Whether the message changed the game or its seating.
pub(super) fn sways<G: Shared>(room: &mut Room<G>, text: &str, now: Millis) -> bool {
    let game = |room: &Room<G>| (room.record().cloned(), room.awaited(), room.places());
    let (before, relay) = (game(room), room.invite().relays()[0].clone());
    room.hear(&relay, Heard::Text(text), now);
    game(room) != before
}

#[test]
fn every_kind_of_forged_turn_is_dropped() {
    let (mut network, mut luck) = (table(3, 1, 1), Luck::new(3));
    let room = network.room(0).invite().clone();
    let mut tried = [false; KINDS];
    for turn in 0..9 {
        for (kind, is_tried) in tried.iter_mut().enumerate() {
            let Some(log) = forgery(kind, network.room(1), &mut luck) else { continue };
            let text = message(&sealed(&post_of(log), &room, network.now), &room);
            assert!(!network.with(2, |room, now| sways(room, &text, now)), "kind {kind}");
            *is_tried = true;
        }
        network.play_turn(turn % 3);
        network.pass(1_000);
    }
    assert_eq!(tried, [true; KINDS]);
}

#[test]
fn a_turn_is_taken_from_anybody_but_not_with_a_bit_changed() {
    let mut network = table(2, 0, 1);
    let room = network.room(0).invite().clone();
    network.devices[1].cut_off = 1;
    network.play_turn(0);
    let log = network.room(0).laid_open().1.unwrap().log.clone();
    let (post, log_bytes) = (post_of(log.clone()), wire::to_bytes(&log).len());
    let mut tell = |event: Event| {
        let text = message(&event, &room);
        network.with(1, |room, now| sways(room, &text, now))
    };
    // The version and the count of logs come first.
    for byte in 0..2 + log_bytes {
        let mut post = post.clone();
        post[byte] ^= 1;
        assert!(!tell(sealed(&post, &room, super::DAWN)), "byte {byte}");
    }
    let sound = sealed(&post, &room, super::DAWN);
    assert!(!tell(Event { signature: Signature::default(), ..sound.clone() }));
    assert!(!tell(Event { created_at: sound.created_at + 1, ..sound.clone() }));
    assert!(!tell(sealed(&[&post[..], &[0; MAX_BYTES]].concat(), &room, super::DAWN)));
    assert!(tell(sound.clone()));
    assert!(!tell(sound));
}

#[test]
fn nonsense_from_a_relay_is_dropped() {
    let mut network = table(2, 0, 1);
    let deep = "[".repeat(10_000);
    for text in ["", "[]", "{}", "[1,2]", r#"["EVENT","room",{}]"#, r#"["OK","x",3]"#, &deep] {
        assert!(!network.with(1, |room, now| sways(room, text, now)));
    }
    network.finish(500);
}

#[test]
fn a_host_cannot_change_its_dice_once_a_guest_has_committed() {
    let network = table(2, 0, 1);
    let (host, room) = (network.room(0).laid_open(), network.room(0).invite());
    let mut lobby = host.1.unwrap().log.lobby.clone();
    let is_taken = |lobby| {
        let log = Table::<super::DeepSea>::start(room, lobby, host.0).unwrap().log;
        Table::<super::DeepSea>::check(room, &log, None).is_some()
    };
    assert!(is_taken(lobby.clone()));
    lobby.commitment = host.0.commitment(1);
    assert!(!is_taken(lobby));
}
