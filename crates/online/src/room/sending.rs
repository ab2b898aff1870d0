//! When this device's event is made anew, and whether it has arrived.

use serde::{Deserialize, Serialize};

use super::{Room, Stage};
use crate::event::Event;
use crate::keys::Hash;
use crate::post::Post;
use crate::{Millis, Order, Reach, RelayUrl, Shared, Signal, seconds, wire};

/// How long the room must be still before its latest state goes to the rest of the relays.
const IDLE_AFTER: Millis = 20_000;
/// How long before others do that for a device that went away without.
const ABANDONED_AFTER: Millis = 120_000;
/// Signals share a relay's allowance with turns, so they are sent no closer than this.
const SIGNAL_SPACING: Millis = 4_000;
const SIGNAL_LASTS: Millis = 30_000;
/// An event is dated anew after this long, which also puts off its expiry.
const RENEW_SECONDS: u32 = 24 * 3600;
/// Sooner if it has yet to arrive, since relays refuse old dates.
const RENEW_UNDELIVERED_SECONDS: u32 = 120;
/// A date this far ahead came from a clock that has since been put right.
const AHEAD_SECONDS: u32 = 900;

#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Outbox {
    pub(super) event: Option<Event>,
    /// The digest of the game that is in it.
    game: Option<Hash>,
    /// The latest date on any event with this key.
    dated: u32,
    /// Whether there is more to say than the event has.
    is_stale: bool,
    is_undelivered: bool,
    #[serde(skip)]
    signalled_at: Option<Millis>,
}

impl<G: Shared> Room<G> {
    /// Notes that there is something which the others must get.
    pub(super) fn announce(&mut self, now: Millis) {
        (self.kept.outbox.is_stale, self.kept.outbox.is_undelivered) = (true, true);
        self.changed_at = now;
    }

    /// Whether this device's latest turn or request has been read back from a relay, or another
    /// device has played on from it.
    pub fn is_delivered(&self) -> bool {
        !self.kept.outbox.is_undelivered || self.is_answered()
    }

    fn is_answered(&self) -> bool {
        let last = self.log().and_then(|log| log.turns.last());
        last.is_some_and(|turn| Some(turn.by) != self.device())
            && self.kept.outbox.game != self.digest()
            && self.kept.farewells.is_empty()
            && !self.kept.outbox.is_stale
    }

    /// That of the best relay.
    pub fn reach(&self) -> Reach {
        self.relays().map(|(_, reach)| reach).max().unwrap_or(Reach::Unreachable)
    }

    pub fn relays(&self) -> impl Iterator<Item = (&RelayUrl, Reach)> {
        self.relays.reaches()
    }

    /// Whether relays refuse this device's events for their date.
    pub fn is_clock_wrong(&self) -> bool {
        self.relays.is_clock_refused()
    }

    /// The other devices take it on when they hear of it. False if it is known, or one too many.
    pub fn add_relay(&mut self, relay: &RelayUrl, now: Millis) -> bool {
        let is_added = self.kept.invite.add_relay(relay);
        self.relays.follow(&self.kept.invite);
        if is_added && self.kept.outbox.event.is_some() {
            self.announce(now);
        }
        is_added
    }

    /// A later signal replaces one that is still waiting to be sent.
    pub fn signal(&mut self, signal: Signal, now: Millis) {
        self.signal = self.device().map(|_| (now, signal));
    }

    /// For when the page is shown again or the network returns: sockets may have died unheard.
    pub fn catch_up(&mut self, now: Millis) {
        self.relays.catch_up(now);
    }

    /// Makes this a copy that follows the game and delivers the stored event, but makes no other.
    /// It need not be stored, and can run beside the one that plays.
    pub fn only_listen(&mut self) {
        self.is_only_listening = true;
    }

