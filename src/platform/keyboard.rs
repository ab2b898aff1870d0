//! Key presses, by the same names on every layout.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::KeyboardEvent;

use super::input::is_within;
use super::page::document;

/// Where keys type text, or pick from a list by its letters.
const TYPED_IN: &str =
    "textarea:not([readonly]), select, input:not([type=range], [type=checkbox], [type=file])";
/// What a slider does by itself.
const SLIDER_KEYS: [&str; 6] = ["arrowleft", "arrowright", "arrowup", "arrowdown", "home", "end"];

pub(crate) struct Key {
    /// In lower case: "l", "1", "?", "arrowleft".
    pub(crate) name: String,
    pub(crate) is_repeat: bool,
    pub(crate) is_in_dialog: bool,
}

/// Reports each unmodified key that is not being typed or moving a slider.
/// A held Enter is stopped, since it would press each new button as it takes the focus.
pub(crate) fn on_key(hears_first: bool, pressed: impl Fn(Key) + 'static) -> Option<EventListener> {
    let phase = if hears_first { EventListenerPhase::Capture } else { EventListenerPhase::Bubble };
    let options = EventListenerOptions { phase, passive: false };
    Some(EventListener::new_with_options(document()?.as_ref(), "keydown", options, move |event| {
        // Filling a form in sends an event of this name that has no key.
        let Some(key) = event.dyn_ref::<KeyboardEvent>() else { return };
        let name = name(&key.key(), &key.code(), key.shift_key());
        let is_modified = key.meta_key()
            || (key.ctrl_key() || key.alt_key()) && !key.get_modifier_state("AltGraph");
        let is_sliding = SLIDER_KEYS.contains(&&*name) && is_within(event, "input");
        if is_modified || is_sliding || is_within(event, TYPED_IN) {
            return;
        }
        if key.repeat() && name == "enter" {
            return event.prevent_default();
        }
        pressed(Key { name, is_repeat: key.repeat(), is_in_dialog: is_within(event, "dialog") });
    }))
}

/// What the key types, unless its layout has no Latin letters, or has its digits behind Shift.
/// It is then known by its place on the keyboard, which is its `code`.
fn name(typed: &str, code: &str, is_shifted: bool) -> String {
    let is_digit = typed.parse::<u8>().is_ok();
    let by_place = match (code.strip_prefix("Key"), code.strip_prefix("Digit")) {
        (Some(letter), _) if !typed.is_ascii() => letter,
        (_, Some(digit)) if !is_digit && !is_shifted => digit,
        _ => typed,
    };
    by_place.to_ascii_lowercase()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_key_has_one_name_on_every_layout() {
        let presses = [
            ("Russian", "д", "KeyL", false, "l"),
            ("Russian", "?", "Digit7", true, "?"),
            ("Turkish", "ı", "KeyI", false, "i"),
            ("AZERTY", "&", "Digit1", false, "1"),
            ("AZERTY", "é", "Digit2", false, "2"),
            ("AZERTY", "1", "Digit1", true, "1"),
            ("AZERTY", "m", "Semicolon", false, "m"),
            ("AZERTY", ",", "KeyM", false, ","),
            ("Dvorak", "L", "KeyP", true, "l"),
            ("Any", "ArrowLeft", "ArrowLeft", false, "arrowleft"),
        ];
        for (layout, typed, code, is_shifted, name) in presses {
            assert_eq!(super::name(typed, code, is_shifted), name, "{layout}");
        }
    }
}
