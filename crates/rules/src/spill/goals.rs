//! The win cards, their kinds of goal, and how far the team is with them.

use Goal::{Animals, Contaminated, OneSpecies, Removed, Sets, SpillOutsAtMost};

use super::{Edition, Spill};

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

/// The discriminants are frozen codes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum WinCard {
    FirstResponse = 0,
    NurseryWaters = 1,
    HoldTheLine = 2,
    CleanSweep = 3,
    SafeHarbour = 4,
    KeystoneSpecies = 5,
    DeepClean = 6,
    TheArk = 7,
    CapTheWell = 8,
}

const KEYS_AND_LEVELS: [(&str, u8); 9] = [
    ("first-response", 1),
    ("nursery-waters", 1),
    ("hold-the-line", 1),
    ("clean-sweep", 2),
    ("safe-harbour", 2),
    ("keystone-species", 2),
    ("deep-clean", 3),
    ("the-ark", 3),
    ("cap-the-well", 3),
];

impl WinCard {
    pub const ALL: [Self; 9] = [
        Self::FirstResponse,
        Self::NurseryWaters,
        Self::HoldTheLine,
        Self::CleanSweep,
        Self::SafeHarbour,
        Self::KeystoneSpecies,
        Self::DeepClean,
        Self::TheArk,
        Self::CapTheWell,
    ];

    pub fn key(self) -> &'static str {
        KEYS_AND_LEVELS[self as usize].0
    }

    /// 1 to 3.
    pub fn level(self) -> u8 {
        KEYS_AND_LEVELS[self as usize].1
    }

    /// The card's goals in a new game. For a game under way, ask [`Spill::goals`].
    #[inline]
    pub fn goals(self) -> [Goal; 3] {
        Edition::CURRENT.goals(self)
    }
}

impl Spill {
    /// The three goals of the win card; none before it is drawn.
    #[inline]
    pub fn goals(&self) -> impl Iterator<Item = Progress> {
        let goals = self.win_card().map(|card| self.edition.goals(card));
        goals.into_iter().flatten().map(|goal| self.progress(goal))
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
