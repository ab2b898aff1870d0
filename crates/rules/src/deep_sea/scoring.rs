//! Scores, and who wins.

use super::{DeepSea, Level, Value};
use crate::{Seat, Shares};

/// A chip that was brought home.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Banked {
    pub seat: Seat,
    pub dive: u8,
    pub value: Value,
}

impl DeepSea {
    /// A diver's face-up chips, in the order they were turned over.
    #[inline]
    pub fn bank_of(&self, seat: Seat) -> impl Iterator<Item = Banked> + Clone {
        self.banked.iter().copied().filter(move |chip| chip.seat == seat)
    }

    #[inline]
    pub fn score(&self, seat: Seat) -> u16 {
        self.bank_of(seat).map(|chip| u16::from(chip.value.points())).sum()
    }

    pub fn score_in_dive(&self, seat: Seat, dive: u8) -> u16 {
        let chips = self.bank_of(seat).filter(|chip| chip.dive == dive);
        chips.map(|chip| u16::from(chip.value.points())).sum()
    }

    /// 1 for the leader. Divers who are level on score and tie-break share a rank.
    pub fn rank(&self, seat: Seat) -> usize {
        let standings = self.standings();
        1 + standings.iter().filter(|&&other| other > standings[seat.index()]).count()
    }

    /// The level whose chips put the winner ahead of the nearest rival with the same score.
    pub fn deciding_level(&self) -> Option<Level> {
        let mut standings = self.standings();
        standings.sort_unstable();
        let best = *standings.last()?;
        let rival = standings.into_iter().rfind(|&other| other < best)?;
        let differs_at = (0..Level::ALL.len()).find(|&at| best.chips[at] != rival.chips[at])?;
        (rival.score == best.score).then(|| Level::ALL[Level::ALL.len() - 1 - differs_at])
    }

    pub(super) fn shares(&self) -> Shares {
        let standings = self.standings();
        let best = standings.iter().max();
        Shares::split(self.seats().filter(|seat| Some(&standings[seat.index()]) == best))
    }

    /// By seat. An empty seat stands below every diver.
    fn standings(&self) -> [Standing; Seat::MAX] {
        let mut standings = [Standing::default(); Seat::MAX];
        for seat in self.seats() {
            standings[seat.index()].score = Some(0);
        }
        for Banked { seat, value, .. } in &self.banked {
            let standing = &mut standings[seat.index()];
            standing.score = standing.score.map(|score| score + u16::from(value.points()));
            standing.chips[Level::ALL.len() - usize::from(value.level().number())] += 1;
        }
        standings
    }
}

/// Ordered as the rules compare divers: by score, then by chips from the highest level down.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    score: Option<u16>,
    chips: [u8; Level::ALL.len()],
}