    /// What is to be done with the sockets now.
    pub fn poll(&mut self, now: Millis) -> Vec<Order> {
        let (game, outbox) = (self.digest(), &mut self.kept.outbox);
        if outbox.is_undelivered && !outbox.is_stale && self.relays.is_stored() {
            outbox.is_undelivered = false;
            if outbox.game == game {
                self.kept.waiting_since = seconds(now);
            }
        }
        self.signal.take_if(|(at, _)| now.abs_diff(*at) > SIGNAL_LASTS);
        let may_speak = !self.is_moved() && !self.is_only_listening;
        if may_speak && (self.is_event_due(now) || self.is_game_missing(now)) {
            self.make_event(now);
        }
        let is_latest = self.kept.outbox.game == game;
        self.relays.poll(is_latest && now.abs_diff(self.changed_at) >= IDLE_AFTER, now)
    }

    fn digest(&self) -> Option<Hash> {
        self.table.as_ref().map(|table| table.position.digest)
    }

    fn is_event_due(&self, now: Millis) -> bool {
        let Outbox { event, is_stale, is_undelivered, signalled_at, .. } = &self.kept.outbox;
        let renew = if *is_undelivered { RENEW_UNDELIVERED_SECONDS } else { RENEW_SECONDS };
        let is_misdated = event.as_ref().is_some_and(|event| {
            seconds(now).saturating_sub(event.created_at) > renew || is_ahead(event.created_at, now)
        });
        let has_signal = self.signal.is_some_and(|(at, _)| {
            signalled_at.is_none_or(|sent| at > sent && now >= sent + SIGNAL_SPACING)
        });
        // A seat that has just been moved here waits for the game, or its event would erase it.
        let has_content = self.stage() != Stage::Searching;
        has_content && (*is_stale || is_misdated || has_signal)
    }

    /// Whether relays lack the latest turn, which this device has and its event has not. One that
    /// only watches speaks up too, since it may be alone in having that turn.
    fn is_game_missing(&self, now: Millis) -> bool {
        let game = self.digest().filter(|&game| self.kept.outbox.game != Some(game));
        let showing = game.map(|it| self.relays.showing(it)).unwrap_or_default();
        showing.contains(&false)
            && (!showing.contains(&true) || now.abs_diff(self.changed_at) >= ABANDONED_AFTER)
    }

    fn make_event(&mut self, now: Millis) {
        let kept = &self.kept;
        let post = Post {
            logs: kept.earlier.iter().chain(self.log()).cloned().collect(),
            farewells: kept.farewells.clone(),
            lobby: kept.lobby.clone().filter(|_| self.is_host()),
            ask: kept.ask.clone(),
            wants_rematch: self.is_asking(),
            back_from: kept.back_from,
            signal: self.signal,
            relays: kept.invite.relays().to_vec(),
            claim: kept.claim,
        };
        // Relays refuse a replacement that is dated the same second.
        let last = if is_ahead(kept.outbox.dated, now) { 0 } else { kept.outbox.dated };
        let dated = seconds(now).max(last.saturating_add(1));
        let event = Event::seal(&wire::versioned(&post), &kept.invite, &self.me, dated);
        self.checked.push_front((event.id(&kept.invite), event.signature));
        self.relays.publish(Some(event.to_json(&kept.invite)));
        self.kept.outbox = Outbox {
            event: Some(event),
            game: self.digest(),
            dated,
            is_stale: false,
            is_undelivered: kept.outbox.is_undelivered,
            signalled_at: self.signal.map(|_| now).or(kept.outbox.signalled_at),
        };
    }

    /// An event with this device's key, which another device may have made.
    pub(super) fn hear_own_key(&mut self, event: &Event, post: &Post, now: Millis) {
        let outbox = &mut self.kept.outbox;
        if post.claim > self.kept.claim {
            self.kept.moved = self.kept.moved.max(Some(post.claim));
            (outbox.event, outbox.is_undelivered, self.run) = (None, false, None);
            self.relays.publish(None);
        }
        let is_rival = event.created_at >= outbox.dated && outbox.event.as_ref() != Some(event);
        if is_rival && !is_ahead(event.created_at, now) {
            (outbox.dated, outbox.is_stale) = (event.created_at, true);
        }
    }
}

fn is_ahead(date: u32, now: Millis) -> bool {
    date.saturating_sub(seconds(now)) > AHEAD_SECONDS
}
