//! The list of drafts, and the way in for a figure's file.

use yew::prelude::*;

use crate::i18n::Language;
use crate::platform::transfer::{self, Blob};
use crate::platform::{self, element, page};
use crate::screens::Games;
use crate::store::export::{self, Text};
use crate::store::figure::file::{self, Problem};
use crate::store::figure::{Figure, drafts};
use crate::ui::{home_link, icon, icon_button};

#[derive(PartialEq, Properties)]
pub(super) struct DraftsProps {
    pub(super) games: Games,
    pub(super) language: Language,
}

#[component]
pub(super) fn Drafts(&DraftsProps { games, .. }: &DraftsProps) -> Html {
    let refusal = use_state(String::new);
    // Every deletion can be undone for as long as this screen is open.
    let deleted = use_state(Vec::<(u32, Figure)>::new);
    use_effect_with(deleted.len(), |_| element::pass_focus("body", &[".undo-delete"]));

    let refuse = refusal.setter();
    let onchange = move |event: Event| {
        let (Some(picked), refuse) = (transfer::take_picked_file(&event), refuse.clone()) else {
            return;
        };
        platform::spawn(async move {
            match read(picked, games).await {
                Ok(figure) => page::go_to(&drafts::address(drafts::keep(&figure), figure.first())),
                Err(problem) => refuse.set(t!("import-refused", cause = &problem.explain())),
            }
        });
    };
    let undo = deleted.split_last().map(|(last, earlier)| {
        let ((number, figure), earlier, deleted) =
            (last.clone(), earlier.to_vec(), deleted.clone());
        Callback::from(move |_| {
            drafts::write(number, &figure);
            deleted.set(earlier.clone());
        })
    });
    let delete = Callback::from(move |draft: (u32, Figure)| {
        drafts::remove(draft.0);
        deleted.set(deleted.iter().cloned().chain([draft]).collect());
    });
    html! {
        <main class="page drafts">
            <header>{ home_link() }<h1>{ t!("drafts") }</h1></header>
            <section class="slate field">
                <p>{ t!("drafts-explained") }</p>
                <div class="button-row">
                    <label class="quiet file-picker">
                        { icon("share") }
                        { t!("import") }
                        <input type="file" class="unseen" {onchange} />
                    </label>
                    if let Some(onclick) = undo {
                        <button type="button" class="quiet undo-delete" {onclick}>
                            { icon("undo") }
                            { t!("undo-delete") }
                        </button>
                    }
                </div>
                <p class={(!refusal.is_empty()).then_some("caution")} role="status">
                    { &*refusal }
                </p>
                <ul>{ for drafts::all().into_iter().map(|draft| row(draft, games, &delete)) }</ul>
            </section>
        </main>
    }
}

fn row(draft: (u32, Figure), games: Games, delete: &Callback<(u32, Figure)>) -> Html {
    let (number, figure) = draft.clone();
    let game = t!(games.of(figure.game.kind).about.title);
    let what = t!("game-described", game = &game, progress = &figure.kind.name());
    let name = figure.headline().map_or_else(|| figure.kind.name(), String::from);
    let delete = delete.reform(move |()| draft.clone());
    html! {
        <li key={number}>
            <a href={drafts::address(number, figure.first())}>
                <b class="name" dir="auto">{ &name }</b>
                <small>{ what }</small>
            </a>
            { icon_button("bin", t!("delete-game", game = &name), Some(delete)) }
        </li>
    }
}

async fn read(picked: Blob, games: Games) -> Result<Figure, Problem> {
    if picked.size() > file::MOST_BYTES as f64 {
        return Err(Problem::TooBig);
    }
    let (bytes, decoded) = picked.read().await.ok_or(export::Problem::Unopened)?;
    file::read(&Text::new(bytes, decoded)?, &games)
}
