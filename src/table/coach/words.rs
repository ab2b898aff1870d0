//! Advice in a player's words, whichever the game.

use crate::i18n::{join, sentences};
use crate::play::jobs::Coached;
use crate::table::{Roster, TableGame};

/// What a game must supply for hints and puzzles.
pub(crate) trait CoachWords: Coached + TableGame {
    /// Whether an option is a whole turn, of which there are too many to list.
    const OPTIONS_ARE_TURNS: bool;

    /// What to do, as an order for each thing done. A button is named as it is labelled.
    fn orders(&self, option: &[Self::Action]) -> Vec<String>;

    /// Whether nothing can follow this action in the same option.
    fn ends_option(action: Self::Action) -> bool;

    /// Whether what has been `played` from here is still a way of doing what was `advised`.
    fn keeps_to(&self, advised: &[Self::Action], played: &[Self::Action]) -> bool {
        advised.starts_with(played)
    }

    /// The sentences of [`because`].
    fn case(
        &self,
        grounds: &Self::Grounds,
        option: &[Self::Action],
        over: Option<&[Self::Action]>,
        roster: &Roster,
    ) -> Vec<String>;
}

/// An option as one line: "Turn back", or a whole turn.
pub(crate) fn option_text<G: CoachWords>(game: &G, option: &[G::Action]) -> String {
    join("coach-then", game.orders(option))
}

/// The case for `option` over another, or with no other the plain facts of it.
pub(crate) fn because<G: CoachWords>(
    game: &G,
    grounds: &G::Grounds,
    option: &[G::Action],
    over: Option<&[G::Action]>,
    roster: &Roster,
) -> String {
    sentences(game.case(grounds, option, over, roster))
}
