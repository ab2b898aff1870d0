//! Keeping the app and its games: the saved games, working offline, installing and updating.

use tidetable_rules::GameKind;
use yew::prelude::*;

use crate::app::Shell;
use crate::games::with_game;
use crate::platform::{late, offline};
use crate::screens::share::{Share, Subject, Way};
use crate::store::address::{self, Query};
use crate::table::new_game;
use crate::ui::{Sheet, icon};

/// Redraws whenever `platform::offline` has something new to say.
#[hook]
fn use_offline_news() {
    let redraw = use_force_update();
    use_effect_with((), move |()| {
        let listener = offline::on_change(move || redraw.force_update());
        || drop(listener)
    });
}

/// Nothing until a new release is waiting.
#[component]
pub(crate) fn UpdateOffer() -> Html {
    use_offline_news();
    html! {
        if offline::has_update() {
            <button type="button" class="go update" onclick={|_| offline::update()}>{t!("update")}</button>
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Dialog {
    Embed,
    InstallByHand,
}

#[derive(PartialEq, Properties)]
pub(super) struct KeepingProps {
    pub(super) shell: Shell,
    /// The game whose form is showing.
    pub(super) kind: GameKind,
}

#[component]
pub(super) fn Keeping(KeepingProps { shell, kind }: &KeepingProps) -> Html {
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
    html! {
        <div class="keeping">
            <span class="offline" role="status">
                if offline::is_ready() {
                    {icon("check")}{t!("ready-offline")}
                }
            </span>
            <UpdateOffer />
            if let Some(onclick) = install {
                <button type="button" class="quiet" {onclick}>{icon("download")}{t!("install")}</button>
            }
            <a class="quiet" href={address::SAVED_GAMES}>{t!("saved-games")}</a>
            <a class="quiet" href={address::RECORD}>{t!("tally")}</a>
            <button type="button" class="quiet" onclick={open.reform(|_| Some(Dialog::Embed))}>{t!("share-embed")}</button>
            {match shown {
                Some(Dialog::Embed) => late::extras(|| embed_dialog(shell, *kind, on_close)).unwrap_or_default(),
                Some(Dialog::InstallByHand) => html! {
                    <Sheet title={t!("install")} {on_close}><p>{t!("install-by-hand")}</p></Sheet>
                },
                None => Html::default(),
            }}
        </div>
    }
}

fn embed_dialog(shell: &Shell, kind: GameKind, on_close: Callback<()>) -> Html {
    let game = with_game!(kind, G => match new_game::last_setup::<G>() {
        Some((players, setup)) => Ok(new_game::packed::<G>(players, &setup)),
        None => new_game::from_query::<G>(&mut Query::default()),
    });
    let Ok(game) = game else { return Html::default() };
    let subject = Subject { game, at: None, latest: String::new() };
    html! { <Share shell={shell.clone()} {subject} way={Way::Embed} {on_close} /> }
}
