//! Learning by playing: a few scripted turns on the real table, with a lesson before each move.

mod course;

#[cfg(test)]
mod tests;

use std::rc::Rc;

pub(crate) use course::Course;
use course::{Lesson, Task};
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::platform::{history, page};
use crate::play::Cue;
use crate::table::{self, Choice, Demand, Guidance, Script, Shell, TableGame, View};
use crate::ui::{self, icon};

/// The lesson that has been reached, in the history's entry for this address.
pub(crate) const PLACE: &str = "lesson";

/// What a game must supply to be taught.
pub(crate) trait Tutorial: TableGame {
    /// `None` if the rules refuse one of its steps, which a test rules out.
    fn course() -> Option<Course<Self>>;

    /// The game that is offered at the end.
    fn easy_game() -> Packed;
}

/// A tutorial that was opened from a game has a way `back` to it.
pub(crate) fn open<G: Tutorial>(shell: Shell, back: Option<Callback<()>>) -> Html {
    html! { <Lessons<G> {shell} {back} /> }
}

#[derive(PartialEq, Properties)]
struct LessonsProps {
    shell: Shell,
    back: Option<Callback<()>>,
}

#[component]
fn Lessons<G: Tutorial>(LessonsProps { shell, back }: &LessonsProps) -> Html {
    let course = use_memo(shell.language, |_| G::course().map(Rc::new));
    let first = *use_memo((), |()| history::place(PLACE).unwrap_or(0));
    let read = use_state(|| first);
    let reached = use_mut_ref(|| first);
    use_effect_with((), |()| table::withdraw_offer(G::KIND));
    let Some(course) = (*course).clone() else {
        return ui::problem(t!("tutorial"), t!("unreadable-garbled"));
    };

    let play = shell.start.reform(|()| G::easy_game());
    let back = match (back, shell.embedded) {
        (Some(back), _) => Some((t!("tutorial-back"), back.clone())),
        (None, false) => Some((t!("go-home"), Callback::from(|()| page::go_to(page::HOME)))),
        (None, true) => None,
    };
    let skip = back.as_ref().map_or(&play, |(_, leave)| leave).clone();
    let mut farewell = vec![Choice::new(t!("tutorial-play"), play).not_a_step()];
    farewell.extend(back.map(|(label, leave)| Choice::new(label, leave).quiet().not_a_step()));

    let (opening, steps) = (course.at_lesson(first), course.record.steps().into());
    let guide = Callback::from(move |view: View<G>| {
        // A lesson stays up while its move, and the answer to it, are being shown.
        let is_waiting = matches!(view.session.cue(), Cue::Ask(_) | Cue::Dismiss);
        if is_waiting {
            reached.replace(course.due(view.session.steps(), *read));
        }
        let number = (*reached.borrow()).min(course.lessons.len() - 1);
        let lesson = &course.lessons[number];
        let demand = match &lesson.task {
            _ if !is_waiting => Demand::Nothing,
            Task::Press(label) => Demand::Only(label.clone()),
            Task::Read if number + 1 == course.lessons.len() => {
                Demand::Instead(t!("tutorial-done"), farewell.clone())
            }
            Task::Read => {
                let read = read.clone();
                let next =
                    Choice::new(t!("tutorial-next"), (move |()| read.set(number + 1)).into());
                Demand::Instead(t!("tutorial-read"), vec![next])
            }
        };
        let progress = t!("tutorial-progress", number = number + 1, total = course.lessons.len());
        let strip = strip(lesson, view.session.has_strayed(), progress, &skip);
        let strip = html! { <>{ strip }<Bookmark lesson={number} /></> };
        Guidance { strip, spot: lesson.spot, demand }
    });
    table::guided(shell, opening, Script { steps, guide })
}

fn strip(lesson: &Lesson, has_strayed: bool, progress: String, skip: &Callback<()>) -> Html {
    html! {
        <section class="lesson" aria-label={t!("tutorial")}>
            { icon("hint") }
            <div>
                <small>{ progress }</small>
                <p>{ &lesson.text }</p>
                <>{ has_strayed.then(|| html! { <p><u>{t!("tutorial-stray")}</u></p> }) }</>
            </div>
            <button
                type="button"
                aria-label={t!("tutorial-skip-label")}
                onclick={skip.reform(drop)}
            >
                { t!("tutorial-skip") }
            </button>
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct BookmarkProps {
    lesson: usize,
}

/// Draws nothing, and has a reload return to this lesson.
#[component]
fn Bookmark(&BookmarkProps { lesson }: &BookmarkProps) -> Html {
    use_effect_with(lesson, |&lesson| history::keep_place(PLACE, Some(lesson)));
    Html::default()
}
