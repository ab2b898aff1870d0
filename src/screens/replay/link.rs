//! What the reader of a shared link sees: the game, and the choice of playing or stepping through it.

use tidetable_rules::Seat;
use tidetable_rules::record::{Packed, Player, Strength};
use yew::prelude::*;

use crate::app::Shell;
use crate::games::with_game;
use crate::platform::page;
use crate::screens::replay;
use crate::store::address;
use crate::store::saves::{self, Arrival, Standing, Status};
use crate::table::{Roster, TableGame, seat_row};
use crate::ui::Sheet;

#[derive(PartialEq, Properties)]
pub(crate) struct SharedGameProps {
    pub(crate) shell: Shell,
    pub(crate) game: Packed,
    pub(crate) arrival: Arrival,
}

#[component]
pub(crate) fn SharedGame(SharedGameProps { shell, game, arrival }: &SharedGameProps) -> Html {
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
        if let Ok(mut arrival) = Arrival::of(&game) {
            arrival.save.settings = settings;
            arrival.keep();
            page::go_to(&address::of_game(arrival.save.game.header.id));
        }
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
    let chosen = (*players).clone();
    html! {<>
        {replay::open(Shell { start, ..shell.clone() }, game, from.unwrap_or(end))}
        if from.is_none() {
            <Sheet title={t!("link-title")} on_close={watch.reform(move |()| end)}>
                <p><b>{saves::describe(&arrival.save)}</b></p>
                if arrival.standing == Standing::Parted {
                    <p class="caution">{t!("link-parted")}</p>
                }
                <p>{explanation}</p>
                if !is_over && !is_known {
                    <div class="field">{seats(game, &players)}</div>
                }
                <div class="button-row">
                    <button type="button" class="go" onclick={join.reform(move |_| chosen.clone())}>{action}</button>
                    <button type="button" class="go" onclick={watch.reform(|_| 0)}>{t!("link-step")}</button>
                </div>
            </Sheet>
        }
    </>}
}

fn seats(game: &Packed, players: &UseStateHandle<Vec<Player>>) -> Html {
    let (bot, strengths): (Strength, &[Strength]) =
        with_game!(game.kind, G => (G::DEFAULT_BOT, G::STRENGTHS));
    let roster = Roster::new(players);
    let row = |seat: Seat| {
        let players = players.clone();
        let assign = Callback::from(move |controller| {
            let mut changed = (*players).clone();
            changed[seat.index()].controller = controller;
            players.set(changed);
        });
        seat_row(&roster, seat, bot, strengths, &assign)
    };
    roster.seats().map(row).collect()
}
