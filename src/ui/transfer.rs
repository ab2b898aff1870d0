//! Text to copy and files to download, with a way by hand where a frame denies either.

use yew::prelude::*;

use super::icon;
use crate::platform::{self, page, transfer};

#[derive(PartialEq, Properties)]
pub(crate) struct CopyFieldProps {
    pub(crate) label: String,
    /// What the button says.
    pub(crate) action: String,
    pub(crate) text: String,
}

#[component]
pub(crate) fn CopyField(CopyFieldProps { label, action, text }: &CopyFieldProps) -> Html {
    let field = use_node_ref();
    // The text that was last tried, and whether the clipboard took it.
    let tried = use_state(|| None::<(String, bool)>);
    let status = match &*tried {
        Some((tried, true)) if tried == text => t!("copied"),
        Some((tried, false)) if tried == text => t!("copy-by-hand"),
        _ => String::new(),
    };
    let (node, copied) = (field.clone(), text.clone());
    let copy = move |_| {
        let (node, text, tried) = (node.clone(), copied.clone(), tried.clone());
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

#[derive(PartialEq, Properties)]
pub(crate) struct DownloadProps {
    pub(crate) label: String,
    /// Makes the file's name and its text.
    pub(crate) file: Callback<(), (String, String)>,
    /// The whole name for screen readers, where the label alone is not enough.
    #[prop_or_default]
    pub(crate) full_label: Option<String>,
}

#[component]
pub(crate) fn Download(DownloadProps { label, file, full_label }: &DownloadProps) -> Html {
    let field = use_node_ref();
    let shown = use_state(|| None::<String>);
    let node = field.clone();
    use_effect_with(shown.is_some(), move |_| transfer::select(&node));
    let (file, show) = (file.clone(), shown.setter());
    let download = move |_| {
        let (name, text) = file.emit(());
        transfer::download(&name, &text);
        // A frame cannot tell whether its download was denied.
        if page::is_framed() {
            show.set(Some(text));
        }
    };
    html! {
        <>
            <button type="button" class="quiet" aria-label={full_label.clone()} onclick={download}>
                { icon("download") }
                <span>{ label }</span>
            </button>
            if let Some(text) = &*shown {
                <div class="copy-field">
                    { text_field(field, &t!("download-text"), text) }
                    <p class="small-print" role="status">{ t!("download-by-hand") }</p>
                </div>
            }
        </>
    }
}
