//! The bar on top of the table. Its buttons and their keys do the same, from one description.

use yew::prelude::*;

use super::coach::Hint;
use super::{Panel, TableGame, View, share};
use crate::ui::{Shortcut, SoundSwitch, home_link, icon_button, memo};

/// A button, with what it does unless it is disabled.
type Press = Option<Callback<()>>;

pub(super) struct Bar {
    exit: Option<Html>,
    undo: Press,
    /// What an onlooker has in the place of Undo.
    tools: Option<Html>,
    /// `None` where there are no hints.
    hint: Option<Press>,
    close_hint: Press,
    panel: Option<Panel>,
    open: Callback<Option<Panel>>,
    sound: SoundSwitch,
    share: Html,
}

impl Bar {
    pub(super) fn of<G: TableGame>(view: &View<G>, hint: Option<&Hint<G>>) -> Self {
        let home = || memo((), |()| home_link());
        Self {
            exit: (!view.shell.embedded).then(|| view.shell.exit.clone().unwrap_or_else(home)),
            undo: view.undo(),
            tools: view.onlooker().map(|onlooker| onlooker.tools.clone()),
            hint: hint.map(|hint| hint.press.clone()),
            close_hint: hint.and_then(|hint| hint.close.clone()),
            panel: view.panel(),
            open: view.open(),
            sound: view.shell.sound.clone(),
            share: if view.is_tutorial() { Html::default() } else { share::bar_button(view) },
        }
    }

    fn opens(&self, panel: Option<Panel>) -> Press {
        Some(self.open.reform(move |()| panel))
    }

    fn toggled(&self, panel: Panel) -> Option<Panel> {
        (self.panel != Some(panel)).then_some(panel)
    }

    fn opener(&self, symbol: &'static str, id: &'static str, panel: Option<Panel>) -> Html {
        memo((symbol, id, panel, self.open.clone()), |&(symbol, id, panel, ref open)| {
            icon_button(symbol, t!(id), Some(open.reform(move |()| panel)))
        })
    }

    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        let panel =
            |key, panel| Shortcut::new(key, self.opens(self.toggled(panel))).even_in_dialogs();
        let is_book_open = self.panel == Some(Panel::Rules);
        vec![
            Shortcut::new("u", self.undo.clone()),
            Shortcut::new("h", self.hint.clone().flatten()),
            panel("l", Panel::Log),
            panel("r", Panel::Rules),
            panel("m", Panel::Menu),
            panel("?", Panel::Keys),
            Shortcut::new("s", self.sound.toggle()).even_in_dialogs(),
            Shortcut::new("escape", self.opens(None).filter(|_| is_book_open)),
            Shortcut::new("escape", self.close_hint.clone()),
        ]
    }

    pub(super) fn draw(self, title: String, progress: &Html, mark: Html) -> Html {
        let undo = || icon_button("undo", t!("undo"), self.undo.clone());
        let hint = self.hint.clone().map(|press| icon_button("hint", t!("hint"), press));
        html! {
            <header class="bar">
                { self.exit.clone() }
                <div class="title"><h1>{ title }</h1><p>{ progress.clone() }</p>{ mark }</div>
                { self.tools.clone().unwrap_or_else(undo) }
                { hint.unwrap_or_default() }
                { self.opener("log", "log", Some(Panel::Log)) }
                { self.opener("book", "rules", self.toggled(Panel::Rules)) }
                { memo(self.sound.clone(), SoundSwitch::button) }
                { self.share.clone() }
                { self.opener("menu", "menu", Some(Panel::Menu)) }
            </header>
        }
    }
}
