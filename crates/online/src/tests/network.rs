//! Relays as NIP-01 has them, with the faults of real ones, and a network between them and devices.

use std::collections::BTreeMap;

use serde_json::{Value, json};
use tidetable_rules::record::Name;
use tidetable_rules::{Record, Seat};

use super::{DAWN, Luck, is_due, play_turn};
use crate::{Heard, Millis, Options, Order, RelayUrl, Room, Shared, Stage};

pub(super) const TICK: Millis = 500;

#[derive(Default)]
pub(super) struct Relay {
    /// By author: the date, the id and the event.
    pub(super) events: BTreeMap<String, (u64, String, String)>,
    /// What it answers every write with, instead of taking it.
    pub(super) refusal: Option<&'static str>,
    /// It says that it takes events, and stores none.
    pub(super) is_hollow: bool,
    pub(super) is_down: bool,
    /// When each write came, and from which device.
    pub(super) writes: Vec<(Millis, usize)>,
    listeners: Vec<usize>,
}

pub(super) struct Device<G: Shared> {
    pub(super) room: Room<G>,
    /// A bit for each relay that it is cut off from.
    pub(super) cut_off: u8,
    /// For each relay, a count that tells a socket from those before it.
    sockets: [u32; 8],
}

#[derive(Clone)]
enum Packet {
    Opened,
    Closed,
    ToRelay(String),
    ToDevice(String),
}

pub(super) struct Network<G: Shared> {
    pub(super) now: Millis,
    pub(super) luck: Luck,
    pub(super) devices: Vec<Device<G>>,
    pub(super) relays: Vec<Relay>,
    pub(super) urls: Vec<RelayUrl>,
    /// Whether it drops, delays, repeats and reorders.
    pub(super) is_rough: bool,
    pub(super) longest_message: usize,
    /// By arrival: the device, the relay and the socket.
    in_flight: BTreeMap<(Millis, u64), (usize, usize, u32, Packet)>,
    sent: u64,
}

impl<G: Shared> Network<G> {
    pub(super) fn new(seed: u64, relays: usize) -> Self {
        Self {
            now: DAWN,
            luck: Luck::new(seed),
            devices: Vec::new(),
            relays: (0..relays).map(|_| Relay::default()).collect(),
            urls: (0..relays).map(|n| format!("ws://relay{n}.test").parse().unwrap()).collect(),
            is_rough: false,
            longest_message: 0,
            in_flight: BTreeMap::new(),
            sent: 0,
        }
    }

    pub(super) fn add(&mut self, room: Room<G>) -> usize {
        self.devices.push(Device { room, cut_off: 0, sockets: [0; 8] });
        self.devices.len() - 1
    }

    pub(super) fn host(&mut self, game: &Record<G>, here: &[Seat], options: Options) {
        let room = Room::host(self.luck.seed(), game, here, options, &self.urls, self.now);
        self.add(room);
    }

    pub(super) fn join(&mut self, names: &[Name]) -> usize {
        let link = self.room(0).invite_link().to_string().parse().unwrap();
        let mut room = Room::enter(self.luck.seed(), &link, self.now);
        room.ask_for_seats(names, self.now);
        self.add(room)
    }

    pub(super) fn room(&self, device: usize) -> &Room<G> {
        &self.devices[device].room
    }

    pub(super) fn rooms(&self) -> impl Iterator<Item = &Room<G>> {
        self.devices.iter().map(|device| &device.room)
    }

    pub(super) fn with<T>(
        &mut self,
        device: usize,
        act: impl FnOnce(&mut Room<G>, Millis) -> T,
    ) -> T {
        let result = act(&mut self.devices[device].room, self.now);
        self.poll(device);
        result
    }

    /// Puts another room in a device's place, with no sockets.
    pub(super) fn replace(&mut self, device: usize, room: Room<G>) {
        self.devices[device].room = room;
        (0..self.relays.len()).for_each(|relay| self.hang_up(device, relay));
    }

    pub(super) fn play_turn(&mut self, device: usize) {
        play_turn(&mut self.devices[device].room, &mut self.luck, self.now);
        self.poll(device);
    }

    /// Has everybody play their turns, one in each `pace`.
    pub(super) fn finish(&mut self, pace: Millis) {
        for _ in 0..1_000 {
            let due = self.rooms().position(is_due);
            due.inspect(|&device| self.play_turn(device));
            self.pass(pace);
            if self.rooms().all(|room| room.stage() == Stage::Over) {
                return;
            }
        }
        panic!("the game is stuck");
    }

