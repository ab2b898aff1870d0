//! A finished game as a challenge: the same luck, and a friend's own choices.

use tidetable_rules::Seat;
use tidetable_rules::record::{Controller, Packed};
use yew::prelude::*;

use crate::store::daily::Contest;
use crate::store::player;
use crate::table::{Roster, publish};
use crate::ui::numbered_select;

#[derive(PartialEq, Properties)]
pub(super) struct ChallengeProps {
    pub(super) game: Packed,
    /// Where all win together, the friend takes every person's seat.
    pub(super) is_team: bool,
}

#[component]
pub(super) fn Challenge(ChallengeProps { game, is_team }: &ChallengeProps) -> Html {
    let (players, roster) = (&game.header.players, Roster::new(&game.header.players));
    let seat = use_state(|| {
        let person = roster.seats().find(|&seat| roster.controller(seat) == Controller::Person);
        player::seat_among(players).or(person).unwrap_or_default()
    });
    let names: Vec<_> = roster.seats().map(|seat| roster.name(seat).to_owned()).collect();
    let (chosen, pick) = (*seat, move |place| seat.set(Seat::new(place).unwrap_or_default()));
    html! {
        <>
            <p>{ t!("challenge-explained") }</p>
            if !is_team && roster.people() != 1 {
                <label class="challenge-seat">
                    <b>{ t!("challenge-seat") }</b>
                    { numbered_select(t!("challenge-seat"), &names, chosen.index(), pick.into()) }
                </label>
            }
            { publish::link(&Contest::Challenge(game.clone(), chosen).address()) }
        </>
    }
}
