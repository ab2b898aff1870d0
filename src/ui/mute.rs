//! The switch for sound.

use yew::prelude::*;

use super::{icon, switch};
use crate::platform::sound::{self, Sound};
use crate::platform::storage;

const KEY: &str = "sound";

#[derive(Clone, PartialEq)]
pub(crate) struct SoundSwitch {
    pub(crate) is_on: bool,
    set: Callback<bool>,
}

/// An embed starts silent whatever the reader chose elsewhere, and its switch is its own.
#[hook]
pub(crate) fn use_sound_switch(embedded: bool) -> SoundSwitch {
    let chosen = use_state(|| None);
    let is_on = chosen.unwrap_or_else(|| !embedded && storage::get(KEY).as_deref() != Some("off"));
    let set = Callback::from(move |is_on| {
        if !embedded {
            storage::set(KEY, if is_on { "on" } else { "off" });
        }
        if is_on {
            sound::play(Sound::Treasure);
        }
        chosen.set(Some(is_on));
    });
    SoundSwitch { is_on, set }
}

impl SoundSwitch {
    pub(crate) fn toggle(&self) -> Callback<()> {
        let is_on = self.is_on;
        self.set.reform(move |()| !is_on)
    }

    pub(crate) fn button(&self) -> Html {
        let is_on = self.is_on;
        html! {
            <button
                type="button"
                class="icon-button is-sound"
                aria-pressed={is_on.to_string()}
                aria-label={t!("sound")}
                title={t!("sound")}
                onclick={self.toggle().reform(drop)}
            >
                { icon(if is_on { "sound" } else { "muted" }) }
            </button>
        }
    }

    pub(crate) fn field(&self) -> Html {
        switch(t!("sound"), t!("sound-line"), self.is_on, self.set.clone())
    }
}
