//! The players as they are shown: a name, a letter and a colour each.

use std::rc::Rc;

use tidetable_rules::Seat;
use tidetable_rules::record::{Colour, Controller, Player};
use yew::prelude::*;

use super::names::distinct_names;
use super::seat_row::controller_sign;
use crate::i18n;
use crate::keyed::Keyed;
use crate::platform::intl;
use crate::store::saves::Save;
use crate::ui::icon;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Shown {
    name: String,
    letter: String,
    colour: Colour,
    controller: Controller,
    is_you: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct Roster(Rc<[Shown]>);

/// Most parts of a table hold its one roster, and compare it for every beat.
impl PartialEq for Roster {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl Roster {
    pub(crate) fn new(players: &[Player]) -> Self {
        let mut shown: Vec<Shown> = Vec::new();
        for (name, Player { colour, controller, .. }) in
            distinct_names(players).into_iter().zip(players)
        {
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
                is_you: false,
            });
        }
        Self(shown.into())
    }

    pub(crate) fn of_save(save: &Save) -> Self {
        Self::new(&save.game.header.players).with_you(save.you())
    }

    /// The same players, of whom this one is the reader.
    pub(crate) fn with_you(self, you: Option<Seat>) -> Self {
        let seats = self.seats().zip(self.0.iter().cloned());
        Self(seats.map(|(seat, shown)| Shown { is_you: Some(seat) == you, ..shown }).collect())
    }

    /// Whether a message about this seat is to be in the second person.
    pub(crate) fn is_you(&self, seat: Seat) -> bool {
        self.get(seat).is_some_and(|player| player.is_you)
    }

    /// What a question begins with: the player's name, or "Your turn".
    pub(crate) fn called(&self, seat: Seat) -> String {
        if self.is_you(seat) { t!("your-turn") } else { self.name(seat).to_owned() }
    }

    /// For lists and headings, but not for sentences: the name, and "(you)" where it is.
    pub(crate) fn label(&self, seat: Seat) -> String {
        let name = self.name(seat);
        if self.is_you(seat) { t!("name-you", name = name) } else { name.to_owned() }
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
    fn no_two_players_share_a_name() {
        let names = |typed| {
            let roster = roster(typed);
            roster.seats().map(|seat| roster.name(seat).to_owned()).collect::<Vec<_>>()
        };
        assert_eq!(names(&["bo", "", ""]), ["bo", "Ana", "Cy"]);
        assert_eq!(names(&["", "\u{200b}", "Ana"]), ["Cy", "Bo", "Ana"]);
        assert_eq!(names(&["Bo", "BO", "Bo (2)"]), ["Bo", "BO (3)", "Bo (2)"]);
    }

    #[test]
    fn only_names_that_need_it_are_isolated() {
        assert_eq!(roster(&["Ana"]).name(Seat::FIRST), "Ana");
        assert_eq!(roster(&["نور"]).name(Seat::FIRST), "\u{2068}نور\u{2069}");
    }
}
