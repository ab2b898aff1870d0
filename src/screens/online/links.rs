//! A link to a room, as a QR code, as text to copy, and for the share sheet.

use qrcodegen::{QrCode, QrCodeEcc};
use tidetable_online::Link;
use yew::prelude::*;

use crate::platform::page;
use crate::store::address;
use crate::ui::{CopyField, SendButton};

/// The blank border that a scanner needs, in modules.
const QUIET_ZONE: i32 = 4;

pub(super) fn url(link: &Link) -> String {
    page::public_address() + &address::of_joining(link)
}

pub(super) fn to_send(label: String, url: &str) -> Html {
    html! {
        <>
            <CopyField {label} action={t!("copy-link")} text={url.to_owned()} />
            <SendButton link={url.to_owned()} />
        </>
    }
}

pub(super) fn invite(url: &str) -> Html {
    let (href, label) = (url.to_owned(), t!("online-invite-link"));
    html! {
        <div class="online-link">
            <a href={href.clone()} data-invite={href} aria-label={label.clone()}>
                <Qr text={url.to_owned()} />
            </a>
            <div class="field">{ to_send(label, url) }</div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub(super) struct QrProps {
    pub(super) text: String,
}

#[component]
pub(super) fn Qr(QrProps { text }: &QrProps) -> Html {
    let Ok(code) = QrCode::encode_text(text, QrCodeEcc::Low) else { return Html::default() };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let path: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    html! {
        <svg
            class="qr"
            viewBox={format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}")}
            role="img"
            aria-label={t!("online-qr")}
        >
            <path d={path} />
        </svg>
    }
}
