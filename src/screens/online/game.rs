//! The little of these screens that depends on which game it is.

use std::rc::Rc;

use tidetable_online::{Link, Options, RelayUrl, Room, Shared};
use tidetable_rules::record::{GameId, Name, Packed, Strength};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::Hall;
use super::sitting::Sitting;
use crate::platform;
use crate::play::online::{self, Standing, Watch, now};
use crate::store::rooms::StoredRoom;
use crate::store::saves::Slot;
use crate::table::TableGame;

pub(crate) trait OnlineGame: TableGame + Shared {
    /// The names of the parts of the board that players can point at, by their numbers.
    fn spots() -> Vec<String> {
        Vec::new()
    }
}

/// A room's id, and its text to store.
type Made = Option<(GameId, String)>;
type Seen = Rc<dyn Fn(Standing)>;

#[derive(Clone, Copy)]
pub(crate) struct Online {
    /// The one that takes a seat when no strength is named.
    pub(super) bot: Strength,
    pub(super) host: fn(&Packed, &[Seat], Options, &[RelayUrl]) -> Made,
    /// Opens a link, in the stored room if there is one, and asks for a seat for each name.
    /// `None` if it brings a seat to a device that has another.
    pub(super) enter: fn(&Link, Option<&StoredRoom>, &[Name]) -> Made,
    pub(super) sit: fn(Hall, Slot) -> Html,
    pub(super) watch: fn(&StoredRoom, Seen) -> Option<Watch>,
}

impl Online {
    pub(crate) fn of<G: OnlineGame>() -> Self {
        Self {
            bot: G::SEATING.bot,
            host: |game, here, options, relays| {
                let game = Record::<G>::unpack(game).ok()?;
                made(&Room::host(seed(), &game, here, options, relays, now()))
            },
            enter: |link, stored, names| {
                let known = stored.and_then(|it| Room::<G>::from_text(&it.text, now()).ok());
                let mut room = known.unwrap_or_else(|| Room::enter(seed(), link, now()));
                let is_opened = room.open_link(link, now());
                room.ask_for_seats(names, now());
                made(&room).filter(|_| is_opened)
            },
            sit: |hall, slot| {
                let key = hall.shell.address.to_string();
                html! { <Sitting<G> {key} {hall} {slot} /> }
            },
            watch: online::watch::<G>,
        }
    }
}

fn made<G: Shared>(room: &Room<G>) -> Made {
    Some((room.invite().room(), room.to_text()))
}

fn seed() -> [u8; 32] {
    std::array::from_fn(|_| platform::random() as u8)
}
