//! The part of the share dialog that turns a choice into a puzzle.

use tidetable_rules::Record;
use yew::prelude::*;

use crate::platform::{input, page, storage};
use crate::play::latest_choice;
use crate::store::address::Puzzle;
use crate::table::publish::{self, EmbedMaker};
use crate::table::{Shell, Subject, TableGame};
use crate::ui::CopyField;

const QUESTION_CHARS: &str = "140";
const COMMENT_CHARS: &str = "600";

/// One of the author's texts. It lives in storage, by its game, so that nothing that closes the
/// dialog loses it, and a copy never misses the last letters typed.
#[derive(Clone)]
struct Draft(String);

impl Draft {
    fn text(&self) -> String {
        storage::get(&self.0).unwrap_or_default()
    }

    fn keep(&self, text: &str) {
        if text.is_empty() {
            storage::remove(&self.0);
        } else {
            storage::set(&self.0, text);
        }
    }
}

#[derive(PartialEq, Properties)]
pub(crate) struct PuzzleMakerProps {
    pub(crate) shell: Shell,
    pub(crate) subject: Subject,
}

#[component]
pub(crate) fn PuzzleMaker<G: TableGame>(props: &PuzzleMakerProps) -> Html {
    let PuzzleMakerProps { shell, subject } = props;
    let choice = use_memo((), |()| {
        latest_choice(&Record::<G>::unpack(&subject.game).ok()?, subject.at.unwrap_or(0))
    });
    let redraw = use_force_update();
    let Some(steps) = *choice else { return html! { <p>{ t!("puzzle-none-yet") }</p> } };
    let [question, comment] = ["question", "comment"]
        .map(|name| Draft(format!("puzzle-{name}:{}", subject.game.header.id)));
    let edit = |draft: &Draft| {
        let (draft, redraw) = (draft.clone(), redraw.clone());
        move |event: InputEvent| {
            draft.keep(&input::value(&event));
            redraw.force_update();
        }
    };
    let fragment = Callback::from({
        let (puzzle, drafts) =
            (Puzzle::new(&subject.game, steps), [question.clone(), comment.clone()]);
        move |()| {
            let [question, comment] = drafts.each_ref().map(|draft| draft.text().trim().to_owned());
            Puzzle { question, comment, ..puzzle.clone() }.fragment()
        }
    });
    let link = {
        let fragment = fragment.clone();
        Callback::from(move |()| page::public_address() + &fragment.emit(()))
    };
    let title = t!("embed-puzzle-title", game = &t!(G::ABOUT.title));
    html! {
        <EmbedMaker language={shell.language} opened={fragment} {title}>
            <p>{ t!("embed-puzzle-explained") }</p>
            if Some(steps) != subject.at { <p class="caution">{ t!("puzzle-earlier") }</p> }
            <label class="field written">
                <b>{ t!("puzzle-question") }</b>
                <input
                    type="text"
                    dir="auto"
                    maxlength={QUESTION_CHARS}
                    placeholder={t!("puzzle-usual")}
                    value={question.text()}
                    oninput={edit(&question)}
                />
            </label>
            <label class="field written">
                <b>{ t!("puzzle-comment") }</b>
                <textarea
                    dir="auto"
                    rows="3"
                    maxlength={COMMENT_CHARS}
                    value={comment.text()}
                    oninput={edit(&comment)}
                />
            </label>
            { publish::if_long(&link.emit(())) }
            <CopyField
                label={t!("puzzle-link")}
                action={t!("copy-link")}
                text={link.emit(())}
                latest={link.clone()}
            />
        </EmbedMaker>
    }
}
