//! The table's ways out: to the share dialog, and from an embed to a tab of its own.

use tidetable_rules::record::Packed;
use yew::prelude::*;

use super::menu::opener;
use super::{Panel, TableGame, View};
use crate::platform::page;
use crate::play::Control;
use crate::store::address::{self, Purpose};
use crate::store::saves::embeds;
use crate::ui::{UpdateOffer, icon, icon_button};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Link,
    Challenge,
    Embed,
    Puzzle,
    Picture,
}

/// What is being shared.
#[derive(Clone, PartialEq)]
pub(crate) struct Subject {
    pub(crate) game: Packed,
    /// How many of its steps the table shows. Away from a table, only its set-up counts.
    pub(crate) at: Option<usize>,
}

/// What the share dialog opens with.
#[derive(Clone, PartialEq)]
pub(crate) struct Sharing {
    pub(crate) subject: Subject,
    pub(crate) way: Way,
    /// While dice or bots have yet to play: hurries them, so that a link can be made.
    pub(crate) settle: Option<Callback<()>>,
    pub(crate) on_close: Callback<()>,
}

pub(super) fn dialog<G: TableGame>(view: &View<G>, way: Way) -> Html {
    let subject = Subject { game: view.whole_record(), at: Some(view.session.steps()) };
    let is_under_way = view.is_played() && view.session.is_under_way();
    let settle = is_under_way.then(|| view.on(Control::Settle));
    view.shell.share_dialog(Sharing { subject, way, settle, on_close: view.closes() })
}

fn own_tab<G: TableGame>(view: &View<G>) -> Option<String> {
    // A copy of an online game would be another game.
    let app = page::own_address().filter(|_| view.remote().is_none())?;
    if view.is_puzzle() {
        return Some(app + &page::fragment() + "&embed=0");
    }
    let (game, settings) = (view.whole_record(), view.shell.from_address.to_text());
    let fragment = match (view.duplicate(), view.onlooker()) {
        (Some(duplicate), _) => duplicate.own_tab.emit(game) + "&",
        (None, None) => address::of_record(Purpose::Continue, &game) + "?",
        (None, Some(_)) => {
            address::of_record(Purpose::Watch, &game) + &format!("?step={}&", view.session.steps())
        }
    };
    Some(app + (fragment + &settings).trim_end_matches(['?', '&']))
}

pub(super) fn bar_button<G: TableGame>(view: &View<G>) -> Html {
    if view.shell.embedded {
        return own_tab_button(own_tab(view));
    }
    icon_button("share", t!("share"), Some(view.opens(Panel::Share(Way::Link))))
}

pub(crate) fn own_tab_button(href: Option<String>) -> Html {
    let Some(href) = href else { return Html::default() };
    html! {
        <a
            class="icon-button"
            {href}
            target="_blank"
            aria-label={t!("own-tab")}
            title={t!("own-tab")}
        >
            { icon("expand") }
        </a>
    }
}

pub(super) fn menu_buttons<G: TableGame>(view: &View<G>) -> Html {
    let can_restart =
        view.onlooker().is_none() && view.remote().is_none() && view.duplicate().is_none();
    html! {
        <>
            <UpdateOffer />
            if !view.is_kept { <p class="small-print">{ t!("not-kept-explained") }</p> }
            <div class="button-row">
                { opener("share", t!("share"), view.opens(Panel::Share(Way::Link))) }
                if !view.shell.embedded {
                    { opener("embed", t!("share-embed"), view.opens(Panel::Share(Way::Embed))) }
                } else if can_restart {
                    { restart_button() }
                    if let Some(earlier) = view.shell.earlier.clone() {
                        { opener("back", t!("embed-earlier"), earlier) }
                    }
                }
            </div>
        </>
    }
}

/// Forgets the reader's game in this embed.
pub(crate) fn restart_button() -> Html {
    let restart = Callback::from(|()| {
        embeds::restart();
        page::reload();
    });
    opener("undo", t!("embed-restart"), restart)
}

/// A strip above the table while the game is only in memory. Once closed, the menu still says so.
#[hook]
pub(super) fn use_not_kept<G: TableGame>(view: &View<G>) -> Option<Html> {
    let is_closed = use_state(|| false);
    (!view.is_kept && !*is_closed).then(|| {
        html! {
            <div class="not-kept">
                <p role="status">
                    <b>{ t!("not-kept") }</b>
                    { " " }
                    <span>{ t!("not-kept-explained") }</span>
                </p>
                { icon_button("download", t!("export"), Some(view.opens(Panel::Share(Way::Link)))) }
                { own_tab_button(own_tab(view)) }
                { icon_button(
                    "close",
                    t!("close"),
                    Some(Callback::from(move |()| is_closed.set(true))),
                ) }
            </div>
        }
    })
}
