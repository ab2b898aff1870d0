//! Asking the reader of a link which of its people they are.

use tidetable_rules::Seat;
use tidetable_rules::record::Player;
use yew::prelude::*;

use crate::store::player;
use crate::store::saves::{Arrival, Claim, Standing, Status};
use crate::table::Roster;
use crate::ui::icon;

fn bits(seats: impl IntoIterator<Item = Seat>) -> u8 {
    seats.into_iter().map(Claim::bit).sum()
}

/// The reader's seats, until they say. `players` are the link's, as the reader has reseated them.
pub(super) fn likeliest(Arrival { standing, save }: &Arrival, players: &[Player]) -> u8 {
    let (linked, people) = (&save.game.header.players, Claim::default().own(players));
    if *standing == Standing::Known {
        return bits(save.notes.claim.own(players));
    }
    let was_bot = |seat: &Seat| linked[seat.index()].controller != players[seat.index()].controller;
    let otherwise = match (save.summary.status, standing) {
        (Status::Over, Standing::Ahead) => people.first(),
        (Status::Over, _) => None,
        _ => people.iter().find(|&&seat| seat >= save.summary.seat).or(people.first()),
    };
    let taken = people.iter().copied().find(was_bot);
    bits(taken.or(player::seat_among(players)).or(otherwise.copied()))
}

/// A button for each person. In a team one reader may well have several seats.
pub(super) fn picker(players: &[Player], is_team: bool, own: u8, pick: &Callback<u8>) -> Html {
    let (roster, people) = (Roster::new(players), Claim::default().own(players));
    let button = |label: Html, is_on: bool, picked: u8| {
        let onclick = pick.reform(move |_| picked);
        html! {
            <button type="button" class="quiet" aria-pressed={is_on.to_string()} {onclick}>
                { is_on.then(|| icon("check")) }
                { label }
            </button>
        }
    };
    let person = |&seat: &Seat| {
        let (bit, name) = (Claim::bit(seat), roster.name(seat));
        let label = html! { <>{ roster.badge(seat) }<span class="name">{ name }</span></> };
        if is_team {
            button(label, own & bit != 0, own ^ bit)
        } else {
            button(label, own == bit, bit)
        }
    };
    let all = bits(people.iter().copied());
    html! {
        if !people.is_empty() {
            <div class="field whose" role="group" aria-label={t!("link-who")}>
                <h3>{ t!("link-who") }</h3>
                <div>
                    { for people.iter().map(person) }
                    if people.len() > 1 { { button(t!("link-all").into(), own == all, all) } }
                    { button(t!("link-none").into(), own == 0, 0) }
                </div>
            </div>
        }
    }
}
