//! What a table remembers beside its record, so that a reload changes nothing.

use std::ops::Range;
use std::str::FromStr;

use tidetable_rules::Seat;

use crate::store::address::Query;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Memory {
    /// The steps of each press that can still be undone, which are undone together.
    pub(crate) presses: Vec<Range<usize>>,
    /// Each person's standing answer to the questions ahead.
    pub(crate) orders: [Option<u8>; Seat::MAX],
    /// Chance that was seen and taken back, in the order that it came.
    pub(crate) seen: Vec<Seen>,
    /// How often a choice was taken back past chance.
    pub(crate) takebacks: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Seen {
    /// Whose dice they were, if anybody's.
    pub(crate) roller: Option<Seat>,
    /// The outcome's step code.
    pub(crate) code: u8,
}

impl Memory {
    pub(super) fn read(query: &mut Query) -> Self {
        let mut orders = [None; Seat::MAX];
        for (seat, order) in pairs::<usize, u8>(query, "orders") {
            orders.get_mut(seat).into_iter().for_each(|kept| *kept = Some(order));
        }
        // A roller is written from 1, and nobody as 0.
        let seen = |(roller, code): (usize, u8)| Seen {
            roller: roller.checked_sub(1).and_then(Seat::new),
            code,
        };
        Self {
            presses: pairs(query, "presses").into_iter().map(|(from, to)| from..to).collect(),
            orders,
            seen: pairs(query, "seen").into_iter().map(seen).collect(),
            takebacks: query.text("takebacks").and_then(|it| it.parse().ok()).unwrap_or(0),
        }
    }

    pub(super) fn write(&self, query: &mut Query) {
        let orders = self.orders.iter().enumerate();
        let roller = |seen: &Seen| seen.roller.map_or(0, |seat| seat.index() + 1);
        query.set("presses", list(self.presses.iter().map(|press| (press.start, press.end))));
        query.set("orders", list(orders.filter_map(|(seat, &order)| Some((seat, order?.into())))));
        query.set("seen", list(self.seen.iter().map(|seen| (roller(seen), seen.code.into()))));
        query.set("takebacks", Some(self.takebacks).filter(|&count| count > 0));
    }

    /// What is left of it once the game has gone on somewhere else.
    pub(crate) fn settled(&self) -> Self {
        Self { takebacks: self.takebacks, ..Self::default() }
    }
}

/// Such as `3-5,5-6`. What cannot be read is left out.
fn pairs<A: FromStr, B: FromStr>(query: &mut Query, name: &'static str) -> Vec<(A, B)> {
    let pair = |text: &str| {
        let (first, second) = text.split_once('-')?;
        Some((first.parse().ok()?, second.parse().ok()?))
    };
    query.text(name).unwrap_or_default().split(',').filter_map(pair).collect()
}

fn list(pairs: impl Iterator<Item = (usize, usize)>) -> Option<String> {
    pairs.map(|(first, second)| format!("{first}-{second}")).reduce(|all, next| all + "," + &next)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_written_as_it_was_read() {
        for text in ["", "presses=3-5,5-6&orders=1-12&seen=0-70,2-9&takebacks=2"] {
            let mut query = Query::default();
            Memory::read(&mut Query::parse(text)).write(&mut query);
            assert_eq!(query.to_string(), text);
        }
    }
}
