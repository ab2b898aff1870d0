//! What arrives. Nothing is believed for where it came from, and what fails a check is dropped.

use std::cmp::Ordering;

use super::{Crossing, News, Room, Stage, Voice};
use crate::event::Event;
use crate::keys::{Hash, Key};
use crate::lobby::Lobby;
use crate::log::{Farewell, Log};
use crate::post::Post;
use crate::run::require;
use crate::table::Table;
use crate::{Heard, Millis, Presence, RelayUrl, Shared, Unusable, seconds, wire};

/// What an event of 16 KB has room for.
const MAX_SEALED_BYTES: usize = 11_500;
/// How many events and strangers are remembered, so that a flood of them costs no memory.
const REMEMBERED: usize = 64;
/// How far ahead of this device's clock a stand-in may be dated. A later one waits for its time.
const CLOCK_SLACK_SECONDS: u32 = 60;

impl<G: Shared> Room<G> {
    pub fn hear(&mut self, relay: &RelayUrl, heard: Heard, now: Millis) {
        if let Some((json, is_live)) = self.relays.hear(relay, heard, now)
            && let Some(event) = Event::from_json(&json)
            && let Some(game) = self.receive(&event, is_live, now)
        {
            self.relays.note_shown(relay, game);
        }
    }

    /// Gives the game's digest if the event has all the turns that this device now has.
    pub(super) fn receive(&mut self, event: &Event, is_live: bool, now: Millis) -> Option<Hash> {
        let post = self.open(event)?;
        for log in post.logs.iter().take(2) {
            self.consider(log, now);
        }
        self.hear_author(event, &post, is_live, now);
        let log = post.logs.last()?;
        if self.log()?.lobby == log.lobby {
            post.farewells.iter().take(log.seals.len()).for_each(|it| self.hear_farewell(it, now));
        }
        let table = self.table.as_ref()?;
        (table.log == *log).then_some(table.position.digest)
    }

    fn open(&mut self, event: &Event) -> Option<Post> {
        require(event.sealed.len() <= MAX_SEALED_BYTES)?;
        let plain = event.open(&self.kept.invite)?;
        let signed = (event.id(&self.kept.invite), event.signature);
        if !self.checked.contains(&signed) {
            require(event.author.has_signed(&signed.0, &signed.1))?;
            self.checked.truncate(REMEMBERED);
            self.checked.push_front(signed);
        }
        let post = wire::from_versioned(&plain);
        self.needs_newer_release |= post == Err(Unusable::Newer) && self.is_seated(event.author);
        post.ok()
    }

    fn is_seated(&self, key: Key) -> bool {
        let room = &self.kept.invite;
        let mut lobbies = self.kept.lobby.iter().chain(self.log().map(|log| &log.lobby));
        key == room.host || lobbies.any(|lobby| lobby.device(room, key).is_some())
    }

    fn consider(&mut self, log: &Log, now: Millis) -> Option<()> {
        let room = &self.kept.invite;
        let ours = self.log().filter(|ours| ours.lobby.number == log.lobby.number);
        let order = match (ours, self.log()) {
            (Some(ours), _) if ours.covers(log) => return None,
            (Some(ours), _) => log.rank().cmp(&ours.rank()),
            // A player stays with its game unless it has asked to be in the next.
            (None, Some(earlier)) => {
                let is_in_it = log.lobby.device(room, self.me.key()).is_some() && !self.is_host();
                let follows = is_in_it || self.device().is_none() || self.stage() != Stage::Playing;
                require(follows)?;
                log.lobby.number.cmp(&earlier.lobby.number)
            }
            (None, None) => Ordering::Greater,
        };
        require(order.is_ge())?;
        let shared = ours.and_then(|ours| ours.shared_with(log)).unwrap_or(0);
        let latest = seconds(now).saturating_add(CLOCK_SLACK_SECONDS);
        require(log.turns[shared..].iter().all(|turn| !turn.stands_in || turn.at <= latest))?;
        let table = Table::<G>::check(room, log, ours)?;
        // Only a device that signs two turns for one makes a tie. Whoever is to play settles it
        // by playing, and the rest must agree meanwhile, or each might wait for another.
        let is_lower = |ours: &Table<G>| table.position.digest < ours.position.digest;
        require(
            order.is_gt() || (self.run.is_none() && self.table.as_ref().is_some_and(is_lower)),
        )?;
        if ours.is_some() {
            self.news.extend(self.crossing(log, shared));
        }
        self.sit_at(table, now);
        Some(())
    }

