//! The win cards, their kinds of goal, and how far the team is with them.

use Goal::{Animals, Contaminated, OneSpecies, Removed, Sets, SpillOutsAtMost};

use super::pack::at_or_last;
use super::{Pack, Spill, WinCard};

/// A number is the least that will do, unless the name says otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Removed(u8),
    Sets(u8),
    Animals(u8),
    Contaminated(u8),
    OneSpecies(u8),
    SpillOutsAtMost(u8),
}

impl Goal {
    /// The order is frozen.
    pub const KINDS: [fn(u8) -> Self; 6] =
        [Removed, Sets, Animals, Contaminated, OneSpecies, SpillOutsAtMost];

    /// Its place in [`Goal::KINDS`].
    pub fn kind(self) -> usize {
        Self::KINDS.iter().position(|kind| kind(self.target()) == self).unwrap_or_default()
    }

    pub fn key(self) -> &'static str {
        match self {
            Removed(_) => "removed",
            Sets(_) => "sets",
            Animals(_) => "animals",
            Contaminated(_) => "contaminated",
            OneSpecies(_) => "one-species",
            SpillOutsAtMost(_) => "spill-outs-at-most",
        }
    }

    #[inline]
    pub fn target(self) -> u8 {
        let (Removed(target)
        | Sets(target)
        | Animals(target)
        | Contaminated(target)
        | OneSpecies(target)
        | SpillOutsAtMost(target)) = self;
        target
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress {
    pub goal: Goal,
    /// What the goal counts, as it stands. It may be past the target.
    pub count: u8,
    pub met: bool,
}

impl WinCard {
    /// In the built-in pack. For a game under way, ask [`Pack::win_card`].
    pub fn level(self) -> u8 {
        Pack::default().win_card(self).level
    }

    /// In the built-in pack. For a game under way, ask [`Spill::goals`].
    pub fn goals(self) -> [Goal; 3] {
        let pack = Pack::default();
        [0, 1, 2].map(|goal| *at_or_last(&pack.win_card(self).goals, goal))
    }
}

impl Spill {
    /// What the win card asks; nothing before it is drawn.
    #[inline]
    pub fn targets(&self) -> &[Goal] {
        self.win_card().map_or(&[], |card| &self.pack.win_card(card).goals)
    }

    /// How far the team is with each of [`Spill::targets`].
    #[inline]
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        self.targets().iter().map(|&goal| self.progress(goal))
    }

    #[inline]
    pub fn progress(&self, goal: Goal) -> Progress {
        let count = match goal {
            Removed(_) => self.removed,
            Sets(_) => self.rescued.sets(),
            Animals(_) => self.rescued.total(),
            Contaminated(_) => self.rescued_contaminated.total(),
            OneSpecies(_) => self.rescued.most(),
            SpillOutsAtMost(_) => self.sea.spill_outs().len(),
        };
        let met = match goal {
            SpillOutsAtMost(most) => count <= most,
            _ => count >= goal.target(),
        };
        Progress { goal, count, met }
    }
}
