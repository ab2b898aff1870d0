//! What a device's event holds: the room as it knows it, and what it has to say for itself.

use serde::{Deserialize, Serialize};

use crate::lobby::{Ask, Lobby};
use crate::log::{Farewell, Log};
use crate::{Millis, RelayUrl};

/// All that players can say to each other. What the numbers mean is up to the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    Reaction(u8),
    /// At a part of the board.
    Point(u8),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Post {
    /// The game, after the one before if that has a player who may have missed its end.
    pub(crate) logs: Vec<Log>,
    /// Those that no turn has recorded yet.
    pub(crate) farewells: Vec<Farewell>,
    /// The host's, while it gathers players.
    pub(crate) lobby: Option<Lobby>,
    pub(crate) ask: Option<Ask>,
    pub(crate) wants_rematch: bool,
    /// The author is back, and means the stand-in that began with this turn.
    pub(crate) back_from: Option<usize>,
    /// With when it was given, which tells it from the one before.
    pub(crate) signal: Option<(Millis, Signal)>,
    pub(crate) relays: Vec<RelayUrl>,
    /// Of two devices with one key, the one with the later claim has the seat.
    pub(crate) claim: Millis,
}
