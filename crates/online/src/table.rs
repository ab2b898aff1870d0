//! A log that has been checked from its start to its last turn.

use crate::keys::{Hash, Identity, links_back_from};
use crate::lobby::Lobby;
use crate::log::{Log, Seal};
use crate::run::{Position, Run, require};
use crate::{Invite, Shared};

#[derive(Clone)]
pub(crate) struct Table<G: Shared> {
    pub(crate) log: Log,
    pub(crate) position: Position<G>,
}

impl<G: Shared> Table<G> {
    pub(crate) fn start(room: &Invite, lobby: Lobby, host: &Identity) -> Option<Self> {
        let position = Position::start(room, &lobby)?;
        let (start, seals) = (host.sign(&position.digest), vec![None; position.presence.len()]);
        Some(Self { log: Log { lobby, start, turns: Vec::new(), seals }, position })
    }

    /// Replays a log, with its dice. Signatures cost the most, so those that a `known` log has in
    /// the same place are not checked again.
    pub(crate) fn check(room: &Invite, log: &Log, known: Option<&Log>) -> Option<Self> {
        let Log { lobby, start, turns, seals } = log;
        let mut position = Position::<G>::start(room, lobby)?;
        let shared = known.and_then(|known| known.shared_with(log));
        let known = known.filter(|known| shared.is_some() && known.start == *start);
        let shared = known.and(shared).unwrap_or(0);
        let is_started = || {
            room.host.has_signed(&position.digest, start)
                && lobby.guests.iter().all(|guest| lobby.is_agreed(room, guest))
        };
        require(seals.len() == position.presence.len() && (known.is_some() || is_started()))?;

        let keys: Vec<_> = lobby.keys(room).collect();
        let mut links = unrevealed_links(log)?;
        for (number, turn) in turns.iter().enumerate() {
            let is_new = number >= shared;
            let link = links.get_mut(turn.by)?.pop()?;
            let run = Run::of(position, turn, link, usize::MAX)?;
            require(run.turn == *turn)?;
            require(!is_new || turn.left.iter().all(|it| it.is_signed(room, lobby)))?;
            (position, _) = run.end();
            if links[turn.by].is_empty() {
                let seal = seals[turn.by]?;
                let is_known = !is_new && known.is_some_and(|it| it.seals[turn.by] == Some(seal));
                require(is_known || keys[turn.by].has_signed(&position.digest, &seal.signature))?;
            }
        }
        Some(Self { log: log.clone(), position })
    }

    /// Adds a turn that this device has played to its end.
    pub(crate) fn seal(&mut self, run: Run<G>, by: &Identity) {
        let link = run.link;
        let (position, turn) = run.end();
        self.log.seals[turn.by] = Some(Seal { link, signature: by.sign(&position.digest) });
        self.log.turns.push(turn);
        self.position = position;
    }
}

/// For each device, the links of its turns with the first on top, if they lead to its commitment.
fn unrevealed_links(log: &Log) -> Option<Vec<Vec<Hash>>> {
    let chain = |(device, (seal, commitment)): (usize, (&Option<Seal>, Hash))| {
        let turns = log.turns_by(device);
        require(seal.is_some() == (turns > 0))?;
        let latest = seal.map_or(commitment, |seal| seal.link);
        let mut links: Vec<_> = links_back_from(latest).take(turns + 1).collect();
        (links.pop() == Some(commitment)).then_some(links)
    };
    log.seals.iter().zip(log.lobby.commitments()).enumerate().map(chain).collect()
}
