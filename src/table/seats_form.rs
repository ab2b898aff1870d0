//! The seats of a new game: a name, a colour and person or bot for each.

use tidetable_rules::record::{Colour, Controller, Player};
use yew::prelude::*;

use super::name_field::NameField;
use super::names::distinct_names;
use super::seat_row::{controller_toggle, strength_list};
use crate::keyed::Keyed;
use crate::play::Seating;
use crate::store::player;
use crate::ui::{icon_button, select};

#[derive(Clone)]
pub(crate) struct SeatsForm {
    players: Vec<Player>,
    change: Callback<Vec<Player>>,
    seating: Seating,
}

impl SeatsForm {
    pub(crate) fn new(players: &[Player], seating: Seating, change: Callback<Vec<Player>>) -> Self {
        Self { players: players.to_vec(), change, seating }
    }

    /// A row for each seat. `piece` draws that seat's piece, which takes the player's colour.
    pub(crate) fn rows(&self, piece: &dyn Fn(usize) -> Html) -> Html {
        self.players
            .iter()
            .enumerate()
            .map(|(seat, player)| self.row(seat, player, piece(seat)))
            .collect()
    }

    /// Adds a bot in a colour that is free; `None` at a full table.
    pub(crate) fn add(&self) -> Option<Callback<()>> {
        let colour = Colour::all()
            .find(|&colour| self.players.iter().all(|player| player.colour != colour))?;
        let bot =
            Player { controller: Controller::Bot(self.seating.bot), ..Player::person(colour) };
        (self.players.len() < *self.seating.seats.end())
            .then(|| self.edit(move |players, ()| players.push(bot.clone())))
    }

    fn edit<T: 'static>(&self, edit: impl Fn(&mut Vec<Player>, T) + 'static) -> Callback<T> {
        let players = self.players.clone();
        self.change.reform(move |value| {
            let mut players = players.clone();
            edit(&mut players, value);
            players
        })
    }

    pub(crate) fn row(&self, seat: usize, player: &Player, piece: Html) -> Html {
        let mut seated = self.players.clone();
        player::take_seat(&mut seated);
        let name = &distinct_names(&seated).swap_remove(seat);
        let rename = self.edit(move |players, name| players[seat].name = name);
        let recolour = self.edit(move |players, colour| swap_colour(players, seat, colour));
        let assign = self.edit(move |players, controller| players[seat].controller = controller);
        let remove = self.edit(move |players, ()| drop(players.remove(seat)));
        let colours = Colour::all().map(|colour| (colour, colour_name(colour)));
        html! {
            <div class="seat-row">
                <div class={classes!("piece-picker", player.colour.key())}>
                    { piece }
                    { select(t!("colour-of", name = name), colours, player.colour, recolour) }
                </div>
                <div class="seat-name">
                    <NameField
                        label={t!("name-of-seat", seat = seat + 1)}
                        placeholder={name.clone()}
                        name={player.name.clone()}
                        {rename}
                    />
                    { strength_list(name, player.controller, self.seating.strengths, &assign) }
                </div>
                { controller_toggle(name, player.controller, self.seating.bot, &assign) }
                if self.seating.seats.start() < self.seating.seats.end() {
                    { icon_button(
                        "close",
                        t!("remove-seat", name = name),
                        (self.players.len() > *self.seating.seats.start()).then_some(remove),
                    ) }
                }
            </div>
        }
    }
}

/// Whoever had the colour takes this seat's old one.
fn swap_colour(players: &mut [Player], seat: usize, colour: Colour) {
    let old = players[seat].colour;
    for other in players.iter_mut().filter(|other| other.colour == colour) {
        other.colour = old;
    }
    players[seat].colour = colour;
}

fn colour_name(colour: Colour) -> String {
    match colour {
        Colour::Coral => t!("colour-coral"),
        Colour::Violet => t!("colour-violet"),
        Colour::Mint => t!("colour-mint"),
        Colour::Rose => t!("colour-rose"),
        Colour::Azure => t!("colour-azure"),
        Colour::Charcoal => t!("colour-charcoal"),
    }
}
