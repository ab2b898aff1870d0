//! The table's keyboard shortcuts, and their list.

use tidetable_rules::GameKind;
use yew::prelude::*;

use super::{Common, Control, Panel};
use crate::platform::{element, input};

/// Keys press the same buttons as clicks do. Any other key skips an animation.
#[hook]
pub(super) fn use_keys(common: &Common) {
    let (skip, list) = (common.on(Control::Skip), common.opens(Panel::Keys));
    use_effect_with((), move |()| {
        let listener = input::on_key(move |key| match key {
            "u" => element::click(".bar .is-undo"),
            "h" => element::click(".bar .is-hint"),
            "l" => element::click(".bar .is-log"),
            "m" => element::click(".bar .is-menu"),
            "r" => element::click(".bar .is-book"),
            "s" => element::click(".bar .is-sound"),
            "escape" => element::click(".book .is-close"),
            "?" => list.emit(()),
            "tab" | "shift" => {}
            _ => {
                if let Ok(number @ 1..=9) = key.parse::<u8>() {
                    element::click(&format!(".choice:nth-child({number})"));
                }
                skip.emit(());
            }
        });
        || drop(listener)
    });
}

pub(super) fn list(common: &Common, game: GameKind) -> Html {
    let (press, tab, escape) = (t!("keys-name-space"), t!("keys-name-tab"), t!("keys-name-escape"));
    let (is_played, has_ring) = (common.onlooker.is_none(), game == GameKind::Spill);
    let rows = [
        ("1 – 9", "keys-choose", is_played),
        (&press, "keys-press", true),
        (&tab, "keys-move", true),
        ("← →", "keys-sector", is_played && has_ring),
        ("↑ ↓", "keys-quadrant", is_played && has_ring),
        (&escape, "keys-escape", true),
        ("U", "undo", is_played),
        ("H", "hint", is_played),
        ("L", "log", true),
        ("R", "rules", true),
        ("S", "sound", true),
        ("M", "menu", true),
        ("?", "keys", true),
    ];
    let rows = rows.into_iter().filter(|&(.., applies)| applies);
    html! {<>
        <dl class="keys" tabindex="0">
            {for rows.map(|(key, id, _)| html! { <div><dt><kbd>{key}</kbd></dt><dd>{t!(id)}</dd></div> })}
        </dl>
        <p>{t!(if is_played { "keys-skip" } else { "replay-keys" })}</p>
    </>}
}
