//! The bar on top of the table. Its buttons and their keys do the same, from one description.

use yew::prelude::*;

use super::{Panel, TableGame, View, share};
use crate::ui::{Shortcut, SoundSwitch, home_link, icon_button};

/// A button, with what it does unless it is disabled.
type Press = Option<Callback<()>>;

pub(super) struct Bar {
    has_home: bool,
    undo: Press,
    /// What an onlooker has in the place of Undo.
    tools: Option<Html>,
    /// `None` where there are no hints.
    hint: Option<Press>,
    panel: Option<Panel>,
    open: Callback<Option<Panel>>,
    sound: SoundSwitch,
    share: Html,
}

impl Bar {
    pub(super) fn of<G: TableGame>(view: &View<G>, hint: Option<Press>) -> Self {
        Self {
            has_home: !view.shell.embedded,
            undo: view.undo(),
            tools: view.onlooker().map(|onlooker| onlooker.tools.clone()),
            hint,
            panel: view.panel(),
            open: view.open(),
            sound: view.shell.sound.clone(),
            share: if view.is_tutorial() { Html::default() } else { share::bar_button(view) },
        }
    }

    fn opens(&self, panel: Option<Panel>) -> Press {
        Some(self.open.reform(move |()| panel))
    }

    fn is_book_open(&self) -> bool {
        self.panel == Some(Panel::Rules)
    }

    fn toggles_book(&self) -> Press {
        self.opens((!self.is_book_open()).then_some(Panel::Rules))
    }

    pub(super) fn shortcuts(&self) -> Vec<Shortcut> {
        vec![
            Shortcut::new("u", self.undo.clone()),
            Shortcut::new("h", self.hint.clone().flatten()),
            Shortcut::new("l", self.opens(Some(Panel::Log))),
            Shortcut::new("r", self.toggles_book()),
            Shortcut::new("s", self.sound.toggle()),
            Shortcut::new("m", self.opens(Some(Panel::Menu))),
            Shortcut::new("?", self.opens(Some(Panel::Keys))),
            Shortcut::new("escape", self.opens(None).filter(|_| self.is_book_open())),
        ]
    }

    pub(super) fn draw(self, title: String, progress: &Html) -> Html {
        let undo = || icon_button("undo", t!("undo"), self.undo.clone());
        let hint = self.hint.clone().map(|press| icon_button("hint", t!("hint"), press));
        html! {
            <header class="bar">
                if self.has_home { { home_link() } }
                <div class="title"><h1>{ title }</h1><p>{ progress.clone() }</p></div>
                { self.tools.clone().unwrap_or_else(undo) }
                { hint.unwrap_or_default() }
                { icon_button("log", t!("log"), self.opens(Some(Panel::Log))) }
                { icon_button("book", t!("rules"), self.toggles_book()) }
                { self.sound.button() }
                { self.share.clone() }
                { icon_button("menu", t!("menu"), self.opens(Some(Panel::Menu))) }
            </header>
        }
    }
}
