//! The home screen's small links: saved games, working offline, installing and updating.

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::offline;
use crate::screens::Games;
use crate::store::address;
use crate::table::{Sharing, Shell, Subject, Way};
use crate::ui::{Sheet, UpdateOffer, icon, use_offline_news};

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Embed,
    InstallByHand,
}

#[derive(PartialEq, Properties)]
pub(super) struct ToolbarProps {
    pub(super) shell: Shell,
    pub(super) games: Games,
    /// The game whose form is showing.
    pub(super) kind: GameKind,
}

#[component]
pub(super) fn Toolbar(ToolbarProps { shell, games, kind }: &ToolbarProps) -> Html {
    use_offline_news();
    let dialog = use_state(|| None);
    let shown = *dialog;
    let open = Callback::from(move |opened| dialog.set(opened));
    let on_close = open.reform(|()| None);
    let install = if offline::can_install() {
        Some(Callback::from(|_| offline::install()))
    } else {
        offline::installs_by_hand().then(|| open.reform(|_| Some(Dialog::InstallByHand)))
    };
    let dialog = match shown {
        Some(Dialog::Embed) => (games.of(*kind).as_last_set_up)()
            .map(|game| embed_dialog(shell, game, on_close))
            .unwrap_or_default(),
        Some(Dialog::InstallByHand) => {
            html! {
                <Sheet title={t!("install")} {on_close}><p>{ t!("install-by-hand") }</p></Sheet>
            }
        }
        None => Html::default(),
    };
    html! {
        <div class="keeping">
            <span class="offline" role="status">
                if offline::is_ready() { { icon("check") }{ t!("ready-offline") } }
            </span>
            <UpdateOffer />
            if let Some(onclick) = install {
                <button type="button" class="quiet" {onclick}>
                    { icon("download") }
                    { t!("install") }
                </button>
            }
            <a
                class="quiet"
                href={address::SAVED_GAMES}
            >
                { t!("saved-games") }
            </a>
            <a class="quiet" href={address::STATS}>{ t!("stats") }</a>
            <button type="button" class="quiet" onclick={open.reform(|_| Some(Dialog::Embed))}>
                { t!("share-embed") }
            </button>
            { dialog }
        </div>
    }
}

fn embed_dialog(shell: &Shell, game: Packed, on_close: Callback<()>) -> Html {
    let subject = Subject { game, at: None, latest: String::new() };
    shell.share_dialog(Sharing { subject, way: Way::Embed, on_close })
}
