//! Text to copy and files to download, with a way by hand where a frame denies either.

use std::rc::Rc;

use yew::prelude::*;

use super::icon;
use crate::platform::{self, page, transfer};

#[derive(PartialEq, Properties)]
pub(crate) struct CopyFieldProps {
    pub(crate) label: String,
    /// What the button says.
    pub(crate) action: String,
    pub(crate) text: String,
    /// Gives the text at the moment of copying, where typing may be ahead of what is drawn.
    #[prop_or_default]
    pub(crate) latest: Option<Callback<(), String>>,
}

#[component]
pub(crate) fn CopyField(CopyFieldProps { label, action, text, latest }: &CopyFieldProps) -> Html {
    let field = use_node_ref();
    // The text that was last tried, and whether the clipboard took it.
    let tried = use_state(|| None::<(String, bool)>);
    let status = match &*tried {
        Some((tried, true)) if tried == text => t!("copied"),
        Some((tried, false)) if tried == text => t!("copy-by-hand"),
        _ => String::new(),
    };
    let (node, drawn, latest) = (field.clone(), text.clone(), latest.clone());
    let copy = move |_| {
        let text = latest.as_ref().map_or_else(|| drawn.clone(), |latest| latest.emit(()));
        let (node, tried) = (node.clone(), tried.clone());
        platform::spawn(async move {
            let is_copied = transfer::copy(&text).await;
            if !is_copied {
                transfer::select(&node);
            }
            tried.set(Some((text, is_copied)));
        });
    };
    html! {
        <div class="copy-field">
            { text_field(field, label, text) }
            <button type="button" class="go" onclick={copy}>{ action }</button>
            <p class="small-print" role="status">{ status }</p>
        </div>
    }
}

fn text_field(node: NodeRef, label: &str, text: &str) -> Html {
    html! {
        <textarea
            ref={node}
            readonly=true
            rows="3"
            dir="ltr"
            aria-label={label.to_owned()}
            value={text.to_owned()}
        />
    }
}

/// A file's name and its text.
pub(crate) type File = (String, String);

/// For a [`Download`] whose file takes no time to make.
pub(crate) fn at_once(file: impl Fn() -> File + 'static) -> Callback<Callback<File>> {
    Callback::from(move |deliver: Callback<File>| deliver.emit(file()))
}

#[derive(PartialEq, Properties)]
pub(crate) struct DownloadProps {
    pub(crate) label: String,
    /// Makes the file, and hands it over when it is ready.
    pub(crate) make: Callback<Callback<File>>,
    /// The whole name for screen readers, where the label alone is not enough.
    #[prop_or_default]
    pub(crate) full_label: Option<String>,
}

#[component]
pub(crate) fn Download(DownloadProps { label, make, full_label }: &DownloadProps) -> Html {
    let field = use_node_ref();
    let downloaded = use_state(|| None::<Rc<str>>);
    // Nothing says whether a download was denied, but a frame's often is.
    let is_shown = use_state(page::is_framed);
    let shown = downloaded.as_ref().filter(|_| *is_shown);
    let node = field.clone();
    use_effect_with(shown.is_some(), move |_| transfer::select(&node));
    let (keep, show) = (downloaded.setter(), is_shown.setter());
    let deliver = Callback::from(move |(name, text): File| {
        transfer::download(&name, &text);
        keep.set(Some(text.into()));
    });
    let download = make.reform(move |_| deliver.clone());
    html! {
        <>
            <button type="button" class="quiet" aria-label={full_label.clone()} onclick={download}>
                { icon("download") }
                <span>{ label }</span>
            </button>
            if let Some(text) = shown {
                <div class="copy-field">
                    { text_field(field, &t!("download-text"), text) }
                    <p class="small-print" role="status">{ t!("download-by-hand") }</p>
                </div>
            } else if downloaded.is_some() {
                <button type="button" class="quiet" onclick={move |_| show.set(true)}>
                    { t!("download-failed") }
                </button>
            }
        </>
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct SendButtonProps {
    pub(crate) link: String,
    /// What goes with it.
    #[prop_or_default]
    pub(crate) words: String,
}

/// Opens the device's share sheet. Nothing where there is none, or it is not allowed.
#[component]
pub(crate) fn SendButton(SendButtonProps { link, words }: &SendButtonProps) -> Html {
    let has_failed = use_state(|| false);
    let (sent, setter) = ((link.clone(), words.clone()), has_failed.setter());
    let send = move |_| {
        let ((link, words), setter) = (sent.clone(), setter.clone());
        platform::spawn(async move { setter.set(!transfer::send(&link, &words).await) });
    };
    html! {
        if transfer::can_send(link) {
            <button type="button" class="quiet" onclick={send}>
                { icon("share") }
                { t!("share-send") }
            </button>
            if *has_failed { <p class="caution" role="alert">{ t!("share-send-failed") }</p> }
        }
    }
}
