//! What comes after playing: saved games and the record, then installing and embedding.

use tidetable_rules::GameKind;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::offline;
use crate::screens::{Descriptor, Games};
use crate::store::address;
use crate::table::{Sharing, Shell, Subject, Way};
use crate::ui::{Sheet, icon, use_offline_news};

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Embed(GameKind),
    InstallByHand,
}

#[derive(PartialEq, Properties)]
pub(super) struct RestProps {
    pub(super) shell: Shell,
    pub(super) games: Games,
}

#[component]
pub(super) fn Rest(RestProps { shell, games }: &RestProps) -> Html {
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
    let embed = |&Descriptor { kind, about, .. }: &Descriptor| {
        html! {
            <button type="button" onclick={open.reform(move |_| Some(Dialog::Embed(kind)))}>
                { t!("home-embed", game = &t!(about.title)) }
            </button>
        }
    };
    let packs = games.all().filter(|game| game.packs.is_some()).map(|game| {
        let href = address::of_packs(game.kind);
        html! { <a class="quiet" {href}>{ icon("edit") }{ t!("packs") }</a> }
    });
    let dialog = match shown {
        Some(Dialog::Embed(kind)) => (games.of(kind).as_last_set_up)()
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
        <div class="rest">
            <div class="button-row">
                <a class="quiet" href={address::SAVED_GAMES}>
                    { icon("flag") }
                    { t!("saved-games") }
                </a>
                <a class="quiet" href={address::STATS}>{ icon("graph") }{ t!("stats") }</a>
                { for packs }
                if let Some(onclick) = install {
                    <button type="button" class="quiet" {onclick}>
                        { icon("download") }
                        { t!("install") }
                    </button>
                }
            </div>
            <div class="small-links">
                { for games.all().map(embed) }
                <span class="offline" role="status">
                    if offline::is_ready() { { icon("check") }{ t!("ready-offline") } }
                </span>
            </div>
            { dialog }
        </div>
    }
}

fn embed_dialog(shell: &Shell, game: Packed, on_close: Callback<()>) -> Html {
    let subject = Subject { game, at: None };
    shell.share_dialog(Sharing { subject, way: Way::Embed, settle: None, on_close })
}
