//! The dialog that hands a game to other people: as a link, a file, an embed or a picture.

mod embed;
mod fields;
mod kinds;
mod picture;
mod reach;

pub(crate) use embed::Embed;
pub(crate) use fields::CopyField;
pub(crate) use fields::Download;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::app::Shell;
use crate::keyed::Keyed;
use crate::platform::{page, transfer};
use crate::store::address::{self, Purpose};
use crate::store::export;
use crate::store::saves::{self, Slot};
use crate::ui::{Sheet, icon, segmented};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Link,
    Embed,
    Puzzle,
    Picture,
}

impl Keyed for Way {
    const KEYS: &'static [(Self, &'static str)] = &[
        (Self::Link, "link"),
        (Self::Embed, "embed"),
        (Self::Puzzle, "puzzle"),
        (Self::Picture, "picture"),
    ];
}

/// What is being shared.
#[derive(Clone, PartialEq)]
pub(crate) struct Subject {
    pub(crate) game: Packed,
    /// How many of its steps the table shows; `None` away from a table, where only its set-up counts.
    pub(crate) at: Option<usize>,
    /// What has just happened there, in words.
    pub(crate) latest: String,
}

#[derive(PartialEq, Properties)]
pub(crate) struct ShareProps {
    pub(crate) shell: Shell,
    pub(crate) subject: Subject,
    pub(crate) way: Way,
    pub(crate) on_close: Callback<()>,
}

#[component]
pub(crate) fn Share(ShareProps { shell, subject, way, on_close }: &ShareProps) -> Html {
    // Bots play on behind the dialog, so both are taken as it opens.
    let subject = use_memo((), |()| subject.clone());
    let png = picture::use_picture(subject.at.is_some());
    let chosen = use_state(|| *way);
    let way = *chosen;
    let ways = Way::all().map(|way| (way, t!(format!("share-{}", way.key())).into()));
    let title = if subject.at.is_some() { t!("share") } else { t!("share-embed") };
    html! {
        <Sheet {title} on_close={on_close.clone()}>
            if subject.at.is_some() {
                {segmented(t!("share-how"), ways, way, &Callback::from(move |way| chosen.set(way)))}
            }
            if reach::is_private(&page::public_address()) {
                <p class="caution">{t!("share-private")}</p>
            }
            {match way {
                Way::Link => link(&subject.game),
                Way::Embed => html! { <embed::Embed shell={shell.clone()} subject={(*subject).clone()} /> },
                Way::Puzzle => html! { <crate::screens::puzzle::Maker shell={shell.clone()} subject={(*subject).clone()} /> },
                Way::Picture => picture::view(&subject, png),
            }}
        </Sheet>
    }
}

fn link(game: &Packed) -> Html {
    let link = page::public_address() + &address::of_record(Purpose::Share, game);
    let sent = link.clone();
    let send = move |_| {
        let link = sent.clone();
        yew::platform::spawn_local(async move { transfer::send(&link).await });
    };
    let game = game.clone();
    let file = Callback::from(move |()| export::file_of(&game));
    html! {<>
        <p>{t!("share-link-explained")}</p>
        <CopyField label={t!("share-link")} action={t!("copy-link")} text={link} />
        if transfer::can_send() {
            <button type="button" class="quiet" onclick={send}>{icon("share")}{t!("share-send")}</button>
        }
        <Download label={t!("export-game")} {file} />
    </>}
}

/// Forgets the reader's game in this embed.
pub(crate) fn restart_button() -> Html {
    let onclick = |_| {
        saves::remove(&Slot::Embed(page::fragment()));
        page::reload();
    };
    html! { <button type="button" class="quiet" {onclick}>{icon("undo")}{t!("embed-restart")}</button> }
}
