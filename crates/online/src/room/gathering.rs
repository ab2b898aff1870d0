//! The lobby: hosting, asking for seats, starting, and the rematch.

use tidetable_rules::record::{Controller, Header, Name, Packed, Strength};
use tidetable_rules::{Record, Seat};

use super::{Room, Stage};
use crate::invite::short;
use crate::keys::{Identity, Key};
use crate::lobby::{Ask, Lobby};
use crate::table::Table;
use crate::{Invite, Millis, Options, Place, RelayUrl, Shared, seconds};

impl<G: Shared> Room<G> {
    /// Opens a room for a game's players and setup. People's seats are open, but for those `here`.
    /// `seed` must be random, secret and used for nothing else.
    pub fn host(
        seed: [u8; 32],
        game: &Record<G>,
        here: &[Seat],
        options: Options,
        relays: &[RelayUrl],
        now: Millis,
    ) -> Self {
        let me = Identity::new(seed);
        let mut invite = Invite::new(G::KIND, me.secret("room", &()), me.key());
        relays.iter().for_each(|relay| _ = invite.add_relay(relay));
        let mut room = Self::empty(invite, seed, now);
        room.open_lobby(0, game.pack(), here, options, now);
        room
    }

    fn open_lobby(
        &mut self,
        number: u32,
        game: Packed,
        here: &[Seat],
        options: Options,
        now: Millis,
    ) {
        let id = short(self.kept.invite.game_id(number));
        let header = Header { id, players: game.header.players, ..Header::for_people(0) };
        let seats = Seat::all(header.players.len());
        let mut lobby = Lobby {
            number,
            options,
            commitment: self.me.commitment(number),
            guests: Vec::new(),
            owners: seats.clone().map(|_| Some(self.me.key())).collect(),
            game: Packed { header, steps: Vec::new(), ..game },
        };
        for seat in seats {
            match lobby.game.header.players[seat.index()].controller {
                Controller::Bot(_) => lobby.owners[seat.index()] = None,
                Controller::Person if here.contains(&seat) => {}
                Controller::Person => lobby.vacate(seat, Controller::Person),
            }
        }
        (self.kept.lobby, self.kept.earlier) = (Some(lobby), None);
        self.announce(now);
    }

    /// The lobby while it is shown, and otherwise that of the game.
    fn seating(&self) -> Option<&Lobby> {
        match self.stage() {
            Stage::Lobby => self.kept.lobby.as_ref(),
            _ => self.log().map(|log| &log.lobby),
        }
    }

    /// The players and the setup, as the host has them.
    pub fn setting(&self) -> Option<&Packed> {
        self.seating().map(|lobby| &lobby.game)
    }

    /// In seat order.
    pub fn places(&self) -> Vec<Place> {
        self.seating().into_iter().flat_map(|lobby| lobby.places(self.me.key())).collect()
    }

    pub fn options(&self) -> Options {
        self.seating().map(|lobby| lobby.options).unwrap_or_default()
    }

    /// Asks for a seat for each name, now or as soon as the lobby is found.
    pub fn ask_for_seats(&mut self, names: &[Name], now: Millis) {
        if !self.is_host() && self.kept.ask.is_none() && !names.is_empty() {
            let names = names.iter().take(Seat::MAX).map(|name| name.as_str().to_owned());
            self.kept.wish = Some(names.collect());
            self.answer_lobby(now);
        }
    }

    /// Whether this device has asked for seats in a game that has yet to start.
    pub fn is_asking(&self) -> bool {
        self.kept.wish.is_some() || self.kept.ask.is_some()
    }

    /// A wish is answered once. If the host changed its terms after seeing this device's
    /// commitment, it could choose the first dice.
    pub(super) fn answer_lobby(&mut self, now: Millis) {
        if let Some(lobby) = &self.kept.lobby
            && let Some(names) = self.kept.wish.take()
        {
            self.kept.ask = Some(lobby.ask(&self.kept.invite, &self.me, names));
            self.announce(now);
        }
    }

    /// The host's answer to what a guest's latest event asks for, or no longer does.
    pub(super) fn seat_guest(&mut self, guest: Key, ask: Option<&Ask>, now: Millis) {
        let former: Vec<_> = self.log().iter().flat_map(|it| it.lobby.seats_of(guest)).collect();
        let Some(lobby) = &mut self.kept.lobby else { return };
        let seats: Vec<_> = lobby.seats_of(guest).collect();
        let has_changed = match ask.filter(|ask| ask.key == guest) {
            Some(ask) => lobby.admit(&self.kept.invite, ask, &former),
            None => {
                seats.iter().for_each(|&seat| lobby.vacate(seat, Controller::Person));
                !seats.is_empty()
            }
        };
        if has_changed {
            self.announce(now);
        }
    }

    /// The host gives a seat to a bot, or with `Controller::Person` opens it to guests.
    pub fn assign(&mut self, seat: Seat, controller: Controller, now: Millis) {
        if let (true, Some(lobby)) = (self.is_host(), &mut self.kept.lobby) {
            lobby.vacate(seat, controller);
            self.announce(now);
        }
    }

    /// The host starts the game, with this bot in any seat that is still open.
    pub fn start(&mut self, bot: Strength, now: Millis) {
        let Some(mut lobby) = self.kept.lobby.clone().filter(|_| self.is_host()) else { return };
        let room = &self.kept.invite;
        for seat in lobby.open_seats(room).collect::<Vec<_>>() {
            lobby.vacate(seat, Controller::Bot(bot));
        }
        (lobby.game.header.started, lobby.game.header.updated) = (seconds(now), seconds(now));
        let is_left_out = |key| lobby.device(room, key).is_none();
        let earlier = self.log().filter(|log| log.lobby.keys(room).any(is_left_out)).cloned();
        if let Some(table) = Table::start(room, lobby, &self.me) {
            self.kept.earlier = earlier;
            self.sit_at(table, now);
            self.announce(now);
        }
    }

    /// After the end: the host opens the lobby again, and a guest asks for its old seats in it.
    pub fn rematch(&mut self, now: Millis) {
        let Some(log) = self.log().filter(|_| self.stage() == Stage::Over) else { return };
        let Lobby { number, game, options, .. } = log.lobby.clone();
        let here: Vec<_> = log.lobby.seats_of(self.me.key()).collect();
        if self.is_host() {
            self.open_lobby(number.saturating_add(1), game, &here, options, now);
        } else {
            let name = |seat: &Seat| game.header.players[seat.index()].name.clone();
            self.ask_for_seats(&here.iter().map(name).collect::<Vec<_>>(), now);
            self.announce(now);
        }
    }

    /// The first seat of each other device that has called for a rematch.
    pub fn calls_for_rematch(&self) -> Vec<Seat> {
        let Some(lobby) = self.log().map(|log| &log.lobby) else { return Vec::new() };
        let calls = |&key: &Key| {
            (key == self.kept.invite.host && self.kept.lobby.is_some())
                || self
                    .kept
                    .voices
                    .get(&key)
                    .is_some_and(|it| it.wants_rematch == Some(lobby.number))
        };
        let others = lobby.keys(&self.kept.invite).filter(|&key| key != self.me.key());
        others.filter(calls).filter_map(|key| lobby.seats_of(key).next()).collect()
    }
}
