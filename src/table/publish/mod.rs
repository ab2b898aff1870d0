//! Handing anything that has an address to readers: as a link, an embed or a picture.

mod embed;
mod picture;
mod reach;

pub(crate) use embed::EmbedMaker;
pub(crate) use picture::PictureMaker;
use yew::prelude::*;

use super::Way;
use crate::i18n::Language;
use crate::platform::page;
use crate::ui::{CopyField, SendButton, Sheet, segmented};

/// The longest message that Discord takes, which has the tightest limit of the common chat apps.
const CHAT_CHARS: usize = 2000;

#[derive(PartialEq, Properties)]
pub(crate) struct PublishProps {
    pub(crate) language: Language,
    pub(crate) fragment: String,
    /// For the frame, in the page that it is pasted into.
    pub(crate) title: String,
    /// What goes under the link.
    #[prop_or_default]
    pub(crate) children: Html,
    pub(crate) picture: Html,
    pub(crate) on_close: Callback<()>,
}

/// The share dialog of a figure or a review.
#[component]
pub(crate) fn Publish(props: &PublishProps) -> Html {
    let PublishProps { language, fragment, title, children, picture, on_close } = props;
    let way = use_state(|| Way::Link);
    let body = match *way {
        Way::Embed => {
            let fragment = fragment.clone();
            let opened = Callback::from(move |()| fragment.clone());
            html! { <EmbedMaker language={*language} {opened} title={title.clone()} /> }
        }
        Way::Picture => picture.clone(),
        _ => html! { <>{ link(fragment) }{ children.clone() }</> },
    };
    html! {
        <Sheet title={t!("share")} on_close={on_close.clone()}>
            { ways(&[Way::Link, Way::Embed, Way::Picture], &way) }
            { if_private() }
            { body }
        </Sheet>
    }
}

pub(crate) fn ways(ways: &[Way], chosen: &UseStateHandle<Way>) -> Html {
    let name = |way| match way {
        Way::Link => t!("share-link"),
        Way::Challenge => t!("challenge"),
        Way::Embed => t!("share-embed"),
        Way::Puzzle => t!("share-puzzle"),
        Way::Picture => t!("share-picture"),
    };
    let setter = chosen.setter();
    let ways = ways.iter().map(|&way| (way, name(way).into()));
    segmented(t!("share-how"), ways, **chosen, &Callback::from(move |way| setter.set(way)))
}

pub(crate) fn if_private() -> Html {
    let is_private = reach::is_private(&page::public_address());
    html! { if is_private { <p class="caution">{ t!("share-private") }</p> } }
}

pub(crate) fn if_long(link: &str) -> Html {
    html! {
        if link.len() > CHAT_CHARS {
            <p class="caution">{ t!("share-long", count = link.len(), most = CHAT_CHARS) }</p>
        }
    }
}

pub(crate) fn link(fragment: &str) -> Html {
    let link = page::public_address() + fragment;
    html! {
        <>
            { if_long(&link) }
            <CopyField label={t!("share-link")} action={t!("copy-link")} text={link.clone()} />
            <SendButton {link} />
        </>
    }
}
