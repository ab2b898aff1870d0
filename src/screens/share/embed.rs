//! A live preview of an embed, and the snippet to paste.

use yew::prelude::*;

use super::kinds::{self, Kind};
use crate::keyed::Keyed;
use crate::platform::time::Timeout;
use crate::platform::{self, page};
use crate::store::settings::{Settings, Theme};
use crate::table::{Shell, Subject, TableGame};
use crate::ui::{CopyField, segmented};

/// Suits every column from 320 to 800 px wide.
const HEIGHT: &str = "600";
const PAUSE_MILLIS: u32 = 400;

#[derive(PartialEq, Properties)]
pub(super) struct EmbedProps {
    pub(super) shell: Shell,
    pub(super) subject: Subject,
    /// Gives the address of a puzzle as it stands, which is then the only kind on offer.
    #[prop_or_default]
    pub(super) puzzle: Option<Callback<(), String>>,
    /// More options, above the theme.
    #[prop_or_default]
    pub(super) children: Html,
}

#[component]
pub(super) fn Embed<G: TableGame>(
    EmbedProps { shell, subject, puzzle, children }: &EmbedProps,
) -> Html {
    let chosen = use_state(|| 0);
    let theme = use_state(Theme::default);
    let new_game = use_state(|| subject.game.clone());
    // Keeps this embed's game apart from that of another with the same set-up.
    let id = use_memo((), |()| platform::random());

    let kinds = match puzzle {
        Some(fragment) => vec![(Kind::Puzzle, fragment.emit(()))],
        None => kinds::of::<G>(subject, &new_game),
    };
    let (kind, opened) = &kinds[(*chosen).min(kinds.len() - 1)];
    let settings = Settings {
        language: Some(shell.language),
        theme: Some(*theme).filter(|&theme| theme != Theme::System),
        ..Settings::default()
    };
    let parameters = format!("{}&embed=1&id={id}", settings.to_text());
    let embedded = move |opened: &str| {
        format!("{opened}{}{parameters}", if opened.contains('?') { '&' } else { '?' })
    };
    // Each change loads the preview anew, so it waits for a pause in typing.
    let fragment = use_settled(embedded(opened));
    let preview = page::own_address().map(|app| format!("{app}{}{fragment}", page::PREVIEW));
    let (title, puzzle, opened) = (kind.title(&t!(G::ABOUT.title)), puzzle.clone(), opened.clone());
    let snippet = Callback::from(move |()| {
        let opened = puzzle.as_ref().map_or_else(|| opened.clone(), |puzzle| puzzle.emit(()));
        snippet(&(page::public_address() + &embedded(&opened)), &title)
    });

    let names = kinds.iter().map(|(kind, _)| kind.name().into()).enumerate();
    let themes = Theme::all().map(|theme| (theme, theme.name().into()));
    let set_up = Callback::from(move |game| new_game.set(game));
    // Drawn anew for each address, since changing a frame's would add to the history.
    let frame = preview.map(|preview| html! {
        <iframe key={fragment.clone()} src={preview} title={t!("embed-preview")} height={HEIGHT} />
    });
    html! {
        <div class="embed-maker">
            <div class="embed-options">
                if kinds.len() > 1 {
                    { segmented(
                        t!("embed-what"),
                        names,
                        *chosen,
                        &Callback::from(move |index| chosen.set(index)),
                    ) }
                }
                <p>
                    { kind.explanation() }
                </p>
                if *kind == Kind::NewGame {
                    <details class="setup">
                        <summary>{ t!("embed-change-setup") }</summary>
                        { G::setup_form(set_up) }
                    </details>
                }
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
