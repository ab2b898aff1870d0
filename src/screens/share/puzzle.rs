//! The part of the share dialog that turns a choice into a puzzle.

use tidetable_rules::Record;
use yew::prelude::*;

use super::Embed;
use crate::platform::{input, page};
use crate::play::latest_choice;
use crate::store::address::Puzzle;
use crate::table::{Shell, Subject, TableGame};
use crate::ui::CopyField;

const QUESTION_CHARS: &str = "140";
const COMMENT_CHARS: &str = "600";

#[derive(PartialEq, Properties)]
pub(crate) struct PuzzleMakerProps {
    pub(crate) shell: Shell,
    pub(crate) subject: Subject,
}

#[component]
pub(crate) fn PuzzleMaker<G: TableGame>(
    PuzzleMakerProps { shell, subject }: &PuzzleMakerProps,
) -> Html {
    let draft = use_state_eq(|| {
        let record = Record::<G>::unpack(&subject.game).ok()?;
        Some(Puzzle::new(&subject.game, latest_choice(&record, subject.at.unwrap_or(0))?))
    });
    let typed = use_mut_ref(|| (*draft).clone());
    let Some(puzzle) = (*draft).clone() else { return html! { <p>{ t!("puzzle-none-yet") }</p> } };
    let edit = |field: fn(&mut Puzzle) -> &mut String| {
        let typed = typed.clone();
        move |event: InputEvent| {
            if let Some(puzzle) = &mut *typed.borrow_mut() {
                *field(puzzle) = input::value(&event).trim().to_owned();
            }
        }
    };
    // Only on leaving a field, since each change loads the preview anew.
    let finished = typed.clone();
    let onblur = Callback::from(move |_| draft.set(finished.borrow().clone()));
    let is_earlier = Some(puzzle.game.steps.len()) != subject.at;
    html! {
        <Embed<G> shell={shell.clone()} subject={subject.clone()} puzzle={puzzle.fragment()}>
            if is_earlier { <p class="caution">{ t!("puzzle-earlier") }</p> }
            <label class="field written">
                <b>{ t!("puzzle-question") }</b>
                <input
                    type="text"
                    dir="auto"
                    maxlength={QUESTION_CHARS}
                    placeholder={t!("puzzle-usual")}
                    oninput={edit(|puzzle| &mut puzzle.question)}
                    onblur={onblur.clone()}
                />
            </label>
            <label class="field written">
                <b>{ t!("puzzle-comment") }</b>
                <textarea
                    dir="auto"
                    rows="3"
                    maxlength={COMMENT_CHARS}
                    oninput={edit(|puzzle| &mut puzzle.comment)}
                    {onblur}
                />
            </label>
            <CopyField
                label={t!("puzzle-link")}
                action={t!("copy-link")}
                text={page::public_address() + &puzzle.fragment()}
            />
        </Embed<G>>
    }
}
