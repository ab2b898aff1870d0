//! A room's sockets, and all else that it has to be told of as time goes by.

use std::collections::BTreeMap;
use std::rc::Rc;

use tidetable_online::{Heard, Order, RelayUrl, Room, Shared};

use super::now;
use crate::platform::socket::{self, Report, Socket};
use crate::platform::time::Interval;
use crate::platform::{self, page::Listeners};

const TICK_MILLIS: u32 = 1000;

pub(super) enum Happening {
    Tick,
    Returned,
    Socket(RelayUrl, Report),
}

impl Happening {
    pub(super) fn tell<G: Shared>(self, room: &mut Room<G>) {
        match self {
            Self::Tick => {}
            Self::Returned => room.catch_up(now()),
            Self::Socket(url, Report::Opened) => room.hear(&url, Heard::Opened, now()),
            Self::Socket(url, Report::Text(text)) => room.hear(&url, Heard::Text(&text), now()),
            Self::Socket(url, Report::Closed) => room.hear(&url, Heard::Closed, now()),
        }
    }
}

/// Everything stops when it is dropped.
pub(super) struct Sockets {
    open: BTreeMap<RelayUrl, Socket>,
    report: Rc<dyn Fn(Happening)>,
    _wakers: (Interval, Listeners),
}

impl Sockets {
    /// The first tick comes at once, though never from within this call.
    pub(super) fn new(report: Rc<dyn Fn(Happening)>) -> Self {
        let [first, tick, back] = [(); 3].map(|()| Rc::clone(&report));
        platform::spawn(async move { first(Happening::Tick) });
        let _wakers = (
            Interval::new(TICK_MILLIS, move || tick(Happening::Tick)),
            socket::on_return(move || back(Happening::Returned)),
        );
        Self { open: BTreeMap::new(), report, _wakers }
    }

    pub(super) fn carry_out(&mut self, orders: Vec<Order>) {
        for order in orders {
            match order {
                Order::Connect(url) => self.connect(url),
                Order::Send(url, text) => self.open.get(&url).iter().for_each(|it| it.send(&text)),
                Order::Disconnect(url) => drop(self.open.remove(&url)),
            }
        }
    }

    fn connect(&mut self, url: RelayUrl) {
        let (report, from) = (Rc::clone(&self.report), url.clone());
        let report = move |what| report(Happening::Socket(from.clone(), what));
        match Socket::open(url.as_str(), report.clone()) {
            Some(socket) => drop(self.open.insert(url, socket)),
            None => platform::spawn(async move { report(Report::Closed) }),
        }
    }
}
