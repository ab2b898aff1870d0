//! What a game must supply to be reviewed.

use tidetable_bots::review::{Lesson, Moment, MomentKind, Passage, Reviewed, Rolls};
use tidetable_rules::{Record, Step};
use yew::prelude::*;

use super::Roster;
use super::coach::CoachWords;
use crate::i18n::percent;

pub(crate) trait ReviewWords: Reviewed + CoachWords {
    /// The symbol that stands for a winner, in their colour.
    const PORTRAIT: Option<&str>;

    /// Who won, and the score or the reason.
    fn result(&self, roster: &Roster) -> [String; 2];

    /// What else there is to say of the result, such as how a tie went.
    fn remarks(&self) -> Vec<String> {
        Vec::new()
    }

    /// Where the player to choose stands, in a few words.
    fn situation(&self, roster: &Roster) -> String;

    /// The figure that an option's button showed here.
    fn odds(&self, _grounds: &Self::Grounds, _option: &[Self::Action]) -> Option<String> {
        None
    }

    /// A slate of the game's own. `show` moves the board to a step.
    fn story(_: &Record<Self>, _: &[Passage], _: &Roster, _show: &Callback<usize>) -> Html {
        Html::default()
    }

    /// What chance did in the `steps` from this state, and why that counts as luck.
    fn tell(&self, steps: &[Step<Self>], moment: &Moment, roster: &Roster) -> [String; 2];

    /// A chapter, or a run of them.
    fn chapter_name(first: u16, last: u16) -> String;

    fn dice_words(rolls: &Rolls, roster: &Roster) -> DiceWords;
}

/// One row of the dice that were thrown.
pub(crate) struct DiceWords {
    /// Whose dice they were, or which.
    pub(crate) title: String,
    /// How many were thrown, and what they came to.
    pub(crate) thrown: String,
    pub(crate) face: fn(u8) -> String,
}

/// How rare a stroke of luck was. One that comes more often than not is told by what it was spared
/// or denied. Nothing where it is not known.
pub(crate) fn rarity(id: &'static str, moment: &Moment, roster: &Roster) -> String {
    let odds = moment.passage.odds;
    if odds >= 1.0 {
        return String::new();
    }
    let (way, odds) = match (moment.kind == MomentKind::GoodLuck, odds > 0.5) {
        (true, false) => ("good", odds),
        (false, false) => ("bad", odds),
        (true, true) => ("spared", 1.0 - odds),
        (false, true) => ("denied", 1.0 - odds),
    };
    t!(id, way = way, name = roster.name(moment.seat), odds = percent(odds).max(1))
}

/// What a kind of mistake is called, and what to do about it.
pub(crate) fn lesson_words(lesson: Lesson) -> [String; 2] {
    [t!("mistake-name", kind = lesson.key()), t!("mistake-remedy", kind = lesson.key())]
}
