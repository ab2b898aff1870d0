//! Where a player types their name.

use tidetable_rules::record::Name;
use yew::prelude::*;

use crate::platform::input;
use crate::store::player;

#[derive(PartialEq, Properties)]
pub(crate) struct NameFieldProps {
    pub(crate) label: String,
    #[prop_or_default]
    pub(crate) placeholder: String,
    pub(crate) name: Name,
    pub(crate) rename: Callback<Name>,
}

#[component]
pub(crate) fn NameField(
    NameFieldProps { label, placeholder, name, rename }: &NameFieldProps,
) -> Html {
    // A name has no space at its end, but one that is being typed may.
    let typed = use_state(String::new);
    let value = if Name::new(&typed).as_ref() == Ok(name) { typed.as_str() } else { name.as_str() }
        .to_owned();
    let rename = rename.clone();
    let oninput = move |event: InputEvent| {
        let text = input::value(&event);
        if let Ok(name) = Name::new(&text) {
            typed.set(text);
            rename.emit(name);
        }
    };
    html! {
        <input
            type="text"
            {value}
            placeholder={placeholder.clone()}
            maxlength={Name::MAX_CHARS.to_string()}
            aria-label={label.clone()}
            autocomplete="off"
            spellcheck="false"
            dir="auto"
            {oninput}
        />
    }
}

/// The player's own name, which is kept as it is typed.
#[component]
pub(crate) fn OwnName() -> Html {
    let redraw = use_force_update();
    let rename = Callback::from(move |name| {
        player::set_name(&name);
        redraw.force_update();
    });
    html! {
        <label class="own-name">
            { t!("your-name") }
            <NameField label={t!("your-name")} name={player::name().unwrap_or_default()} {rename} />
        </label>
    }
}
