//! Keeping an eye on a room from away from its table.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use tidetable_online::{Room, Shared};

use super::sockets::{Happening, Sockets};
use super::{Standing, now};
use crate::store::rooms::StoredRoom;

/// Dropping it ends the watch.
pub(crate) type Watch = Rc<dyn std::any::Any>;

/// Follows a room and delivers a turn that was kept, but stores nothing, since another tab may be
/// at its table. `seen` is told how it stands, soon and then often. `None` if it cannot be read.
pub(crate) fn watch<G: Shared>(stored: &StoredRoom, seen: Rc<dyn Fn(Standing)>) -> Option<Watch> {
    let mut room = Room::<G>::from_text(&stored.text, now()).ok()?;
    room.only_listen();
    Some(Rc::new_cyclic(|this: &Weak<RefCell<(Room<G>, Sockets)>>| {
        let this = this.clone();
        let report = move |happening: Happening| {
            let Some(this) = this.upgrade() else { return };
            let standing = {
                let (room, sockets) = &mut *this.borrow_mut();
                happening.tell(room);
                sockets.carry_out(room.poll(now()));
                room.take_news();
                Standing::of(room)
            };
            seen(standing);
        };
        RefCell::new((room, Sockets::new(Rc::new(report))))
    }))
}
