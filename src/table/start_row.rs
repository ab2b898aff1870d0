//! The end of a set-up form: starting its game here, or taking it to a lobby.

use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::page;
use crate::store::address;
use crate::ui::icon;

/// `face` is that of the button that starts it here. `game` makes it, once it is wanted.
pub(crate) fn start_row(
    face: Html,
    is_by_hand: bool,
    game: Callback<(), Packed>,
    start: &Callback<Packed>,
) -> Html {
    // The switch for real dice is remembered, and may be folded out of sight.
    let face = if is_by_hand { t!("own-dice-start").into() } else { face };
    let hosted = game.clone();
    let host = move |_| page::go_to(&address::of_hosting(&hosted.emit(())));
    html! {
        <div class="start-row">
            <button type="button" class="go start" onclick={start.reform(move |_| game.emit(()))}>
                { face }
            </button>
            if !is_by_hand {
                <button type="button" class="quiet play-online" onclick={host}>
                    { icon("globe") }
                    { t!("online-play") }
                </button>
            }
        </div>
    }
}
