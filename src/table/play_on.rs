//! The sheet that starts a new game from a position of another.

use std::rc::Rc;

use tidetable_rules::Record;
use tidetable_rules::record::{Controller, Packed};
use yew::prelude::*;

use super::{by_hand, seat_rows};
use crate::play::{Playable, new_game};
use crate::ui::Sheet;

#[derive(PartialEq, Properties)]
pub(crate) struct PlayOnProps<G: Playable> {
    pub(crate) record: Rc<Record<G>>,
    /// How many of its steps the new game keeps.
    pub(crate) at: usize,
    pub(crate) start: Callback<Packed>,
    pub(crate) on_close: Callback<()>,
}

#[component]
pub(crate) fn PlayOn<G: Playable>(props: &PlayOnProps<G>) -> Html {
    let PlayOnProps { record, at, start, on_close } = props;
    let players = use_state(|| {
        let mut players = record.header().players.clone();
        let has_person = players.iter().any(|one| one.controller == Controller::Person);
        let to_play = (!has_person).then(|| record.replay(*at, &mut ()).progress().1);
        if let Some(player) = to_play.and_then(|seat| players.get_mut(seat.index())) {
            player.controller = Controller::Person;
        }
        players
    });
    let mut next = new_game::play_on(&record.pack(), *at);
    next.header.players.clone_from(&players);
    let is_by_hand = use_state(|| false);
    next.header.set_by_hand(*is_by_hand);
    let dice = by_hand::switch(*is_by_hand, Callback::from(move |is_on| is_by_hand.set(is_on)));
    let reseat = Callback::from(move |changed| players.set(changed));
    let rows = seat_rows(&next.header.players, &G::SEATING, &reseat);
    html! {
        <Sheet title={t!("play-on")} on_close={on_close.clone()}>
            <p>{ t!("play-on-explained") }</p>
            <div class="field">{ rows }</div>
            { dice }
            <button type="button" class="go" onclick={start.reform(move |_| next.clone())}>
                { t!("play-on-start") }
            </button>
        </Sheet>
    }
}
