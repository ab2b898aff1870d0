//! The sheet that starts a new game from a position of another.

use tidetable_rules::record::{Controller, Packed, Strength};
use tidetable_rules::{Record, Seat};
use yew::prelude::*;

use crate::games::with_game;
use crate::table::{Roster, TableGame, new_game, seat_row};
use crate::ui::Sheet;

#[derive(PartialEq, Properties)]
pub(crate) struct PlayOnProps {
    pub(crate) game: Packed,
    /// How many of its steps the new game keeps.
    pub(crate) at: usize,
    /// The seat to offer the player, where it is not simply the one whose turn it is.
    #[prop_or_default]
    pub(crate) seat: Option<Seat>,
    pub(crate) start: Callback<Packed>,
    pub(crate) on_close: Callback<()>,
}

#[component]
pub(crate) fn PlayOn(PlayOnProps { game, at, seat, start, on_close }: &PlayOnProps) -> Html {
    let (bot, strengths): (Strength, &[Strength]) =
        with_game!(game.kind, G => (G::DEFAULT_BOT, G::STRENGTHS));
    let next = use_state(|| {
        let mut next = new_game::play_on(game, *at);
        let has_person = next.header.players.iter().any(|one| one.controller == Controller::Person);
        if let Some(seat) = seat.or_else(|| seat_to_play(&next).filter(|_| !has_person)) {
            assign(&mut next, seat, Controller::Person);
        }
        next
    });
    let roster = Roster::new(&next.header.players);
    let row = |seat| {
        let next = next.clone();
        let assign = Callback::from(move |controller| {
            let mut game = (*next).clone();
            assign(&mut game, seat, controller);
            next.set(game);
        });
        seat_row(&roster, seat, bot, strengths, &assign)
    };
    let game = (*next).clone();
    html! {
        <Sheet title={t!("play-on")} on_close={on_close.clone()}>
            <p>{t!("play-on-explained")}</p>
            <div class="field">{for roster.seats().map(row)}</div>
            <button type="button" class="go" onclick={start.reform(move |_| game.clone())}>
                {t!("play-on-start")}
            </button>
        </Sheet>
    }
}

fn seat_to_play(game: &Packed) -> Option<Seat> {
    with_game!(game.kind, G => Some(TableGame::progress(Record::<G>::unpack(game).ok()?.state()).1))
}

fn assign(game: &mut Packed, seat: Seat, controller: Controller) {
    if let Some(player) = game.header.players.get_mut(seat.index()) {
        player.controller = controller;
    }
}
