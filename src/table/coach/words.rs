//! Advice in a player's words, whichever the game.

use tidetable_bots::advice::Advise;

use crate::table::Roster;

pub(crate) trait Coached: Advise {
    /// What to do, as an order for each thing done.
    fn orders(&self, option: &[Self::Action]) -> Vec<String>;

    /// Whether nothing can follow this action in the same option.
    fn ends_option(action: Self::Action) -> bool;

    fn sentence(reason: Self::Reason, roster: &Roster) -> String;
}

/// An option as one line: "Turn back", or a whole turn of The Spill.
pub(crate) fn option_text<G: Coached>(game: &G, option: &[G::Action]) -> String {
    join("coach-then", game.orders(option))
}

/// The case for `option` over another, or with no other the plain facts of it.
pub(crate) fn because<G: Coached>(
    game: &G,
    option: &[G::Action],
    over: Option<&[G::Action]>,
    roster: &Roster,
) -> String {
    let reasons = game.reasons(option, over).into_iter();
    sentences(reasons.map(|reason| G::sentence(reason, roster)).collect())
}

pub(crate) fn sentences(parts: Vec<String>) -> String {
    join("coach-sentences", parts)
}

/// Short items that share a line, such as scores or goals.
pub(crate) fn side_by_side(items: Vec<String>) -> String {
    join("coach-beside", items)
}

/// Each language has its own way of setting things side by side.
pub(super) fn join(id: &str, parts: Vec<String>) -> String {
    parts.into_iter().reduce(|first, next| t!(id, first = &first, next = &next)).unwrap_or_default()
}

/// Only what is certain shows as 0 or 100.
pub(crate) fn percent(chance: f32) -> u8 {
    match chance {
        ..=0.0 => 0,
        0.999_999.. => 100,
        _ => ((chance * 100.0).round() as u8).clamp(1, 99),
    }
}

/// To one decimal place, unless that is 0.
pub(crate) fn decimal(number: f32) -> String {
    let tenths = (number * 10.0).round() as u32;
    t!("coach-decimal", whole = tenths / 10, tenth = tenths % 10)
}
