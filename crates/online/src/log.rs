//! A game as it travels: the start, the turns, and each device's latest link and signature.
//!
//! No die is in it, since every device works them out.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::Invite;
use crate::keys::{Hash, Signature, hash};
use crate::lobby::Lobby;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) lobby: Lobby,
    /// The host's, of the lobby.
    pub(crate) start: Signature,
    pub(crate) turns: Vec<Turn>,
    /// For each device, once it has played.
    pub(crate) seals: Vec<Option<Seal>>,
}

/// One device's run of steps: a seat's turn, and those of the bots that follow.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub(crate) by: usize,
    /// In seconds since 1970, and never before the last turn's. It only times the limit.
    pub(crate) at: u32,
    /// Whether it hands the seats of the device that was due to a bot.
    pub(crate) stands_in: bool,
    /// The devices that take their seats back.
    pub(crate) back: Vec<usize>,
    pub(crate) left: Vec<Farewell>,
    /// As step codes.
    pub(crate) actions: Vec<u8>,
}

/// From a device's latest turn. It vouches for the earlier ones too: their links are hashes of
/// this one, and the signature covers all that came before.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Seal {
    pub(crate) link: Hash,
    pub(crate) signature: Signature,
}

/// A device's word that it has left for good.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Farewell {
    pub(crate) device: usize,
    pub(crate) signature: Signature,
}

impl Farewell {
    pub(crate) fn digest(room: &Invite, lobby: &Lobby) -> Hash {
        hash("farewell", &room.game_id(lobby.number))
    }

    pub(crate) fn is_signed(&self, room: &Invite, lobby: &Lobby) -> bool {
        let key = lobby.keys(room).nth(self.device);
        key.is_some_and(|key| key.has_signed(&Self::digest(room, lobby), &self.signature))
    }
}

impl Log {
    /// What the host signs.
    pub(crate) fn start_digest(room: &Invite, lobby: &Lobby) -> Hash {
        hash("start", &(room.game_id(lobby.number), lobby))
    }

    pub(crate) fn turns_by(&self, device: usize) -> usize {
        self.turns.iter().filter(|turn| turn.by == device).count()
    }

    /// How many turns the two have in common; `None` if they did not start alike.
    pub(crate) fn shared_with(&self, other: &Self) -> Option<usize> {
        let alike = self.turns.iter().zip(&other.turns).take_while(|(ours, theirs)| ours == theirs);
        (self.lobby == other.lobby).then(|| alike.count())
    }

    /// Whether it has all of the other's turns.
    pub(crate) fn covers(&self, other: &Self) -> bool {
        self.shared_with(other) == Some(other.turns.len())
    }

    /// The one rule for turns that cross: the game that has gone further stands, and of two that
    /// have gone as far, the one in which the player beat the stand-in.
    ///
    /// How far is counted in changes of hands before it is in turns, and all the stand-ins of a
    /// device's streak make one change. So no device can, by playing on alone, outweigh what
    /// the others have built on.
    pub(crate) fn rank(&self) -> impl Ord + use<> {
        let streaks = self.turns.chunk_by(|before, after| before.by == after.by);
        let hands = |streak: &[Turn]| 1 + usize::from(streak[1..].iter().any(|it| it.stands_in));
        let stand_ins = self.turns.iter().filter(|turn| turn.stands_in).count();
        (streaks.map(hands).sum::<usize>(), self.turns.len(), Reverse(stand_ins))
    }
}
