//! The kinds of mistake that a specialist makes.

use tidetable_rules::spill::{Action, Ending, Goal, Spill};

use crate::advice::after;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum SpillLesson {
    /// The turn could have won the game.
    MissedWin,
    /// A sector was left spilled out, or one die from it.
    LeftSpillOut,
    /// An animal was left to the sick bay.
    LeftAnimal,
    UnspentPoints,
    CardUnused,
    /// The wrong card, or the wrong time or targets for it.
    CardMisused,
    /// The other of the two cards dealt was better.
    KeptWrongCard,
    /// Extra actions added more dice to the next spill than they were worth.
    TooManyExtras,
    /// The better turn did more with extra actions.
    TooFewExtras,
    IgnoredGoals,
}

impl SpillLesson {
    pub const ALL: [Self; 10] = [
        Self::MissedWin,
        Self::LeftSpillOut,
        Self::LeftAnimal,
        Self::UnspentPoints,
        Self::CardUnused,
        Self::CardMisused,
        Self::KeptWrongCard,
        Self::TooManyExtras,
        Self::TooFewExtras,
        Self::IgnoredGoals,
    ];

    pub fn key(self) -> &'static str {
        match self {
            Self::MissedWin => "missed-win",
            Self::LeftSpillOut => "left-spill-out",
            Self::LeftAnimal => "left-animal",
            Self::UnspentPoints => "unspent-points",
            Self::CardUnused => "card-unused",
            Self::CardMisused => "card-misused",
            Self::KeptWrongCard => "kept-wrong-card",
            Self::TooManyExtras => "too-many-extras",
            Self::TooFewExtras => "too-few-extras",
            Self::IgnoredGoals => "ignored-goals",
        }
    }

    /// The first difference between the two turns' boards, from the gravest down.
    pub(super) fn of(game: &Spill, played: &[Action], better: &[Action]) -> Option<Self> {
        let end =
            |turn: &[Action]| after(game, turn.strip_suffix(&[Action::EndTurn]).unwrap_or(turn));
        let (own, best) = (end(played)?, end(better)?);
        // A turn that uses a card is known only as far as the card that replaces it.
        let is_ended = played.ends_with(&[Action::EndTurn]);
        let loss = own.danger().loss().filter(|_| is_ended);
        let exceeds = |count: fn(&Spill) -> u8| count(&own) > count(&best);
        let signs = [
            (matches!(played, [Action::Keep(_), ..]), Self::KeptWrongCard),
            (best.verdict().is_some_and(Ending::is_win), Self::MissedWin),
            (loss == Some(Ending::SpillOuts), Self::LeftSpillOut),
            (loss == Some(Ending::SickBay), Self::LeftAnimal),
            (own.card_in_use().is_some(), Self::CardMisused),
            (own.points() > best.points() + 1, Self::UnspentPoints),
            (best.card_in_use().is_some(), Self::CardUnused),
            (exceeds(|end| end.danger().sick_bay.total()), Self::LeftAnimal),
            (exceeds(|end| end.danger().spill_outs), Self::LeftSpillOut),
            (exceeds(Spill::pool), Self::TooManyExtras),
            (exceeds(Spill::points), Self::UnspentPoints),
            (exceeds(short_of_goals), Self::IgnoredGoals),
            (exceeds(|end| end.sea().brimming().len()), Self::LeftSpillOut),
            (own.extras_left() > best.extras_left(), Self::TooFewExtras),
        ];
        signs.into_iter().find_map(|(is_seen, lesson)| is_seen.then_some(lesson))
    }
}

/// How many dice and animals the goals still want.
fn short_of_goals(game: &Spill) -> u8 {
    let short = game.goals().map(|progress| match progress.goal {
        Goal::Sets(sets) => crate::spill::short_of_sets(game, sets),
        _ if progress.met => 0,
        goal => goal.target().abs_diff(progress.count),
    });
    short.fold(0, u8::saturating_add)
}