    pub(super) fn pass(&mut self, time: Millis) {
        for _ in 0..time / TICK {
            let until = self.now + TICK;
            while let Some(next) = self.in_flight.first_entry().filter(|it| it.key().0 <= until) {
                let ((at, _), (device, relay, socket, packet)) = next.remove_entry();
                self.now = at;
                if self.devices[device].sockets[relay] == socket {
                    self.arrive(device, relay, packet);
                }
            }
            self.now = until;
            (0..self.devices.len()).for_each(|device| self.poll(device));
        }
    }

    fn poll(&mut self, device: usize) {
        for order in self.devices[device].room.poll(self.now) {
            let (Order::Connect(url) | Order::Send(url, _) | Order::Disconnect(url)) = &order;
            let relay = self.urls.iter().position(|known| known == url).unwrap();
            match order {
                Order::Connect(_) if self.relays[relay].is_down => {
                    self.send(device, relay, Packet::Closed);
                }
                Order::Connect(_) => self.send(device, relay, Packet::Opened),
                Order::Send(_, text) => {
                    self.longest_message = self.longest_message.max(text.len());
                    self.send(device, relay, Packet::ToRelay(text));
                }
                Order::Disconnect(_) => self.hang_up(device, relay),
            }
        }
    }

    fn hang_up(&mut self, device: usize, relay: usize) {
        self.devices[device].sockets[relay] += 1;
        self.relays[relay].listeners.retain(|&listener| listener != device);
    }

    fn send(&mut self, device: usize, relay: usize, packet: Packet) {
        let copies = match self.luck.below(25) {
            0 if self.is_rough => 0,
            1 if self.is_rough => 2,
            _ => 1,
        };
        for _ in 0..copies {
            let longest = if self.luck.one_in(10) { 4_000 } else { 100 };
            let delay = if self.is_rough { self.luck.below(longest) as Millis } else { 20 };
            let socket = self.devices[device].sockets[relay];
            self.sent += 1;
            let arrival = (self.now + delay, self.sent);
            self.in_flight.insert(arrival, (device, relay, socket, packet.clone()));
        }
    }

    fn arrive(&mut self, device: usize, relay: usize, packet: Packet) {
        let is_cut_off = self.devices[device].cut_off & 1 << relay != 0;
        let heard = match &packet {
            Packet::Closed => Heard::Closed,
            _ if is_cut_off || self.relays[relay].is_down => return,
            Packet::ToRelay(text) => return self.serve(device, relay, text),
            Packet::Opened => Heard::Opened,
            Packet::ToDevice(text) => Heard::Text(text),
        };
        let url = self.urls[relay].clone();
        self.with(device, |room, now| room.hear(&url, heard, now));
    }

    fn serve(&mut self, device: usize, at: usize, text: &str) {
        let message: Value = serde_json::from_str(text).unwrap();
        let relay = &mut self.relays[at];
        let mut answers = Vec::new();
        if message[0] == "REQ" {
            let (name, id) = (&message[1], message[2]["ids"][0].as_str());
            let found = relay.events.values().filter(|it| id.is_none_or(|id| it.1 == id));
            answers.extend(found.map(|it| (device, format!(r#"["EVENT",{name},{}]"#, it.2))));
            answers.push((device, json!(["EOSE", name]).to_string()));
            if id.is_none() && !relay.listeners.contains(&device) {
                relay.listeners.push(device);
            }
        } else if message[0] == "EVENT" {
            let event = &message[1];
            let (author, id) = (event["pubkey"].to_string(), event["id"].as_str().unwrap());
            let date = event["created_at"].as_u64().unwrap();
            relay.writes.push((self.now, device));
            let refusal = relay.refusal.or(match relay.events.get(&author) {
                Some(held) if held.1 == id => Some("duplicate: already have this event"),
                Some(held) if held.0 >= date => Some("replaced: have a newer event"),
                _ => None,
            });
            let answer = json!(["OK", id, refusal.is_none(), refusal.unwrap_or_default()]);
            answers.push((device, answer.to_string()));
            if refusal.is_none() {
                let text = &text[r#"["EVENT","#.len()..text.len() - 1];
                let news = format!(r#"["EVENT","room",{text}]"#);
                answers.extend(relay.listeners.iter().map(|&listener| (listener, news.clone())));
                if !relay.is_hollow {
                    relay.events.insert(author, (date, id.into(), text.into()));
                }
            }
        }
        answers.into_iter().for_each(|(to, text)| self.send(to, at, Packet::ToDevice(text)));
    }
}
