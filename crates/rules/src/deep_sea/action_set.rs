//! Sets of actions, which a playout counts and picks among without listing them.

use super::diver::MAX_LOAD;
use super::{Action, Heading, Level};

const KEEP: usize = 4;
const TAKE: usize = KEEP + 6;
const DROP: usize = TAKE + 1;
const PASS: usize = DROP + MAX_LOAD;
const SINK: usize = PASS + 1;

/// Every action that can be legal, in the order they are offered. The constants above are places
/// in it.
#[rustfmt::skip]
const ACTIONS: [Action; SINK + Level::ALL.len()] = {
    use Action::{Drop, Keep, Pass, Sink, Swim, Take};
    use Heading::{Down, Up};
    [
        Swim { heading: Down, boost: false }, Swim { heading: Up, boost: false },
        Swim { heading: Down, boost: true }, Swim { heading: Up, boost: true },
        Keep(1), Keep(2), Keep(3), Keep(4), Keep(5), Keep(6),
        Take, Drop(0), Drop(1), Drop(2), Drop(3), Drop(4), Drop(5), Drop(6), Drop(7), Pass,
        Sink(Level::Triangle), Sink(Level::Square), Sink(Level::Pentagon), Sink(Level::Hexagon),
    ]
};

/// A bit for each of [`ACTIONS`].
pub(super) struct ActionSet(u32);

impl ActionSet {
    pub(super) const NONE: Self = Self(0);

    #[inline]
    pub(super) fn with(self, action: Action) -> Self {
        self.with_if(true, action)
    }

    #[inline]
    pub(super) fn with_if(self, is_legal: bool, action: Action) -> Self {
        let place = match action {
            Action::Swim { heading, boost } => {
                usize::from(heading == Heading::Up) + 2 * usize::from(boost)
            }
            Action::Keep(sum) => KEEP + usize::from(sum) - 1,
            Action::Take => TAKE,
            Action::Drop(slot) => DROP + usize::from(slot),
            Action::Pass => PASS,
            Action::Sink(level) => SINK + usize::from(level.number()) - 1,
        };
        Self(self.0 | u32::from(is_legal) << place)
    }
}

impl FromIterator<Action> for ActionSet {
    #[inline]
    fn from_iter<I: IntoIterator<Item = Action>>(actions: I) -> Self {
        actions.into_iter().fold(Self::NONE, Self::with)
    }
}

impl Iterator for ActionSet {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.nth(0)
    }

    #[inline]
    fn nth(&mut self, skipped: usize) -> Option<Action> {
        // Most choices are between two, and the first skip is made without a branch.
        let mut rest = if skipped > 0 { without_first(self.0) } else { self.0 };
        for _ in 1..skipped.min(ACTIONS.len()) {
            rest = without_first(rest);
        }
        self.0 = without_first(rest);
        ACTIONS.get(rest.trailing_zeros() as usize).copied()
    }

    #[inline]
    fn count(self) -> usize {
        // Not every processor counts bits in one instruction.
        let is_pair = without_first(self.0) != 0 && without_first(without_first(self.0)) == 0;
        if is_pair { 2 } else { self.0.count_ones() as usize }
    }
}

#[inline]
fn without_first(set: u32) -> u32 {
    set & set.wrapping_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_action_has_its_own_place() {
        for action in ACTIONS {
            assert!(ActionSet::NONE.with(action).eq([action]));
            assert_eq!(ActionSet::NONE.with_if(false, action).next(), None);
        }
    }

    #[test]
    fn a_set_is_counted_and_picked_from_as_its_list_would_be() {
        for stride in 1..=ACTIONS.len() {
            let list: Vec<_> = ACTIONS.into_iter().step_by(stride).collect();
            let set = || list.iter().rev().chain(&list).copied().collect::<ActionSet>();
            assert_eq!(set().count(), list.len());
            for skipped in 0..=ACTIONS.len() {
                assert!(set().skip(skipped).eq(list.iter().copied().skip(skipped)));
            }
        }
    }
}
