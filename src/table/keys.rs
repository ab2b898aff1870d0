//! The list of the table's keys, and those that belong to no button.

use yew::prelude::*;

use crate::ui::{Shortcut, ShortcutSwitch};

/// A key as it is printed, and the id of the message that says what it does.
pub(crate) type KeyHelp = (&'static str, &'static str);

/// Any key skips an animation, except those that move the focus.
pub(super) fn others(skip: &Callback<()>) -> Vec<Shortcut> {
    vec![
        Shortcut::new("tab", None),
        Shortcut::new("shift", None),
        Shortcut::any_other(skip.clone()),
    ]
}

/// `is_asked` is false for an onlooker, who has none of the game's `own` keys either.
pub(super) fn list(is_asked: bool, own: &[KeyHelp]) -> Html {
    let (press, tab, escape) = (t!("keys-name-space"), t!("keys-name-tab"), t!("keys-name-escape"));
    let choosing = [
        ("1 – 9", "keys-choose", is_asked),
        (&press, "keys-press", true),
        (&tab, "keys-move", true),
    ];
    let bar = [
        (&*escape, "keys-escape", true),
        ("U", "undo", is_asked),
        ("H", "hint", is_asked),
        ("L", "log", true),
        ("R", "rules", true),
        ("S", "sound", true),
        ("M", "menu", true),
        ("?", "keys", true),
    ];
    let own = own.iter().map(|&(key, id)| (key, id, is_asked));
    let rows = choosing.into_iter().chain(own).chain(bar).filter(|&(.., applies)| applies);
    html! {
        <>
            <dl class="keys" tabindex="0">
                { for rows.map(|(key, id, _)| html! {
                        <div><dt><kbd>{ key }</kbd></dt><dd>{ t!(id) }</dd></div>
                    }) }
            </dl>
            <p>{ t!(if is_asked { "keys-skip" } else { "replay-keys" }) }</p>
            <ShortcutSwitch />
        </>
    }
}
