//! What the reader of a link sees: its game, and the choice of playing or stepping through it.

use tidetable_rules::record::{Packed, Player};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use super::whose;
use crate::platform::page;
use crate::play::{self, steps_to_last_move};
use crate::store::saves::{self, Arrival, Claim, Standing, Status};
use crate::store::settings::Settings;
use crate::store::{address, player};
use crate::table::{OwnName, Roster, Shell, TableGame, by_hand, seat_rows};
use crate::ui::Sheet;

pub(crate) fn open<G: TableGame>(shell: Shell, record: Record<G>, arrival: &Arrival) -> Html {
    let key = record.pack().to_string();
    html! { <Linked<G> {key} {shell} {record} arrival={arrival.clone()} /> }
}

#[derive(PartialEq, Properties)]
struct LinkedProps<G: TableGame> {
    shell: Shell,
    record: Record<G>,
    arrival: Arrival,
}

#[component]
fn Linked<G: TableGame>(LinkedProps { shell, record, arrival }: &LinkedProps<G>) -> Html {
    let players = use_state(|| arrival.save.game.header.players.clone());
    let picked = use_state(|| None);
    // Where the replay opens, once the sheet is closed.
    let from = use_state(|| None);
    let end = record.steps().len();
    let watch = Callback::from({
        let from = from.clone();
        move |step| from.set(Some(step))
    });

    let (linked, settings, found, said) =
        (record.clone(), shell.from_address, arrival.clone(), *picked);
    let join = Callback::from(move |players: Vec<Player>| {
        let own = said.unwrap_or_else(|| whose::likeliest(&found, &players));
        join(&linked, players, own, settings);
    });
    // Playing on from the very end is joining this game, so that it can still be sent back.
    let is_known = arrival.standing == Standing::Known;
    let start = Callback::from({
        let (join, start) = (join.clone(), shell.start.clone());
        move |next: Packed| {
            if next.steps.len() == end && !is_known {
                join.emit(next.header.players);
            } else {
                start.emit(next);
            }
        }
    });

    let own = picked.unwrap_or_else(|| whose::likeliest(arrival, &players));
    let pick = Callback::from(move |seats| picked.set(Some(seats)));
    let you = Claim { seats: Some(own), ..Claim::default() }.you(&players);
    let is_unnamed = you.is_some_and(|you| players[you.index()].name.as_str().is_empty());
    let is_over = arrival.save.summary.status == Status::Over;
    let (explanation, action) = match arrival.standing {
        Standing::Known => (t!("link-known"), t!("link-open-saved")),
        _ if is_over => (t!("link-finished"), t!("link-keep")),
        _ => (t!("link-seats"), t!("link-join")),
    };
    let (chosen, setter) = ((*players).clone(), players.setter());
    let reseat = Callback::from(move |changed| setter.set(changed));
    html! {
        <>
            { super::open(Shell { start, ..shell.clone() }, record.clone(), from.unwrap_or(end)) }
            if from.is_none() {
                <Sheet title={t!("link-title")} on_close={watch.reform(move |()| end)}>
                    <p>
                        <b>
                            { G::ABOUT.describe(
                                &Roster::new(&arrival.save.game.header.players),
                                arrival.save.summary,
                            ) }
                        </b>
                        { by_hand::mark(record.header()) }
                    </p>
                    if arrival.standing == Standing::Parted {
                        <p class="caution">{ t!("link-parted") }</p>
                    }
                    <p>
                        { explanation }
                    </p>
                    { whose::picker(&players, G::SEATING.is_team, own, &pick) }
                    if is_unnamed && !is_known { <OwnName /> }
                    if !is_over && !is_known {
                        <div class="field">{ seat_rows(&players, &G::SEATING, &reseat) }</div>
                    }
                    <div
                        class="button-row"
                    >
                        <button
                            type="button"
                            class="go"
                            onclick={join.reform(move |_| chosen.clone())}
                        >
                            { action }
                        </button>
                        <button type="button" class="go" onclick={watch.reform(|_| 0)}>
                            { t!("link-step") }
                        </button>
                    </div>
                </Sheet>
            }
        </>
    }
}

/// Keeps the link's game with these players, of whom the reader is `own`, and opens it.
fn join<G: TableGame>(record: &Record<G>, players: Vec<Player>, own: u8, settings: Settings) {
    // Judged anew, since another tab may have saved this game meanwhile.
    let mut arrival = Arrival::of(&record.pack(), play::summary(record.state()));
    let (slot, save) = (arrival.slot(), &mut arrival.save);
    let id = save.game.header.id;
    save.notes.claim.seats = Some(own);
    if arrival.standing == Standing::Known {
        saves::write(&slot, save);
    } else {
        let before = std::mem::replace(&mut save.game.header.players, players);
        let seats = Seat::all(Seat::MAX).zip(before.iter().zip(&save.game.header.players));
        let reseated = seats.filter(|(_, (old, new))| old.controller != new.controller);
        let reseated: Vec<_> = reseated.map(|(seat, _)| seat).collect();
        save.notes.claim.is_reseated |= steps_to_last_move(record, &reseated).is_some();
        if let Some(you) = save.you().map(|you| &mut save.game.header.players[you.index()])
            && you.name.as_str().is_empty()
        {
            you.name = player::name().unwrap_or_default();
        }
        save.settings = settings.over(save.settings);
        arrival.keep();
    }
    page::go_to(&address::of_game(id));
}
