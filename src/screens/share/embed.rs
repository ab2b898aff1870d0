//! A live preview of an embed, and the snippet to paste.

use yew::prelude::*;

use super::kinds::{self, Kind};
use crate::keyed::Keyed;
use crate::platform::{self, page};
use crate::store::settings::{Settings, Theme};
use crate::table::{Shell, Subject, TableGame};
use crate::ui::{CopyField, segmented};

/// Suits every column from 320 to 800 px wide.
const HEIGHT: &str = "600";

#[derive(PartialEq, Properties)]
pub(super) struct EmbedProps {
    pub(super) shell: Shell,
    pub(super) subject: Subject,
    /// The address of a puzzle, which is then the only kind on offer.
    #[prop_or_default]
    pub(super) puzzle: Option<AttrValue>,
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
        Some(fragment) => vec![(Kind::Puzzle, fragment.to_string())],
        None => kinds::of::<G>(subject, &new_game),
    };
    let Some((kind, opened)) = kinds.get(*chosen) else { return Html::default() };
    let settings = Settings {
        language: Some(shell.language),
        theme: Some(*theme).filter(|&theme| theme != Theme::System),
        ..Settings::default()
    };
    let joint = if opened.contains('?') { '&' } else { '?' };
    let fragment = format!("{opened}{joint}{}&embed=1&id={id}", settings.to_text());
    let title = kind.title(&t!(G::ABOUT.title));
    let preview = format!("{}{}{fragment}", page::own_address(), page::PREVIEW);

    let names = kinds.iter().map(|(kind, _)| kind.name().into()).enumerate();
    let themes = Theme::all().map(|theme| (theme, theme.name().into()));
    let set_up = Callback::from(move |game| new_game.set(game));
    // Drawn anew for each address, since changing a frame's would add to the history.
    let frame = html! {
        <iframe key={fragment.clone()} src={preview} title={t!("embed-preview")} height={HEIGHT} />
    };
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
                    text={snippet(&(page::public_address() + &fragment), &title)}
                />
                <p class="small-print">{ t!("embed-paste") }</p>
            </div>
            <div class="embed-preview">{ frame }</div>
        </div>
    }
}

fn snippet(address: &str, title: &str) -> String {
    let [address, title] = [address, title]
        .map(|text| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;"));
    format!(
        "<iframe src=\"{address}\" title=\"{title}\" loading=\"lazy\" width=\"100%\" \
         height=\"{HEIGHT}\" allow=\"clipboard-write\" \
         style=\"max-width:800px;border:0;border-radius:16px\"></iframe>"
    )
}
