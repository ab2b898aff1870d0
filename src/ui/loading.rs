//! Waiting for code that loads late.

use yew::prelude::*;

use super::{art, use_listening};
use crate::platform::boot;

/// A whole screen, or the logo while its code is on the way.
pub(crate) fn or_splash(screen: Option<Html>) -> Html {
    screen.unwrap_or_else(|| {
        html! {
            <div class="splash">
                { art("", "app-icon") }
                <b>{ t!("app-name") }</b>
                <p>{ t!("app-tagline") }</p>
            </div>
        }
    })
}

/// Whoever calls this is drawn again with each part that arrives.
#[hook]
pub(crate) fn use_arrivals() {
    let setter = use_state_eq(boot::parts_loaded).setter();
    use_listening(|| boot::on_part(move || setter.set(boot::parts_loaded())));
}
