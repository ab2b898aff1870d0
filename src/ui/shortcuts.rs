//! Keyboard shortcuts. A screen lists them as it draws, with the callbacks that its buttons have.

use yew::prelude::*;

use crate::platform::input;

#[derive(Clone, PartialEq)]
pub(crate) struct Shortcut {
    /// The key's name in lower case; `None` for any key that has no shortcut of its own.
    key: Option<AttrValue>,
    /// `None` while its button is disabled.
    press: Option<Callback<()>>,
}

impl Shortcut {
    pub(crate) fn new(key: impl Into<AttrValue>, press: impl Into<Option<Callback<()>>>) -> Self {
        Self { key: Some(key.into()), press: press.into() }
    }

    pub(crate) fn any_other(press: Callback<()>) -> Self {
        Self { key: None, press: Some(press) }
    }
}

fn find(shortcuts: &[Shortcut], key: &str) -> Option<Callback<()>> {
    let with = |key| shortcuts.iter().find(|shortcut| shortcut.key.as_deref() == key);
    with(Some(key)).or_else(|| with(None))?.press.clone()
}

#[hook]
pub(crate) fn use_shortcuts(shortcuts: Vec<Shortcut>) {
    // Not handed over in an effect, which can run later than the next key.
    let latest = use_mut_ref(Vec::new);
    latest.replace(shortcuts);
    use_effect_with((), move |()| {
        let listener = input::on_key(move |key| {
            let press = find(&latest.borrow(), key);
            press.inspect(|press| press.emit(()));
        });
        || drop(listener)
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_disabled_shortcut_is_not_any_other_key() {
        let (undo, skip) = (Callback::noop(), Callback::noop());
        let shortcuts = [
            Shortcut::any_other(skip.clone()),
            Shortcut::new("u", undo.clone()),
            Shortcut::new("h", None),
        ];
        assert_eq!(
            ["u", "h", "x"].map(|key| find(&shortcuts, key)),
            [Some(undo), None, Some(skip)]
        );
    }
}
