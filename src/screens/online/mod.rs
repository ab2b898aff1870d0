//! Playing between devices: hosting, joining, the lobby, the table's additions and the list.

mod game;
mod host;
mod join;
mod links;
mod list;
mod lobby;
mod menu;
mod parts;
mod relays;
mod signals;
mod sitting;
mod strip;

use std::cell::Cell;

pub(crate) use game::{Online, OnlineGame};
pub(crate) use list::{Lookout, RoomList};
use tidetable_online::{Link, Unusable};
use tidetable_rules::GameKind;
use tidetable_rules::record::GameId;
use yew::prelude::*;

use self::host::HostForm;
use self::join::JoinForm;
use super::Games;
use crate::platform::page;
use crate::store::address::{self, Entrance, Mistake};
use crate::store::rooms::{self, StoredRoom};
use crate::store::saves::Slot;
use crate::table::Shell;
use crate::ui;

thread_local! {
    /// Inside another page, nothing goes online until this is so.
    static HAS_BEEN_ASKED_FOR: Cell<bool> = const { Cell::new(false) };
}

/// What every one of these screens is lent.
#[derive(Clone, PartialEq)]
pub(crate) struct Hall {
    pub(crate) shell: Shell,
    pub(crate) games: Games,
    /// Opens the page's address afresh.
    pub(crate) arrive: Callback<()>,
}

impl Hall {
    /// An embed keeps its address, and its room apart from the reader's own.
    fn slot(&self, room: GameId) -> Slot {
        if self.shell.embedded { Slot::Embed(page::fragment()) } else { Slot::Own(room) }
    }

    /// Stores a room and goes to it. The address that led here, with any secret in it, is replaced.
    fn go_in(&self, kind: GameKind, room: GameId, text: String) {
        let slot = self.slot(room);
        StoredRoom { text, ..StoredRoom::taken(kind, &slot) }.write(&slot);
        if !self.shell.embedded {
            let address =
                format!("{}?{}", address::of_room(room), self.shell.from_address.to_text());
            page::replace_with(address.trim_end_matches('?'));
        }
        self.arrive.emit(());
    }

    fn title(&self, kind: GameKind) -> String {
        t!(self.games.of(kind).about.title)
    }
}

pub(crate) fn open(hall: Hall, entrance: &Entrance) -> Html {
    let slot = entrance.slot(hall.shell.embedded);
    let stored = slot.and_then(|slot| Some((rooms::read(&slot)?, slot)));
    let key = hall.shell.address.to_string();
    match (entrance, stored.filter(|(stored, _)| !stored.is_closed)) {
        (_, Some((stored, slot))) => resume(hall, slot, &stored),
        (Entrance::Room(_), None) => ui::problem(t!("save-problem"), t!("online-missing")),
        (Entrance::Host(hosting), None) => match hosting.relays.as_deref().map(relays::read) {
            Some(Err(problem)) => ui::problem(t!("address-problem"), problem),
            _ => html! { <HostForm {key} {hall} hosting={hosting.clone()} /> },
        },
        (Entrance::Link(text), None) => match text.parse::<Link>() {
            Ok(link) => html! { <JoinForm {key} {hall} {link} /> },
            Err(Unusable::Damaged) => ui::problem(t!("link-problem"), t!("online-link-damaged")),
            Err(Unusable::Newer) => ui::problem(t!("link-problem"), t!("unreadable-newer")),
        },
    }
}

fn resume(hall: Hall, slot: Slot, stored: &StoredRoom) -> Html {
    if (hall.shell.embedded || page::is_framed()) && !HAS_BEEN_ASKED_FOR.get() {
        let go = hall.arrive.reform(|()| HAS_BEEN_ASKED_FOR.set(true));
        return ui::problem_with_button(
            hall.title(stored.kind),
            t!("online-resume"),
            t!("continue"),
            go,
        );
    }
    match hall.games.online(stored.kind) {
        Some(online) => (online.sit)(hall, slot),
        None => ui::problem(t!("address-problem"), Mistake::NoSuchPage.explain()),
    }
}

fn unusable(problem: Unusable) -> String {
    match problem {
        Unusable::Damaged => t!("unreadable-garbled"),
        Unusable::Newer => t!("unreadable-newer"),
    }
}
