//! The table's ways out: to the share dialog, and from an embed to a tab of its own.

use yew::prelude::*;

use super::{Common, Panel};
use crate::address::{self, Purpose};
use crate::home::UpdateOffer;
use crate::late;
use crate::platform::page;
use crate::share::{self, Share, Subject, Way};
use crate::ui::{icon, icon_button};

/// How many of the log's lines describe a picture.
const DESCRIBED_LINES: usize = 3;

pub(super) fn dialog(common: &Common, way: Way) -> Html {
    let latest = common.log.iter().take(DESCRIBED_LINES).rev();
    let latest = latest.map(|(_, line)| line.text.as_str()).collect::<Vec<_>>().join(" · ");
    let subject = Subject { game: common.game.clone(), at: Some(common.steps), latest };
    let (shell, on_close) = (common.shell.clone(), common.open.reform(|()| None));
    late::extras(|| html! { <Share {shell} {subject} {way} {on_close} /> }).unwrap_or_default()
}

fn own_tab(common: &Common) -> String {
    if common.is_puzzle {
        return page::own_address() + &page::fragment() + "&embed=0";
    }
    let settings = common.shell.from_address.to_text();
    let fragment = match common.onlooker {
        None => address::of_record(Purpose::Continue, &common.game) + "?",
        Some(_) => {
            address::of_record(Purpose::Watch, &common.game) + &format!("?step={}&", common.steps)
        }
    };
    page::own_address() + (fragment + &settings).trim_end_matches(['?', '&'])
}

pub(super) fn bar_button(common: &Common) -> Html {
    if !common.shell.embedded {
        return icon_button("share", t!("share"), Some(common.opens(Panel::Share(Way::Link))));
    }
    html! {
        <a class="icon-button" href={own_tab(common)} target="_blank" aria-label={t!("own-tab")} title={t!("own-tab")}>
            {icon("expand")}
        </a>
    }
}

fn opener(common: &Common, way: Way, picture: &str, label: String) -> Html {
    let onclick = common.opens(Panel::Share(way)).reform(drop);
    html! { <button type="button" class="quiet" {onclick}>{icon(picture)}{label}</button> }
}

pub(super) fn menu_buttons(common: &Common) -> Html {
    html! {<>
        <UpdateOffer />
        <div class="button-row">
            {opener(common, Way::Link, "share", t!("share"))}
            if !common.shell.embedded {
                {opener(common, Way::Embed, "embed", t!("share-embed"))}
            } else if common.onlooker.is_none() {
                {share::restart_button()}
            }
        </div>
    </>}
}

/// Shown while the game is only in memory. It folds away, since it lies over the board.
pub(super) fn not_kept(common: &Common) -> Html {
    html! {
        <details class="notice not-kept" open=true>
            <summary><span role="status">{t!("not-kept")}</span></summary>
            <p>{t!("not-kept-explained")}</p>
            <div class="button-row">
                {opener(common, Way::Link, "download", t!("export"))}
                <a class="quiet" href={own_tab(common)} target="_blank">{icon("expand")}{t!("own-tab")}</a>
            </div>
        </details>
    }
}
