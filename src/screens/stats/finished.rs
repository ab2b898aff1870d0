//! The finished games that count, boiled down to what the page shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use tidetable_rules::record::Packed;
use tidetable_rules::{Record, Seat};

use crate::play::Playable;
use crate::store::saves::{self, Save, Status};

/// What was played against. They are listed by `rank`, the gentlest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Opposition {
    pub(crate) rank: (usize, usize),
    pub(crate) name: String,
}

/// What a game makes of one of its finished records.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Standing {
    pub(crate) opposition: Opposition,
    pub(crate) is_won: bool,
    /// Higher is better. `None` keeps it off the list of best games.
    pub(crate) merit: Option<i32>,
    /// For that list: the score, and what it was made against.
    pub(crate) caption: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finished<G: Playable> {
    pub(crate) record: Rc<Record<G>>,
    /// The seats whose results and choices are the player's. There is at least one.
    pub(crate) own: Vec<Seat>,
    pub(crate) standing: Standing,
}

/// A game that was played at this device from start to end.
pub(crate) struct Played {
    pub(crate) game: Packed,
    /// The seats of the people here, the player's own first.
    own: Vec<Seat>,
}

impl Played {
    /// Every game of a team that is over, in no order. Which seat was the player's does not matter.
    pub(crate) fn here() -> Vec<Self> {
        let over = saves::readable().filter(|save| save.summary.status == Status::Over);
        over.filter_map(|save| Self::of(save, None)).collect()
    }

    /// `named` is the seat that has the player's name. Without one, the first person is the player.
    pub(super) fn of(Save { game, notes, .. }: Save, named: Option<Seat>) -> Option<Self> {
        let mut own = notes.claim.own(&game.header.players);
        own.sort_by_key(|&seat| Some(seat) != named);
        (!game.header.taken_over && !notes.claim.is_reseated).then_some(Self { game, own })
    }
}

/// The games that the player had a seat in. `judge` is told which. In a team it is every own seat.
pub(crate) fn finished<G: Playable>(
    games: &[Played],
    judge: fn(&Record<G>, Seat) -> Option<Standing>,
) -> Vec<Finished<G>> {
    let counted = games.iter().filter_map(|Played { game, own }| {
        let record = Record::unpack(game).ok()?;
        let standing = judge(&record, *own.first()?)?;
        let own = if G::SEATING.is_team { own.clone() } else { own[..1].to_vec() };
        Some(Finished { record: Rc::new(record), own, standing })
    });
    counted.collect()
}

/// Games played and won against each opposition.
pub(super) fn wins<G: Playable>(games: &[Finished<G>]) -> BTreeMap<&Opposition, (u32, u32)> {
    let mut rows = BTreeMap::new();
    for Standing { opposition, is_won, .. } in games.iter().map(|game| &game.standing) {
        let (played, won) = rows.entry(opposition).or_default();
        *played += 1;
        *won += u32::from(*is_won);
    }
    rows
}

/// The best `count` games. Of two that are level, the earlier in `games` leads.
pub(super) fn best<G: Playable>(games: &[Finished<G>], count: usize) -> Vec<&Finished<G>> {
    let mut best: Vec<_> = games.iter().filter(|game| game.standing.merit.is_some()).collect();
    best.sort_by_key(|game| Reverse(game.standing.merit));
    best.truncate(count);
    best
}
