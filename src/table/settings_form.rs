//! The settings, as both the home screen's menu and the table's show them.

use yew::prelude::*;

use super::Shell;
use crate::i18n::Language;
use crate::keyed::Keyed;
use crate::store::settings::{Pace, Settings, Theme};
use crate::ui::{segmented, select};

pub(crate) fn settings_form(shell: &Shell) -> Html {
    let unchanged = Settings::default();
    let set_pace = shell.change.reform(move |pace| Settings { pace: Some(pace), ..unchanged });
    let set_theme = shell.change.reform(move |theme| Settings { theme: Some(theme), ..unchanged });
    let set_language =
        shell.change.reform(move |language| Settings { language: Some(language), ..unchanged });
    let languages = Language::all().map(|language| (language, language.name()));
    let failure = shell.failed_language.map(|failed| {
        html! {
            <p class="caution" role="alert">{ t!("language-failed", language = &failed.name()) }</p>
        }
    });
    html! {
        <>
            <div class="field language">
                <h3>{ t!("setting-language") }</h3>
                { select(t!("setting-language"), languages, shell.language, set_language) }
            </div>
            { failure.unwrap_or_default() }
            { setting(
                    t!("setting-pace"),
                    Pace::name,
                    shell.settings.pace.unwrap_or_default(),
                    &set_pace,
                ) }
            { setting(
                    t!("setting-theme"),
                    Theme::name,
                    shell.settings.theme.unwrap_or_default(),
                    &set_theme,
                ) }
            { shell.sound.field() }
        </>
    }
}

fn setting<T: Keyed>(label: String, name: fn(T) -> String, current: T, pick: &Callback<T>) -> Html {
    let options = T::all().map(|value| (value, name(value).into()));
    html! {
        <div class="field">
            <h3>{ &label }</h3>
            { segmented(label.clone(), options, current, pick) }
        </div>
    }
}
