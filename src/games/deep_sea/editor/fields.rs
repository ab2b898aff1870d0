//! The parts of the form that are lists: where the divers are, their banks, and the turn.

use tidetable_rules::Seat;
use tidetable_rules::deep_sea::{CHIPS, DeepSea, Heading, Place, Stance, Value, Variants};
use yew::prelude::*;

use super::{Brush, Draft, Form, chips};
use crate::games::deep_sea::chips::face_up;
use crate::play::Playable;
use crate::table::SeatsForm;
use crate::table::editing::{counted, listed};
use crate::ui::{art, icon};

pub(super) fn divers(form: &Form, brush: Brush) -> Html {
    let seats = SeatsForm::new(&form.draft.players, DeepSea::SEATING, form.edit(Draft::seat));
    let diver = |(seat, player): (Seat, _)| {
        html! {
            <div class="seat-form" role="group" aria-label={form.roster.name(seat).to_owned()}>
                { seats.row(seat.index(), player, art("portrait", "diver")) }
                { whereabouts(form, seat) }
                { chips::hand(form, brush, seat) }
                { bank(form, seat) }
            </div>
        }
    };
    html! {
        <>
            { for form.roster.seats().zip(&form.draft.players).map(diver) }
            if let Some(add) = seats.add() {
                <button type="button" class="quiet" onclick={add.reform(drop)}>
                    { icon("plus") }
                    { t!("add-diver") }
                </button>
            }
        </>
    }
}

fn whereabouts(form: &Form, seat: Seat) -> Html {
    let Stance { place, heading, .. } = form.draft.position.divers[seat.index()];
    let depth = if let Place::Water(depth) = place { depth } else { 1 };
    let states = [
        ("waiting", Place::Waiting, Heading::Down),
        ("diving", Place::Water(depth), Heading::Down),
        ("returning", Place::Water(depth), Heading::Up),
        ("aboard", Place::Aboard, Heading::Up),
    ];
    let current = states.iter().position(|state| (state.1, state.2) == (place, heading));
    let set_state = form.edit(move |draft, picked: usize| {
        let diver = &mut draft.position.divers[seat.index()];
        (_, diver.place, diver.heading) = states[picked % states.len()];
    });
    let set_depth = form.edit(move |draft, depth| {
        draft.position.divers[seat.index()].place = Place::Water(depth);
    });
    let names = states.map(|state| t!("editor-state", state = state.0));
    let depths = 1..=form.draft.position.path.len() as u8;
    html! {
        <div class="lists">
            { listed(t!("editor-where"), &names, current.unwrap_or(0), set_state) }
            if place == Place::Water(depth) {
                { counted(t!("editor-depth"), depths, depth, set_depth) }
            }
        </div>
    }
}

fn bank(form: &Form, seat: Seat) -> Html {
    let divers = &form.draft.position.divers;
    let chip = |(&value, place): (&Value, usize)| {
        let onclick =
            form.edit(move |draft, _| _ = draft.position.divers[seat.index()].banked.remove(place));
        let label = t!("editor-unbank", points = value.points());
        html! {
            <button type="button" class="cell" aria-label={label} {onclick}>
                { face_up(value) }
            </button>
        }
    };
    let add = form.edit(move |draft, picked: usize| {
        let value = picked.checked_sub(1).and_then(|points| Value::new(points as u8));
        draft.position.divers[seat.index()].banked.extend(value);
    });
    let banked = &divers[seat.index()].banked;
    let has_room = divers.iter().map(|diver| diver.banked.len()).sum::<usize>() < CHIPS;
    let values = (0..=15).map(|points: u8| points.to_string());
    let values: Vec<_> = ["–".to_owned()].into_iter().chain(values).collect();
    html! {
        <div class="cells">
            <span>{ t!("chips-banked") }</span>
            { for banked.iter().zip(0..).map(chip) }
            if has_room {
                // Drawn anew after each pick, to show its dash again.
                <div key={banked.len()}>{ listed(t!("editor-bank"), &values, 0, add) }</div>
            }
        </div>
    }
}

pub(super) fn turn(form: &Form) -> Html {
    let (position, usual) = (&form.draft.position, Variants::default());
    let names = |seats: &[Seat]| -> Vec<_> {
        seats.iter().map(|&seat| form.roster.name(seat).to_owned()).collect()
    };
    let (seats, aboard): (Vec<_>, Vec<_>) =
        (form.roster.seats().collect(), form.draft.aboard().collect());
    let last = aboard.iter().position(|&seat| Some(seat) == position.last_aboard).unwrap_or(0);
    let set_dive = form.edit(|draft, dive| draft.position.dive = dive);
    let set_air = form.edit(|draft, air| draft.position.air = air);
    let set_seat =
        form.edit(|draft, picked| draft.position.seat = Seat::new(picked).unwrap_or_default());
    let set_stage = form.edit(|draft, picked: usize| draft.position.has_swum = picked == 1);
    let set_last = form.edit(|draft, picked| {
        let last = draft.aboard().nth(picked);
        draft.position.last_aboard = last;
    });
    let stages = [t!("editor-to-roll"), t!("editor-to-search")];
    html! {
        <div class="lists">
            { counted(t!("editor-dive"), 1..=usual.dives(), position.dive, set_dive) }
            { listed(t!("editor-seat"), &names(&seats), position.seat.index(), set_seat) }
            { listed(t!("editor-stage"), &stages, position.has_swum.into(), set_stage) }
            { counted(t!("editor-air"), 0..=usual.air(), position.air, set_air) }
            if aboard.len() > 1 {
                { listed(t!("editor-last-aboard"), &names(&aboard), last, set_last) }
            }
        </div>
    }
}
