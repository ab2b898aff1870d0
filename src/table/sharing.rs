//! The table's ways out: to the share dialog, and from an embed to a tab of its own.

use yew::prelude::*;

use super::coach::side_by_side;
use super::{Common, Panel};
use crate::platform::{late, page};
use crate::screens::home::UpdateOffer;
use crate::screens::share::{self, Share, Subject, Way};
use crate::store::address::{self, Purpose};
use crate::ui::{icon, icon_button};

/// How many of the log's lines describe a picture.
const DESCRIBED_LINES: usize = 3;

pub(super) fn dialog(common: &Common, way: Way) -> Html {
    let latest = common.log.iter().take(DESCRIBED_LINES).rev();
    let latest = side_by_side(latest.map(|(_, line)| line.text.clone()).collect());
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
    if common.shell.embedded {
        return own_tab_button(common);
    }
    icon_button("share", t!("share"), Some(common.opens(Panel::Share(Way::Link))))
}

fn own_tab_button(common: &Common) -> Html {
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
        if !common.is_kept {
            <p class="small-print">{t!("not-kept-explained")}</p>
        }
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

/// A strip above the table while the game is only in memory. Once it is closed, the menu still says so.
#[hook]
pub(super) fn use_not_kept(common: &Common) -> Option<Html> {
    let is_closed = use_state(|| false);
    (!common.is_kept && !*is_closed).then(|| html! {
        <div class="not-kept">
            <p role="status"><b>{t!("not-kept")}</b>{" "}<span>{t!("not-kept-explained")}</span></p>
            {icon_button("download", t!("export"), Some(common.opens(Panel::Share(Way::Link))))}
            {own_tab_button(common)}
            {icon_button("close", t!("close"), Some(Callback::from(move |()| is_closed.set(true))))}
        </div>
    })
}
