//! The settings, as both the home screen's menu and the table's show them.

use yew::prelude::*;

use super::segmented;
use crate::app::Shell;
use crate::keyed::Keyed;
use crate::settings::{Pace, Settings, Theme};

pub(crate) fn settings_form(shell: &Shell) -> Html {
    let unchanged = Settings::default();
    let set_pace = shell.change.reform(move |pace| Settings { pace: Some(pace), ..unchanged });
    let set_theme = shell.change.reform(move |theme| Settings { theme: Some(theme), ..unchanged });
    html! {<>
        {setting::<Pace>("pace", shell.settings.pace.unwrap_or_default(), &set_pace)}
        {setting::<Theme>("theme", shell.settings.theme.unwrap_or_default(), &set_theme)}
    </>}
}

fn setting<T: Keyed>(name: &str, current: T, pick: &Callback<T>) -> Html {
    let label = t!(format!("setting-{name}"));
    let options = T::all().map(|value| (value, t!(format!("{name}-{}", value.key())).into()));
    html! { <div class="field"><h3>{&label}</h3>{segmented(label.clone(), options, current, pick)}</div> }
}
