//! This device's one attempt at a contest, with its par and the results of friends.
//!
//! It is kept apart from the saved games, where it could be deleted, analysed or begun again.

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;

use super::{Contest, Day, Rival};
use crate::platform::{page, storage};
use crate::store::Formats;
use crate::store::address::Query;
use crate::store::saves::{self, ATTEMPT_PREFIX, Save, Slot, Status};

/// Of the results that friends send for one contest, this many are kept: the latest.
const MOST_RIVALS: usize = 20;

pub(crate) fn has_any() -> bool {
    !storage::keys(ATTEMPT_PREFIX).is_empty()
}

/// The game that `hard` played when an attempt ended. It is never worked out again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct KeptPar {
    pub(crate) game: Packed,
    /// Differs where the bots did.
    pub(crate) bots: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) contest: Contest,
    pub(crate) slot: Slot,
}

impl Attempt {
    /// An embed has its own, apart from the reader's.
    pub(crate) fn at(contest: Contest, is_embedded: bool) -> Self {
        let slot = if is_embedded {
            Slot::Embed(format!("{}:{}", page::fragment(), contest.name()))
        } else {
            Slot::Attempt(contest.name())
        };
        Self { contest, slot }
    }

    /// The reader's own attempts at one game, as lists have them.
    pub(crate) fn all(kind: GameKind, games: &dyn Formats) -> Vec<(Self, Save)> {
        let prefix = format!("{ATTEMPT_PREFIX}{}:", kind.key());
        let read = |key: String| {
            let contest = match Day::parse(key.strip_prefix(&prefix)?) {
                Some(day) => Contest::Day(kind, day),
                None => challenge(&storage::get(&format!("challenge:{key}"))?)?,
            };
            let attempt = Self::at(contest, false);
            let save = saves::read(&attempt.slot)?.ok()?.listed(games);
            Some((attempt, save))
        };
        storage::keys(&prefix).into_iter().filter_map(read).collect()
    }

    /// The days of those that are finished.
    pub(crate) fn days_played(all: &[(Self, Save)]) -> impl Iterator<Item = Day> {
        let finished = all.iter().filter(|(_, save)| save.summary.status == Status::Over);
        finished.filter_map(|(attempt, _)| attempt.contest.day())
    }

    fn beside(&self, what: &str) -> String {
        format!("{what}:{}", self.slot.key())
    }

    pub(crate) fn write(&self, save: &Save) {
        if let (Contest::Challenge(game, seat), Slot::Attempt(_)) = (&self.contest, &self.slot) {
            storage::set(&self.beside("challenge"), &format!("{game};{}", seat.index()));
        }
        saves::write(&self.slot, save);
    }

    pub(crate) fn par(&self) -> Option<KeptPar> {
        let text = storage::get(&self.beside("par"))?;
        let (game, bots) = text.split_once(';')?;
        Some(KeptPar { game: game.parse().ok()?, bots: bots.to_owned() })
    }

    pub(crate) fn keep_par(&self, KeptPar { game, bots }: &KeptPar) {
        storage::set(&self.beside("par"), &format!("{game};{bots}"));
    }

    /// The latest first.
    pub(crate) fn rivals(&self) -> Vec<Rival> {
        let text = storage::get(&self.beside("rivals")).unwrap_or_default();
        text.lines().filter_map(|line| Rival::read(&mut Query::parse(line)).ok()?).collect()
    }

    pub(crate) fn add_rival(&self, rival: &Rival) {
        let mut rivals = self.rivals();
        rivals.retain(|known| known.game.header.id != rival.game.header.id);
        let latest = [rival].into_iter().chain(&rivals).take(MOST_RIVALS);
        let lines: Vec<_> = latest.map(Rival::to_text).collect();
        storage::set(&self.beside("rivals"), &lines.join("\n"));
    }

    /// The day that this embed was last played on, so that midnight does not take its game away.
    pub(crate) fn embedded_day() -> Option<Day> {
        Day::parse(&storage::get(&embedded_day_key())?)
    }

    pub(crate) fn keep_embedded_day(day: Day) {
        storage::set(&embedded_day_key(), &day.to_string());
    }
}

fn embedded_day_key() -> String {
    format!("day:{}", page::fragment())
}

fn challenge(text: &str) -> Option<Contest> {
    let (game, seat) = text.split_once(';')?;
    Some(Contest::Challenge(game.parse().ok()?, tidetable_rules::Seat::new(seat.parse().ok()?)?))
}
