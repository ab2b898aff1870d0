//! The parts of the form that are lists: the turn, the crew and the animals ashore.

use std::ops::RangeInclusive;

use tidetable_rules::Seat;
use tidetable_rules::spill::{Animal, EXTRAS_A_TURN, Position, Sailor, Sector, Sky};
use tidetable_rules::spill::{Specialist, Species, Spill, Weather, WinCard};
use yew::prelude::*;

use super::{Form, sea};
use crate::games::spill::{crew, names, words};
use crate::play::Playable;
use crate::table::SeatsForm;
use crate::table::editing::{counted, listed};
use crate::ui::{art, switch};

/// More than a game lasts unless most dice are returned.
const TURNS: u16 = 60;

/// One of the position's counts.
pub(super) fn count(
    form: &Form,
    label: String,
    range: RangeInclusive<u8>,
    field: impl Fn(&mut Position) -> &mut u8 + 'static,
) -> Html {
    let current = *field(&mut form.draft.position.clone());
    counted(label, range, current, form.edit(move |draft, it| *field(&mut draft.position) = it))
}

fn active(position: &Position) -> Sailor {
    position.pack().sailor(position.team[position.seat().index()])
}

pub(super) fn turn(form: &Form) -> Html {
    let position = &form.draft.position;
    let first = position.turn.saturating_sub(TURNS).max(1);
    let mut later = position.clone();
    let turns = (first..=position.turn.saturating_add(1).max(TURNS)).map(|turn| {
        later.turn = turn;
        t!("spill-log-turn", turn = turn, name = form.roster.name(later.seat()))
    });
    let turns: Vec<_> = turns.collect();
    let set_turn = form.edit(move |draft, place: usize| draft.position.turn = first + place as u16);
    let pack = position.pack();
    let cards: Vec<_> = pack.all_win_cards().map(|it| names::levelled(&pack, it)).collect();
    let set_card = form.edit(|draft, place| {
        draft.position.win_card = WinCard::at(place).unwrap_or(draft.position.win_card);
    });
    let set_falling = form.edit(|draft, falling| {
        let position = &mut draft.position;
        let points = active(position).turn_points();
        (position.falling, position.points, position.extras, position.pool) =
            (falling, points, 0, 0);
    });
    let set_extras = form.edit(|draft, extras: u8| {
        let position = &mut draft.position;
        let risky = active(position).ability.risky_extras;
        (position.extras, position.pool) = (extras, extras.min(risky));
    });
    let in_hand = 0..=position.most_in_hand();
    let ability = active(position).ability;
    html! {
        <>
            <div class="lists">
                { listed(
                    t!("editor-seat"),
                    &turns,
                    position.turn.saturating_sub(first).into(),
                    set_turn,
                ) }
                { listed(t!("spill-win-card"), &cards, position.win_card as usize, set_card) }
                { counted(
                    t!("editor-falling"),
                    0..=position.most_falling(),
                    position.falling,
                    set_falling,
                ) }
            </div>
            if position.falling == 0 {
                <div class="lists">
                    { count(form, t!("editor-points"), in_hand, |it| &mut it.points) }
                    { counted(t!("editor-extras"), 0..=EXTRAS_A_TURN, position.extras, set_extras) }
                    { count(form, t!("editor-pool"), 0..=EXTRAS_A_TURN, |it| &mut it.pool) }
                </div>
                if ability.stem + ability.dispatch > 0 {
                    { switch(
                        t!("editor-ability-used"),
                        words::ability(&ability),
                        position.ability_used,
                        form.edit(|draft, is_used| draft.position.ability_used = is_used),
                    ) }
                }
            }
        </>
    }
}

pub(super) fn crew(form: &Form) -> Html {
    let reseat = form.edit(|draft, players| draft.players = players);
    let seats = SeatsForm::new(&form.draft.players, Spill::SEATING, reseat);
    let pack = form.draft.position.pack();
    let roles = names::specialists(&pack);
    let sectors: Vec<_> = Sector::all().map(words::sector).collect();
    let member = |(seat, player): (Seat, _)| {
        let (at, member) = (seat.index(), form.draft.position.team[seat.index()]);
        let set_role = form.edit(move |draft, place: usize| {
            draft.position.team[at].specialist = Specialist::at(place).unwrap_or(member.specialist);
        });
        let badge = crew::badge(pack.specialist(member.specialist), form.roster.colour(seat));
        let set_ship = form.edit(move |draft, place| {
            draft.position.team[at].ship = Sector::new(place).unwrap_or(Sector::FIRST);
        });
        html! {
            <div class="seat-form" role="group" aria-label={form.roster.name(seat).to_owned()}>
                { seats.row(at, player, badge) }
                <div class="lists">
                    { listed(
                        t!("editor-specialist"),
                        &roles,
                        member.specialist as usize,
                        set_role,
                    ) }
                    { listed(t!("editor-ship"), &sectors, member.ship.index(), set_ship) }
                </div>
                { sky(form, at) }
            </div>
        }
    };
    form.roster.seats().zip(&form.draft.players).map(member).collect()
}

fn sky(form: &Form, seat: usize) -> Html {
    let sky = form.draft.position.team[seat].sky;
    let climate = form.draft.position.pack().weather;
    let toggle = |weather: Weather| {
        let kinds = Weather::ALL.into_iter().filter(|&kind| sky.has(kind) != (kind == weather));
        let toggled = kinds.fold(Sky::CLEAR, Sky::with);
        html! {
            <button
                type="button"
                class="cell"
                aria-pressed={sky.has(weather).to_string()}
                aria-label={words::weather(&climate, weather)}
                title={words::weather(&climate, weather)}
                onclick={form.edit(move |draft, _| draft.position.team[seat].sky = toggled)}
            >
                { art("token", &format!("weather-{}", weather.key())) }
            </button>
        }
    };
    let lasting = Weather::ALL.into_iter().filter(|&kind| Sky::CLEAR.with(kind) != Sky::CLEAR);
    html! {
        <div class="cells"><span>{ t!("editor-weather") }</span>{ for lasting.map(toggle) }</div>
    }
}

pub(super) fn ashore(form: &Form) -> Html {
    let row = |species: Species| {
        let position = &form.draft.position;
        let (each, rescued) =
            (0..=position.pack().animals_of(species), position.rescued()[species]);
        html! {
            <div class="lists" role="group" aria-label={words::species(species)}>
                { sea::animal(Animal { species, contaminated: false }) }
                { count(form, t!("spill-sick-bay"), each.clone(), move |it| {
                    &mut it.sick_bay[species]
                }) }
                <span class="listed">{ t!("spill-rescued") }<b>{ rescued }</b></span>
                { count(form, t!("editor-oiled"), each, move |it| {
                    &mut it.rescued_contaminated[species]
                }) }
            </div>
        }
    };
    html! {
        <><p class="small-print">{ t!("editor-ashore-how") }</p>{ for Species::ALL.map(row) }</>
    }
}
