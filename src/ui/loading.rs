//! Waiting for code that loads late.

use yew::prelude::*;

use super::art;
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
    use_effect_with((), move |()| {
        let update = move || setter.set(boot::parts_loaded());
        update();
        let listener = boot::on_part(update);
        || drop(listener)
    });
}
