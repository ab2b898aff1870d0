//! Keyboard shortcuts. A screen lists them as it draws, with the callbacks that its buttons have.

use yew::prelude::*;

use super::{switch, use_listening};
use crate::platform::keyboard::{self, Key};
use crate::platform::storage;

/// In storage while the shortcuts that are one character are turned off.
const OFF_KEY: &str = "shortcuts-off";

#[derive(Clone, Default, PartialEq)]
pub(crate) struct Shortcut {
    /// The key's name; `None` for any key that has no shortcut of its own.
    key: Option<AttrValue>,
    /// `None` while its button is disabled.
    press: Option<Callback<()>>,
    repeats: bool,
    works_in_dialogs: bool,
}

impl Shortcut {
    pub(crate) fn new(key: impl Into<AttrValue>, press: impl Into<Option<Callback<()>>>) -> Self {
        Self { key: Some(key.into()), press: press.into(), ..Self::default() }
    }

    pub(crate) fn any_other(press: Callback<()>) -> Self {
        Self { press: Some(press), ..Self::default() }
    }

    /// For stepping: it goes on while the key is held.
    pub(crate) fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    /// For what changes nothing behind a dialog.
    pub(crate) fn even_in_dialogs(self) -> Self {
        Self { works_in_dialogs: true, ..self }
    }

    fn answers(&self, key: &Key) -> bool {
        (self.repeats || !key.is_repeat) && (self.works_in_dialogs || !key.is_in_dialog)
    }
}

/// Of several shortcuts with one key, the first that is enabled.
fn find(shortcuts: &[Shortcut], key: &Key) -> Option<Callback<()>> {
    let is_named = shortcuts.iter().any(|it| it.key.as_deref() == Some(&key.name));
    let name = is_named.then_some(&*key.name);
    let candidates = shortcuts.iter().filter(|it| it.key.as_deref() == name && it.answers(key));
    candidates.filter_map(|it| it.press.clone()).next()
}

#[hook]
pub(crate) fn use_shortcuts(shortcuts: Vec<Shortcut>) {
    // Or any key would skip the very animation that it has just begun in another component.
    let hears_first = shortcuts.iter().any(|it| it.key.is_none());
    // Not handed over in an effect, which can run later than the next key.
    let latest = use_mut_ref(Vec::new);
    latest.replace(shortcuts);
    use_listening(move || {
        keyboard::on_key(hears_first, move |key| {
            let is_off = key.name.chars().count() == 1 && storage::get(OFF_KEY).is_some();
            let press = find(&latest.borrow(), &key);
            if let Some(press) = press.filter(|_| !is_off) {
                press.emit(());
            }
        })
    });
}

/// Speech input and some screen readers send letters that were never meant as shortcuts.
#[component]
pub(crate) fn ShortcutSwitch() -> Html {
    let redraw = use_force_update();
    let set = Callback::from(move |is_on| {
        if is_on {
            storage::remove(OFF_KEY);
        } else {
            storage::set(OFF_KEY, "1");
        }
        redraw.force_update();
    });
    switch(t!("keys-single"), t!("keys-single-line"), storage::get(OFF_KEY).is_none(), set)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn key(name: &str) -> Key {
        Key { name: name.to_owned(), is_repeat: false, is_in_dialog: false }
    }

    #[test]
    fn a_disabled_shortcut_gives_way_to_the_next_and_not_to_any_other_key() {
        let (undo, skip) = (Callback::noop(), Callback::noop());
        let shortcuts = [
            Shortcut::any_other(skip.clone()),
            Shortcut::new("u", None),
            Shortcut::new("u", undo.clone()),
            Shortcut::new("h", None),
        ];
        let found = ["u", "h", "x"].map(|name| find(&shortcuts, &key(name)));
        assert_eq!(found, [Some(undo), None, Some(skip)]);
    }

    #[test]
    fn only_some_shortcuts_repeat_or_reach_into_dialogs() {
        let shortcut = |name| Shortcut::new(name, Callback::noop());
        let shortcuts = [shortcut("a"), shortcut("b").repeating(), shortcut("c").even_in_dialogs()];
        let works = |change: fn(Key) -> Key| {
            ["a", "b", "c"].map(|name| find(&shortcuts, &change(key(name))).is_some())
        };
        assert_eq!(works(|key| Key { is_repeat: true, ..key }), [false, true, false]);
        assert_eq!(works(|key| Key { is_in_dialog: true, ..key }), [false, false, true]);
    }
}
