//! What each player is called, so that no two are called the same.

use tidetable_rules::Seat;
use tidetable_rules::record::Player;

use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::intl;

fn default_name(seat: usize) -> String {
    t!("default-name", seat = seat + 1)
}

/// A typed name that is taken gets a number. A default gives way, to one that nobody has.
pub(super) fn distinct_names(players: &[Player]) -> Vec<String> {
    let capitals = |name: &str| intl::upper_case(i18n::current().key(), name);
    let wish = |(seat, player): (usize, &Player)| match player.name.as_str() {
        "" => default_name(seat),
        typed => typed.to_owned(),
    };
    let mut names: Vec<_> = players.iter().enumerate().map(wish).collect();
    let mut taken: Vec<_> = names.iter().map(|name| capitals(name)).collect();
    let is_typed = |seat: usize| !players[seat].name.as_str().is_empty();
    for seat in 0..names.len() {
        let comes_first = |other| (!is_typed(other), other) < (!is_typed(seat), seat);
        if (0..names.len()).any(|other| taken[other] == taken[seat] && comes_first(other)) {
            let defaults = (0..Seat::MAX).filter(|_| !is_typed(seat)).map(default_name);
            let numbered = (2..).map(|number: u8| format!("{} ({number})", names[seat]));
            let free = defaults.chain(numbered).find(|name| !taken.contains(&capitals(name)));
            names[seat] = free.unwrap_or_default();
            taken[seat] = capitals(&names[seat]);
        }
    }
    names
}
