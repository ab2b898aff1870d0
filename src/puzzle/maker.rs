//! The part of the share dialog that turns a choice into a puzzle.

use yew::prelude::*;

use super::Puzzle;
use crate::app::Shell;
use crate::platform::{input, page};
use crate::share::{CopyField, Embed, Subject};

const QUESTION_CHARS: &str = "140";
const COMMENT_CHARS: &str = "600";

#[derive(PartialEq, Properties)]
pub(crate) struct MakerProps {
    pub(crate) shell: Shell,
    pub(crate) subject: Subject,
}

#[component]
pub(crate) fn Maker(MakerProps { shell, subject }: &MakerProps) -> Html {
    let draft = use_state(|| Puzzle::at(&subject.game, subject.at.unwrap_or(0)));
    let Some(puzzle) = (*draft).clone() else { return html! { <p>{t!("puzzle-none-yet")}</p> } };
    // On leaving the field, since each change loads the preview anew.
    let edit = |field: fn(&mut Puzzle) -> &mut String| {
        let (draft, puzzle) = (draft.clone(), puzzle.clone());
        move |event: Event| {
            let mut puzzle = puzzle.clone();
            *field(&mut puzzle) = input::value(&event).trim().to_owned();
            draft.set(Some(puzzle));
        }
    };
    let is_earlier = Some(puzzle.game.steps.len()) != subject.at;
    html! {
        <Embed shell={shell.clone()} subject={subject.clone()} puzzle={puzzle.fragment()}>
            if is_earlier {
                <p class="caution">{t!("puzzle-earlier")}</p>
            }
            <label class="field written"><b>{t!("puzzle-question")}</b>
                <input type="text" dir="auto" maxlength={QUESTION_CHARS} placeholder={t!("puzzle-usual")}
                    onchange={edit(|puzzle| &mut puzzle.question)} />
            </label>
            <label class="field written"><b>{t!("puzzle-comment")}</b>
                <textarea dir="auto" rows="2" maxlength={COMMENT_CHARS} onchange={edit(|puzzle| &mut puzzle.comment)} />
            </label>
            <CopyField label={t!("puzzle-link")} action={t!("copy-link")} text={page::public_address() + &puzzle.fragment()} />
        </Embed>
    }
}
