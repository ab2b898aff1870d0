//! Buttons and fields. Each takes its label, its value and what to do with a new one.

use yew::prelude::*;

use super::icon;
use crate::keyed::Keyed;
use crate::platform::{input, page};

/// Disabled when there is nothing to call.
pub(crate) fn icon_button(name: &'static str, label: String, press: Option<Callback<()>>) -> Html {
    let disabled = press.is_none();
    let onclick = press.map(|press| press.reform(drop));
    html! {
        <button
            type="button"
            class={classes!("icon-button", format!("is-{name}"))}
            aria-label={label.clone()}
            title={label}
            {disabled}
            {onclick}
        >
            { icon(name) }
        </button>
    }
}

/// The arrow that leads back to the home screen.
pub(crate) fn home_link() -> Html {
    html! {
        <a class="icon-button" href={page::HOME} aria-label={t!("go-home")} title={t!("go-home")}>
            { icon("back") }
        </a>
    }
}

/// One of a few options, all in view.
pub(crate) fn segmented<T: Copy + PartialEq + 'static>(
    label: String,
    options: impl Iterator<Item = (T, Html)>,
    current: T,
    pick: &Callback<T>,
) -> Html {
    let segments =
        options.map(|(value, face)| segment(face, value == current, pick.reform(move |_| value)));
    segment_group(label, segments.collect())
}

fn segment(face: Html, is_current: bool, onclick: Callback<MouseEvent>) -> Html {
    let pressed = is_current.to_string();
    html! { <button type="button" aria-pressed={pressed} {onclick}>{ face }</button> }
}

fn segment_group(label: String, segments: Html) -> Html {
    html! { <div class="segmented" role="group" aria-label={label}>{ segments }</div> }
}

/// One of several options, in the browser's own list.
pub(crate) fn select<T: Keyed>(
    label: String,
    options: impl Iterator<Item = (T, String)>,
    current: T,
    pick: Callback<T>,
) -> Html {
    let options = options.map(|(value, text)| option(value.key().into(), text, value == current));
    let onchange = Callback::from(move |event: Event| {
        // It shows the pick once that has been drawn as current, which it may never be.
        if let Some(value) = T::from_key(&input::take_pick(&event, current.key())) {
            pick.emit(value);
        }
    });
    list(label, options.collect(), onchange)
}

/// The same, for options that are known by their place in the list.
pub(crate) fn numbered_select(
    label: String,
    texts: &[String],
    current: usize,
    pick: Callback<usize>,
) -> Html {
    let options = texts.iter().enumerate();
    let options =
        options.map(|(at, text)| option(at.to_string().into(), text.clone(), at == current));
    let count = texts.len();
    let onchange = Callback::from(move |event: Event| {
        if let Some(at) = input::value(&event).parse().ok().filter(|&at| at < count) {
            pick.emit(at);
        }
    });
    list(label, options.collect(), onchange)
}

fn option(value: AttrValue, text: String, selected: bool) -> Html {
    // Keyed by `selected`, since a list that has been used no longer follows the attribute.
    html! { <option key={format!("{value}{selected}")} {value} {selected}>{ text }</option> }
}

fn list(label: String, options: Html, onchange: Callback<Event>) -> Html {
    html! { <select aria-label={label} {onchange}>{ options }</select> }
}

/// On or off, with a line that explains it.
pub(crate) fn switch(label: String, explanation: String, is_on: bool, set: Callback<bool>) -> Html {
    html! {
        <button
            type="button"
            class="switch"
            role="switch"
            aria-checked={is_on.to_string()}
            onclick={set.reform(move |_| !is_on)}
        >
            <span><b>{ label }</b><small>{ explanation }</small></span>
        </button>
    }
}

/// A field for up to `most` letters, with a count of them.
pub(crate) fn written(
    label: String,
    most: usize,
    has_lines: bool,
    text: &str,
    placeholder: Option<String>,
    set: Callback<String>,
) -> Html {
    let (maxlength, value) = (most.to_string(), text.to_owned());
    // Composing can run past `maxlength`.
    let oninput =
        set.reform(move |event: InputEvent| input::value(&event).chars().take(most).collect());
    html! {
        <label class="field written">
            <span class="counted">
                <b>{ label }</b>
                <small>{ format!("{}/{most}", text.encode_utf16().count()) }</small>
            </span>
            if has_lines {
                <textarea dir="auto" rows="3" {placeholder} {maxlength} {value} {oninput} />
            } else {
                <input type="text" dir="auto" {placeholder} {maxlength} {value} {oninput} />
            }
        </label>
    }
}
