//! The score of a run of rematches.

use tidetable_rules::{Game, Next, Record, Seat};

use crate::store::address::Query;

/// A save's is that of the games before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Series {
    pub(crate) games: u16,
    /// By seat. A shared win counts for each who shared it.
    pub(crate) wins: [u16; Seat::MAX],
}

impl Series {
    /// With one more game, unless that is unfinished or was played on from another.
    pub(crate) fn with<G: Game>(self, record: &Record<G>) -> Self {
        match record.state().next() {
            Next::Over(shares) if !record.header().taken_over => {
                let mut wins = self.wins;
                for (wins, seat) in wins.iter_mut().zip(Seat::all(record.header().players.len())) {
                    *wins = wins.saturating_add(shares.won(seat).into());
                }
                Self { games: self.games.saturating_add(1), wins }
            }
            _ => self,
        }
    }

    pub(super) fn read(query: &mut Query) -> Self {
        let text = query.text("series").unwrap_or_default();
        let mut numbers = text.split(',').map(|number| number.parse().unwrap_or(0));
        let mut next = || numbers.next().unwrap_or(0);
        Self { games: next(), wins: std::array::from_fn(|_| next()) }
    }

    pub(super) fn write(self, query: &mut Query) {
        let wins = self.wins.map(|wins| wins.to_string()).join(",");
        query.set("series", (self.games > 0).then(|| format!("{},{wins}", self.games)));
    }
}
