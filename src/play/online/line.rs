//! Keeps the room at a table going: plays its chance and bots, stores it, and then sends.

use std::cell::{Ref, RefCell};
use std::rc::{Rc, Weak};

use tidetable_online::{Awaited, Millis, News, RelayUrl, Room, Shared, Signal};
use tidetable_rules::record::Controller;
use tidetable_rules::{Record, Seat};

use super::sockets::{Happening, Sockets};
use super::{Standing, now};
use crate::platform::{attention, storage};
use crate::play::Playable;
use crate::play::jobs::{self, Plan, Ticket};
use crate::store::rooms::{self, StoredRoom};
use crate::store::saves::Slot;

/// How long a signal, or word of turns that crossed, stays on the screen.
const NEWS_MILLIS: Millis = 10_000;

/// What a player can ask of a room, beside playing.
pub(crate) enum Request {
    Assign(Seat, Controller),
    Start,
    StandIn,
    Signal(Signal),
    AddRelay(RelayUrl),
    ClaimSeat,
    Rematch,
    Leave,
}

/// Everything stops when the last copy is dropped.
#[derive(Clone)]
pub(crate) struct Line<G: Playable + Shared>(Rc<RefCell<Open<G>>>);

struct Open<G: Playable + Shared> {
    this: Weak<RefCell<Self>>,
    room: Room<G>,
    slot: Slot,
    stored: StoredRoom,
    is_kept: bool,
    /// `None` once another tab has taken the room.
    sockets: Option<Sockets>,
    thinking: Option<(Record<G>, Ticket)>,
    news: Vec<(Millis, News)>,
    /// What `changed` was last called for.
    shown: Option<Shown<G>>,
    changed: Rc<dyn Fn()>,
}

type Shown<G> = (Standing, Option<Record<G>>, Vec<(Millis, News)>, [bool; 2]);

impl<G: Playable + Shared> Line<G> {
    /// Takes the room from any other tab. `changed` is called whenever there is more to show.
    pub(crate) fn open(room: Room<G>, slot: Slot, changed: impl Fn() + 'static) -> Self {
        let stored = StoredRoom { text: room.to_text(), ..StoredRoom::taken(G::KIND, &slot) };
        let is_kept = stored.write(&slot);
        storage::ask_to_persist();
        Self(Rc::new_cyclic(|this: &Weak<_>| {
            let line = this.clone();
            let report = move |happening: Happening| {
                line.upgrade().map(Self).inspect(|line| line.with(|room| happening.tell(room)));
            };
            RefCell::new(Open {
                this: this.clone(),
                room,
                slot,
                stored,
                is_kept,
                sockets: Some(Sockets::new(Rc::new(report))),
                thinking: None,
                news: Vec::new(),
                shown: None,
                changed: Rc::new(changed),
            })
        }))
    }

    pub(crate) fn room(&self) -> Ref<'_, Room<G>> {
        Ref::map(self.0.borrow(), |open| &open.room)
    }

    pub(crate) fn standing(&self) -> Standing {
        Standing::of(&self.room())
    }

    /// The oldest first.
    pub(crate) fn news(&self) -> Vec<News> {
        self.0.borrow().news.iter().map(|&(_, news)| news).collect()
    }

    /// False while the room is only in memory.
    pub(crate) fn is_kept(&self) -> bool {
        self.0.borrow().is_kept
    }

    pub(crate) fn is_displaced(&self) -> bool {
        self.0.borrow().sockets.is_none()
    }

    pub(super) fn slot(&self) -> Slot {
        self.0.borrow().slot.clone()
    }

    pub(crate) fn request(&self, request: Request) {
        self.update(|Open { room, stored, news, .. }| match request {
            Request::Assign(seat, controller) => room.assign(seat, controller, now()),
            Request::Start => room.start(G::SEATING.bot, now()),
            Request::StandIn => room.stand_in(now()),
            Request::Signal(signal) => {
                room.signal(signal, now());
                let seats = Standing::of(room).own_seats();
                news.extend(seats.first().map(|&seat| (now(), News::Signal(seat, signal))));
            }
            Request::AddRelay(url) => _ = room.add_relay(&url, now()),
            Request::ClaimSeat => room.claim_seat(now()),
            Request::Rematch => room.rematch(now()),
            Request::Leave => {
                room.leave(now());
                stored.is_closed = true;
            }
        });
    }

    pub(super) fn with(&self, change: impl FnOnce(&mut Room<G>)) {
        self.update(|open| change(&mut open.room));
    }

    /// The one way in, so that nothing is sent or drawn that has not been stored.
    fn update(&self, change: impl FnOnce(&mut Open<G>)) {
        let changed = {
            let open = &mut *self.0.borrow_mut();
            if rooms::read(&open.slot).is_some_and(|it| it.opened > open.stored.opened) {
                (open.sockets, open.thinking) = (None, None);
            }
            if open.sockets.is_some() {
                change(open);
                open.play_on();
                open.store_and_send();
            }
            open.has_more_to_show().then(|| Rc::clone(&open.changed))
        };
        changed.inspect(|changed| changed());
    }
}

impl<G: Playable + Shared> Open<G> {
    /// It does not wait for the scene, so friends never wait for this device's animation.
    fn play_on(&mut self) {
        if !attention::is_hidden() {
            self.room.attend(now());
        }
        while self.room.awaited() == Awaited::Chance && self.room.draw(now()) {}
        let (Awaited::Bot(seat), Some(record)) = (self.room.awaited(), self.room.record()) else {
            self.thinking = None;
            return;
        };
        if self.thinking.as_ref().is_none_or(|(asked, _)| asked != record) {
            let strength = match record.header().players[seat.index()].controller {
                Controller::Bot(strength) => strength,
                Controller::Person => G::SEATING.bot,
            };
            let this = self.this.clone();
            let ticket = jobs::ask(Plan::new(record, strength), move |actions| {
                this.upgrade().map(Line).inspect(|line| {
                    line.with(|room| {
                        for action in actions.0 {
                            _ = room.awaited() == Awaited::Bot(seat) && room.play(action, now());
                        }
                    })
                });
            });
            self.thinking = Some((record.clone(), ticket));
        }
    }

    fn store_and_send(&mut self) {
        let orders = self.room.poll(now());
        self.stored.text = self.room.to_text();
        if rooms::read(&self.slot).as_ref() != Some(&self.stored) {
            self.is_kept = self.stored.write(&self.slot);
        }
        if let Some(sockets) = &mut self.sockets {
            sockets.carry_out(orders);
        }
    }

    fn has_more_to_show(&mut self) -> bool {
        self.news.retain(|&(at, _)| now().abs_diff(at) < NEWS_MILLIS);
        self.news.extend(self.room.take_news().into_iter().map(|news| (now(), news)));
        let (record, own) = (self.room.record().cloned(), [self.is_kept, self.sockets.is_some()]);
        let shown = Some((Standing::of(&self.room), record, self.news.clone(), own));
        std::mem::replace(&mut self.shown, shown) != self.shown
    }
}
