//! Code that loads only when it is needed: each game's table and bots, and the extras that no game
//! needs in order to start.
//!
//! The release build moves whatever is reached only through a gate into that gate's own file (see
//! `tools/split`). Until the file has arrived, a call here asks for it and gives `None`; the app
//! is drawn again once it has.

use yew::prelude::*;

use super::boot;
use crate::ui::art;

macro_rules! parts {
    ($($part:ident behind $gate:ident),*) => {$(
        pub(crate) fn $part<R>(code: impl FnOnce() -> R) -> Option<R> {
            boot::has_part(stringify!($part)).then(|| $gate(code))
        }

        #[inline(never)]
        fn $gate<R>(code: impl FnOnce() -> R) -> R {
            // Unlike any other function, so that none is merged into a gate.
            std::hint::black_box(stringify!($gate));
            code()
        }
    )*};
}
parts!(deep_sea behind gate_deep_sea, spill behind gate_spill, extras behind gate_extras);

/// A whole screen, or the logo while its code is on the way.
pub(crate) fn or_splash(screen: Option<Html>) -> Html {
    screen.unwrap_or_else(|| {
        html! {
            <div class="splash">{art("", "app-icon")}<b>{t!("app-name")}</b><p>{t!("app-tagline")}</p></div>
        }
    })
}

/// How many parts have arrived. Whoever calls this is drawn again with each.
#[hook]
pub(crate) fn use_arrivals() -> u32 {
    let arrivals = use_state_eq(boot::parts_loaded);
    let setter = arrivals.setter();
    use_effect_with((), move |()| {
        let update = move || setter.set(boot::parts_loaded());
        update();
        let listener = boot::on_part(update);
        || drop(listener)
    });
    *arrivals
}