    /// What becomes of the turns after the `shared` ones, and of any in the making.
    fn crossing(&self, log: &Log, shared: usize) -> Option<News> {
        let making = self.run.as_ref().map(|run| &run.turn).filter(|it| !it.actions.is_empty());
        let (lost, stands) = (self.log()?.turns.get(shared).or(making)?, log.turns.get(shared)?);
        let (device, crossing) = match (lost.stands_in, stands.stands_in) {
            (true, false) => (stands.by, Crossing::PlayerStands),
            (false, true) => (lost.by, Crossing::StandInStands),
            _ => (lost.by, Crossing::PlayedTwice),
        };
        let key = log.lobby.keys(&self.kept.invite).nth(device)?;
        Some(News::Crossed(log.lobby.seats_of(key).next()?, crossing))
    }

    fn hear_farewell(&mut self, farewell: &Farewell, now: Millis) {
        let Some(Table { log, position }) = &self.table else { return };
        let is_news =
            position.presence.get(farewell.device).is_some_and(|it| *it != Presence::Left)
                && self.kept.farewells.iter().all(|known| known.device != farewell.device);
        if is_news && farewell.is_signed(&self.kept.invite, &log.lobby) {
            self.kept.farewells.push(*farewell);
            self.begin_turn(now);
        }
    }

    /// What holds only on the author's word, and only until its next event.
    fn hear_author(&mut self, event: &Event, post: &Post, is_live: bool, now: Millis) {
        let (author, created_at) = (event.author, event.created_at);
        let before = self.kept.voices.get(&author).copied().unwrap_or_default();
        if author == self.me.key() {
            self.hear_own_key(event, post, now);
        } else if created_at < before.created_at {
            return;
        } else if self.is_host() && !self.is_moved() {
            self.seat_guest(author, post.ask.as_ref(), now);
        }
        if let Some(lobby) = post.lobby.as_ref().filter(|_| author == self.kept.invite.host) {
            self.hear_lobby(lobby, now);
        }
        let is_seated = self.is_seated(author);
        if author == self.me.key() || (!is_seated && self.kept.voices.len() >= REMEMBERED) {
            return;
        }
        let game =
            post.logs.last().filter(|log| self.log().is_some_and(|it| it.lobby == log.lobby));
        let voice = Voice {
            created_at,
            signalled_at: post.signal.map_or(before.signalled_at, |(at, _)| at),
            back_from: game.and(post.back_from),
            wants_rematch: game.filter(|_| post.wants_rematch).map(|log| log.lobby.number),
        };
        self.kept.voices.insert(author, voice);
        if !is_seated {
            return;
        }
        post.relays.iter().for_each(|relay| _ = self.kept.invite.add_relay(relay));
        self.relays.follow(&self.kept.invite);
        if voice.back_from != before.back_from {
            self.begin_turn(now);
        }
        let seat = game.and_then(|log| log.lobby.seats_of(author).next());
        if let (Some(seat), Some((at, signal)), true) = (seat, post.signal, is_live)
            && at != before.signalled_at
        {
            self.news.push(News::Signal(seat, signal));
        }
    }

    fn hear_lobby(&mut self, lobby: &Lobby, now: Millis) {
        let is_next = self.log().is_none_or(|log| log.lobby.number < lobby.number);
        // The host knows better, unless it opened this lobby on another device.
        let is_news = self.kept.lobby.as_ref().is_none_or(|known| {
            known.number < lobby.number
                || (known.number == lobby.number && known != lobby && !self.is_host())
        });
        if is_next && is_news && lobby.record::<G>(&self.kept.invite).is_some() {
            self.kept.lobby = Some(lobby.clone());
            self.answer_lobby(now);
        }
    }
}
