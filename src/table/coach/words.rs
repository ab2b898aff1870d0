//! Advice in a player's words, whichever the game.

use tidetable_bots::advice::Advise;

use crate::i18n::{join, sentences};
use crate::table::TableGame;

use crate::table::Roster;

/// What a game must supply for hints and puzzles.
pub(crate) trait CoachWords: Advise + TableGame {
    /// Whether an option is a whole turn, of which there are too many to list.
    const OPTIONS_ARE_TURNS: bool;

    /// What to do, as an order for each thing done.
    fn orders(&self, option: &[Self::Action]) -> Vec<String>;

    /// Whether nothing can follow this action in the same option.
    fn ends_option(action: Self::Action) -> bool;

    /// One sentence of an explanation.
    fn sentence(reason: Self::Reason, roster: &Roster) -> String;
}

/// An option as one line: "Turn back", or a whole turn.
pub(crate) fn option_text<G: CoachWords>(game: &G, option: &[G::Action]) -> String {
    join("coach-then", game.orders(option))
}

/// The case for `option` over another, or with no other the plain facts of it.
pub(crate) fn because<G: CoachWords>(
    game: &G,
    option: &[G::Action],
    over: Option<&[G::Action]>,
    roster: &Roster,
) -> String {
    let reasons = game.reasons(option, over).into_iter();
    sentences(reasons.map(|reason| G::sentence(reason, roster)).collect())
}
