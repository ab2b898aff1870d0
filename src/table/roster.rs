//! The players as they are shown: a name, a letter and a colour each.

use std::rc::Rc;

use tidetable_rules::Seat;
use tidetable_rules::record::{Colour, Controller, Player};
use yew::prelude::*;

use super::seat_row::controller_sign;
use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::intl;
use crate::ui::icon;

#[derive(Clone, Debug, PartialEq)]
struct Shown {
    name: String,
    letter: String,
    colour: Colour,
    controller: Controller,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Roster(Rc<[Shown]>);

pub(crate) fn default_name(seat: usize) -> String {
    t!("default-name", seat = seat + 1)
}

impl Roster {
    pub(crate) fn new(players: &[Player]) -> Self {
        let mut shown: Vec<Shown> = Vec::new();
        for (seat, Player { name, colour, controller }) in players.iter().enumerate() {
            let name = if name.as_str().is_empty() {
                default_name(seat)
            } else {
                name.as_str().to_owned()
            };
            // Colour alone must never tell two players apart, so no letter is used twice.
            let capitals = intl::upper_case(i18n::current().key(), &name);
            let letters = capitals.chars().filter(|letter| letter.is_alphanumeric());
            let letter = (letters.map(String::from))
                .chain((1..).map(|number: u8| number.to_string()))
                .find(|letter| shown.iter().all(|other| other.letter != *letter))
                .unwrap_or_default();
            shown.push(Shown {
                name: isolated(name),
                letter,
                colour: *colour,
                controller: *controller,
            });
        }
        Self(shown.into())
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.0.len())
    }

    fn get(&self, seat: Seat) -> Option<&Shown> {
        self.0.get(seat.index())
    }

    pub(crate) fn name(&self, seat: Seat) -> &str {
        self.get(seat).map_or("", |player| &player.name)
    }

    pub(crate) fn letter(&self, seat: Seat) -> &str {
        self.get(seat).map_or("", |player| &player.letter)
    }

    /// The class that sets `--player` and `--on-player`.
    pub(crate) fn colour(&self, seat: Seat) -> &'static str {
        self.get(seat).map_or("", |player| player.colour.key())
    }

    pub(crate) fn controller(&self, seat: Seat) -> Controller {
        self.get(seat).map_or(Controller::Person, |player| player.controller)
    }

    pub(crate) fn people(&self) -> usize {
        self.0.iter().filter(|player| player.controller == Controller::Person).count()
    }

    /// A disc in the player's colour, with their letter.
    pub(crate) fn badge(&self, seat: Seat) -> Html {
        html! {
            <span class={classes!("badge", self.colour(seat))} aria-hidden="true">
                { self.letter(seat) }
            </span>
        }
    }

    /// A small sign for person or bot.
    pub(crate) fn controller_mark(&self, seat: Seat) -> Html {
        let (kind, label) = controller_sign(self.controller(seat));
        html! {
            <span class={classes!("mark", kind)} role="img" aria-label={label}>{ icon(kind) }</span>
        }
    }
}

/// Keeps a right-to-left name from reordering the sentence round it.
fn isolated(name: String) -> String {
    let backwards = ['\u{590}'..='\u{8ff}', '\u{200f}'..='\u{2069}', '\u{fb1d}'..='\u{feff}'];
    let may_run_backwards = |letter| backwards.iter().any(|range| range.contains(&letter));
    if name.chars().any(may_run_backwards) { format!("\u{2068}{name}\u{2069}") } else { name }
}

#[cfg(test)]
mod tests {
    use tidetable_rules::record::Name;

    use super::*;

    fn roster(names: &[&str]) -> Roster {
        let player =
            |name: &&str| Player { name: Name::new(name).unwrap(), ..Player::person(Colour::Mint) };
        Roster::new(&names.iter().map(player).collect::<Vec<_>>())
    }

    #[test]
    fn no_two_players_share_a_letter() {
        let roster = roster(&["ana", "Alex", "A", "🐙", "<b>"]);
        assert_eq!(roster.seats().map(|seat| roster.letter(seat)).collect::<String>(), "AL12B");
    }

    #[test]
    fn only_names_that_need_it_are_isolated() {
        assert_eq!(roster(&["Ana"]).name(Seat::FIRST), "Ana");
        assert_eq!(roster(&["نور"]).name(Seat::FIRST), "\u{2068}نور\u{2069}");
    }
}
