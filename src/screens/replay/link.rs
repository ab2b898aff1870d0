//! What the reader of a link sees: its game, and the choice of playing or stepping through it.

use tidetable_rules::Record;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::page;
use crate::play;
use crate::store::address;
use crate::store::saves::{Arrival, Standing, Status};
use crate::table::{Roster, Shell, TableGame, seat_rows};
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
    let (game, summary) = (record.pack(), play::summary(record.state()));
    let players = use_state(|| game.header.players.clone());
    // Where the replay opens, once the sheet is closed.
    let from = use_state(|| None);
    let end = game.steps.len();
    let watch = Callback::from({
        let from = from.clone();
        move |step| from.set(Some(step))
    });

    let (linked, settings) = (game.clone(), shell.from_address);
    let join = Callback::from(move |players| {
        let mut game = linked.clone();
        game.header.players = players;
        // Judged anew, since another tab may have saved this game meanwhile.
        let mut arrival = Arrival::of(&game, summary);
        arrival.save.settings = settings;
        arrival.keep();
        page::go_to(&address::of_game(arrival.save.game.header.id));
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
                    </p>
                    if arrival.standing == Standing::Parted {
                        <p class="caution">{ t!("link-parted") }</p>
                    }
                    <p>
                        { explanation }
                    </p>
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
