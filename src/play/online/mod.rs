//! A game between devices: the protocol's room, given sockets, a clock, storage and bots.

mod line;
mod sockets;
mod standing;
mod tie;
mod watch;

pub(crate) use line::{Line, Request};
pub(crate) use standing::Standing;
use tidetable_online::Millis;
pub(crate) use watch::{Watch, watch};

use crate::platform::time;

pub(crate) fn now() -> Millis {
    time::millis() as Millis
}
