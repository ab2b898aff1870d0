//! A live preview of an embed, and the snippet to paste.

use yew::prelude::*;

use crate::i18n::Language;
use crate::keyed::Keyed;
use crate::platform::time::Timeout;
use crate::platform::{self, page};
use crate::store::settings::{Settings, Theme};
use crate::ui::{CopyField, segmented};

/// Suits every column from 320 to 800 px wide.
const HEIGHT: &str = "600";
const PAUSE_MILLIS: u32 = 400;

#[derive(PartialEq, Properties)]
pub(crate) struct EmbedMakerProps {
    pub(crate) language: Language,
    /// Gives the address as it stands, before `embed=1` and the like.
    pub(crate) opened: Callback<(), String>,
    /// For the frame, in the page that it is pasted into.
    pub(crate) title: String,
    /// More options, above the theme.
    #[prop_or_default]
    pub(crate) children: Html,
}

#[component]
pub(crate) fn EmbedMaker(
    EmbedMakerProps { language, opened, title, children }: &EmbedMakerProps,
) -> Html {
    let theme = use_state(Theme::default);
    // Keeps this embed's game apart from that of another with the same set-up.
    let id = use_memo((), |()| platform::random());
    let settings = Settings {
        language: Some(*language),
        theme: Some(*theme).filter(|&theme| theme != Theme::System),
        ..Settings::default()
    };
    let parameters = format!("{}&embed=1&id={id}", settings.to_text());
    let (opened, title) = (opened.clone(), title.clone());
    let embedded = move || {
        let opened = opened.emit(());
        format!("{opened}{}{parameters}", if opened.contains('?') { '&' } else { '?' })
    };
    // Each change loads the preview anew, so it waits for a pause in typing.
    let fragment = use_settled(embedded());
    let preview = page::own_address().map(|app| format!("{app}{}{fragment}", page::PREVIEW));
    let snippet =
        Callback::from(move |()| snippet(&(page::public_address() + &embedded()), &title));

    let themes = Theme::all().map(|theme| (theme, theme.name().into()));
    // Drawn anew for each address, since changing a frame's would add to the history.
    let frame = preview.map(|preview| html! {
        <iframe key={fragment.clone()} src={preview} title={t!("embed-preview")} height={HEIGHT} />
    });
    html! {
        <div class="embed-maker">
            <div class="embed-options">
                { children.clone() }
                { segmented(
                    t!("setting-theme"),
                    themes,
                    *theme,
                    &Callback::from(move |picked| theme.set(picked)),
                ) }
                <CopyField
                    label={t!("embed-snippet")}
                    action={t!("copy-snippet")}
                    text={snippet.emit(())}
                    latest={snippet.clone()}
                />
                <p class="small-print">{ t!("embed-paste") }</p>
            </div>
            <div class="embed-preview">{ frame }</div>
        </div>
    }
}

/// The latest `text` that has stood for a moment.
#[hook]
fn use_settled(text: String) -> String {
    let settled = use_state_eq(|| text.clone());
    let setter = settled.setter();
    use_effect_with(text, move |text| {
        let text = text.clone();
        let timer = Timeout::new(PAUSE_MILLIS, move || setter.set(text));
        || drop(timer)
    });
    (*settled).clone()
}

fn snippet(address: &str, title: &str) -> String {
    let [address, title] = [address, title]
        .map(|text| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"));
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" loading=\"lazy\" width=\"100%\" \
         height=\"{HEIGHT}\" allow=\"clipboard-write; web-share\" \
         style=\"max-width:800px;border:0;border-radius:16px\"></iframe>"
    )
}
