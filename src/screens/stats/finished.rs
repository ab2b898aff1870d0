//! The finished games that count, boiled down to what the page shows.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

use tidetable_rules::record::{Controller, Packed};
use tidetable_rules::{Record, Seat};

use crate::play::Playable;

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
    pub(crate) standing: Standing,
}

/// The seats whose results and choices are the player's: in a team every person's, and among
/// rivals the first person's.
pub(super) fn own_seats<G: Playable>(record: &Record<G>) -> Vec<Seat> {
    let seats = Seat::all(Seat::MAX).zip(&record.header().players);
    let people = seats.filter(|(_, player)| player.controller == Controller::Person);
    people.map(|(seat, _)| seat).take(if G::SEATING.is_team { Seat::MAX } else { 1 }).collect()
}

/// The games that a person played from start to end. `judge` is told which seat was theirs.
pub(crate) fn finished<G: Playable>(
    games: &[Packed],
    judge: fn(&Record<G>, Seat) -> Option<Standing>,
) -> Vec<Finished<G>> {
    let counted = games.iter().filter(|game| !game.header.taken_over).filter_map(|game| {
        let record = Record::unpack(game).ok()?;
        let standing = judge(&record, *own_seats(&record).first()?)?;
        Some(Finished { record: Rc::new(record), standing })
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
