//! The offer of a new release.

use yew::prelude::*;

use super::use_listening;
use crate::platform::offline;

/// Redraws whenever `platform::offline` has something new to say.
#[hook]
pub(crate) fn use_offline_news() {
    let redraw = use_force_update();
    use_listening(|| offline::on_change(move || redraw.force_update()));
}

/// Nothing until a new release is waiting.
#[component]
pub(crate) fn UpdateOffer() -> Html {
    use_offline_news();
    html! {
        if offline::has_update() {
            <button type="button" class="go update" onclick={|_| offline::update()}>
                { t!("update") }
            </button>
        }
    }
}
