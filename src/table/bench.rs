//! The ways from a position on show to the analysis board and the editor.

use yew::prelude::*;

use super::menu::opener;
use super::{Shell, TableGame, View};
use crate::platform::page;
use crate::play::{self, Control};
use crate::store::address::{self, Bench, Line};
use crate::store::saves::Status;
use crate::ui::icon;

/// Nothing if the game has no such bench. From an embed it opens in a tab of its own.
pub(crate) fn bench_button(shell: &Shell, bench: Bench, line: Line, used: Callback<()>) -> Html {
    let (symbol, label) = match bench {
        _ if !shell.benches.contains(&bench) => return Html::default(),
        Bench::Analysis => ("analyse", t!("analyse")),
        Bench::Editor => ("edit", t!("editor-from-here")),
    };
    let settings = shell.from_address.to_text();
    let fragment = move || address::with_parameters(line.address(bench), [settings.clone()]);
    if !shell.embedded {
        let go = move |()| {
            used.emit(());
            page::go_to(&fragment());
        };
        return opener(symbol, label, go.into());
    }
    html! {
        if let Some(app) = page::own_address() {
            <a class="quiet" href={app + &fragment()} target="_blank" onclick={used.reform(drop)}>
                { icon(symbol) }
                { label }
            </a>
        }
    }
}

pub(super) fn menu_buttons<G: TableGame>(view: &View<G>) -> Html {
    let is_under_way = play::summary(view.session.game()).status != Status::Over;
    let is_hint = view.purpose.has_own_seats() && is_under_way;
    if is_hint && !view.gives_hints() {
        return Html::default();
    }
    let used = if is_hint { view.on(Control::UseHint) } else { Callback::noop() };
    let line = Line { game: view.whole_record(), at: view.session.steps() };
    let button = |&bench| bench_button(&view.shell, bench, line.clone(), used.clone());
    html! {
        if !view.shell.benches.is_empty() {
            <div class="field">
                <div class="button-row">{ for view.shell.benches.iter().map(button) }</div>
                if is_hint { <p class="small-print">{ t!("analysis-is-a-hint") }</p> }
            </div>
        }
    }
}
