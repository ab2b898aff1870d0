//! The kinds of mistake that a diver makes.

use tidetable_rules::deep_sea::{Action, DeepSea, Heading};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum DiveLesson {
    TurnedLate,
    TurnedEarly,
    /// The dive's first treasure was taken where waiting was better.
    TookTooSoon,
    TookTooMany,
    LeftTreasure,
    FailedToDrop,
    /// A drop that was not needed, or of the wrong treasure.
    DroppedWrongly,
    MissedBoost,
    WastedBoost,
    WrongPair,
    SinkingOrder,
}

impl DiveLesson {
    pub const ALL: [Self; 11] = [
        Self::TurnedLate,
        Self::TurnedEarly,
        Self::TookTooSoon,
        Self::TookTooMany,
        Self::LeftTreasure,
        Self::FailedToDrop,
        Self::DroppedWrongly,
        Self::MissedBoost,
        Self::WastedBoost,
        Self::WrongPair,
        Self::SinkingOrder,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::TurnedLate => "turned-late",
            Self::TurnedEarly => "turned-early",
            Self::TookTooSoon => "took-too-soon",
            Self::TookTooMany => "took-too-many",
            Self::LeftTreasure => "left-treasure",
            Self::FailedToDrop => "failed-to-drop",
            Self::DroppedWrongly => "dropped-wrongly",
            Self::MissedBoost => "missed-boost",
            Self::WastedBoost => "wasted-boost",
            Self::WrongPair => "wrong-pair",
            Self::SinkingOrder => "sinking-order",
        }
    }

    pub(super) fn of(game: &DeepSea, played: Action, better: Action) -> Self {
        let diver = game.diver(game.seat());
        match (played, better) {
            (Action::Swim { heading, .. }, Action::Swim { heading: way, .. }) if heading != way => {
                if way == Heading::Up {
                    Self::TurnedLate
                } else {
                    Self::TurnedEarly
                }
            }
            (Action::Swim { boost: true, .. }, _) => Self::WastedBoost,
            (Action::Swim { .. }, _) => Self::MissedBoost,
            (Action::Keep(_), _) => Self::WrongPair,
            (Action::Take, _) if diver.load() == 0 => Self::TookTooSoon,
            (Action::Take, _) => Self::TookTooMany,
            (Action::Pass, Action::Take) => Self::LeftTreasure,
            (Action::Pass, _) => Self::FailedToDrop,
            (Action::Drop(_), _) => Self::DroppedWrongly,
            (Action::Sink(_), _) => Self::SinkingOrder,
        }
    }
}
