//! Who did what in a game of The Spill, and when it was nearest to being lost.

use tidetable_rules::spill::{Danger, Effect, Phase, Species, Spill, TEAM};
use tidetable_rules::{Record, Seat};

use super::team;
use crate::review::{Passage, Skill};

/// One specialist's part in a game. What a card did counts for whoever used it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Work {
    pub removed: u16,
    pub returned: u16,
    /// From the sea, or healed out of the sick bay.
    pub rescued: u16,
    pub cards: u16,
    /// The win chance that their choices gave up.
    pub cost: f32,
}

/// By seat.
pub fn crew_work(record: &Record<Spill>, passages: &[Passage]) -> [Work; TEAM] {
    let (mut crew, mut effects) = ([Work::default(); TEAM], Vec::new());
    record.replay(record.steps().len(), &mut effects);
    for effect in effects {
        match effect {
            Effect::Removed { seat, .. } => crew[seat.index()].removed += 1,
            Effect::Returned { seat, .. } => crew[seat.index()].returned += 1,
            Effect::Rescued { seat, .. } | Effect::Healed { seat, .. } => {
                crew[seat.index()].rescued += 1;
            }
            Effect::CardUsed { seat, .. } => crew[seat.index()].cards += 1,
            _ => {}
        }
    }
    for (work, seat) in crew.iter_mut().zip(Seat::all(TEAM)) {
        work.cost = Skill::of(passages, seat).cost;
    }
    crew
}

/// The way of losing that is nearest. Animals under a die count as sick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Threat {
    SpillOuts,
    SickOfAKind(Species),
    SickKinds,
}

impl Threat {
    /// The count that loses the game.
    pub fn limit(self) -> u8 {
        match self {
            Self::SpillOuts => Danger::SPILL_OUTS,
            Self::SickOfAKind(_) => Danger::SICK_OF_A_KIND,
            Self::SickKinds => Danger::SICK_KINDS,
        }
    }

    /// The one that has come the greatest share of the way to its limit, with its count.
    fn nearest(Danger { spill_outs, sick_bay }: Danger) -> Option<(Self, u8)> {
        let kinds = Species::ALL.map(|species| (Self::SickOfAKind(species), sick_bay[species]));
        let all = [(Self::SickKinds, sick_bay.kinds())].into_iter().chain(kinds);
        let share = |&(threat, count): &(Self, u8)| count.min(threat.limit()) * 6 / threat.limit();
        all.chain([(Self::SpillOuts, spill_outs)]).filter(|it| it.1 > 0).max_by_key(share)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct CloseCall {
    pub turn: u16,
    /// Who had to deal with it.
    pub seat: Seat,
    /// The record's length once that turn's spill had fallen.
    pub at: usize,
    /// The team's win chance then.
    pub chance: f32,
    pub threat: Threat,
    /// It may be past the threat's limit, since a game is lost only at a turn's end.
    pub count: u8,
}

/// Of the turns that began with a spill-out or a sick animal, the first with the least win chance.
/// In a lost game it is the last turn, with the threat as that turn left it.
pub fn closest_call(record: &Record<Spill>, passages: &[Passage]) -> Option<CloseCall> {
    let lost = Some(record.state()).filter(|end| end.ending().is_some_and(|it| !it.is_win()));
    let call = |passage: &Passage| {
        let game = record.replay(passage.from, &mut ());
        let danger = lost.unwrap_or(&game).danger();
        let (threat, count) = Threat::nearest(danger).filter(|_| game.phase() == Phase::Act)?;
        let (at, chance) = (passage.from, team(passage.before));
        Some(CloseCall { turn: game.turn(), seat: game.seat(), at, chance, threat, count })
    };
    let is_eligible = |passage: &&Passage| lost.is_none_or(|end| passage.chapter == end.turn());
    let mut by_chance: Vec<_> = passages.iter().filter(is_eligible).collect();
    by_chance.sort_by(|one, other| team(one.before).total_cmp(&team(other.before)));
    by_chance.into_iter().find_map(call)
}
