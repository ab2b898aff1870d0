//! What a writer types and switches.

use yew::functional::UseForceUpdateHandle;
use yew::prelude::*;

use crate::store::figure::{Figure, Kind, Limit, Note, drafts};
use crate::ui::{self, switch};

/// Makes the callbacks that change a draft.
#[derive(Clone)]
pub(super) struct Editing {
    pub(super) draft: u32,
    /// The position on show.
    pub(super) at: usize,
    pub(super) redraw: UseForceUpdateHandle,
}

impl Editing {
    fn figure<T>(&self, change: impl Fn(&mut Figure, T) + 'static) -> Callback<T> {
        let Self { draft, redraw, .. } = self.clone();
        Callback::from(move |value| {
            drafts::change(draft, |figure| change(figure, value));
            redraw.force_update();
        })
    }

    pub(super) fn note<T>(&self, change: impl Fn(&mut Note, T) + 'static) -> Callback<T> {
        let at = self.at;
        self.figure(move |figure, value| figure.change_note(at, |note| change(note, value)))
    }
}

fn written(label: String, limit: Limit, text: &str, set: Callback<String>) -> Html {
    ui::written(label, limit.most(), limit == Limit::Comment, text, None, set)
}

pub(super) fn note(editing: &Editing, kind: Kind, note: &Note) -> Html {
    let label = if kind == Kind::Diagram { t!("figure-caption") } else { t!("figure-comment") };
    let comment = editing.note(|note, text| note.comment = text);
    let question = editing.note(|note, text| note.question = text);
    let odds = editing.note(|note, is_on| note.odds = is_on);
    html! {
        <>
            { written(label, Limit::Comment, &note.comment, comment) }
            if kind == Kind::Annotated {
                { written(t!("figure-question"), Limit::Question, &note.question, question) }
            }
            if note.asks() {
                { answers(editing, note) }
            }
            { switch(t!("figure-odds"), t!("figure-odds-line"), note.odds, odds) }
        </>
    }
}

/// Those that there are, and a blank one while there is room.
fn answers(editing: &Editing, note: &Note) -> Html {
    let row = |number: usize| {
        let text = note.answers.get(number - 1).map_or("", |text| text);
        let set = editing.note(move |note, text| {
            note.answers.resize(note.answers.len().max(number), String::new());
            note.answers[number - 1] = text;
            while note.answers.pop_if(|last| last.is_empty()).is_some() {}
            note.right = note.right.filter(|&right| right <= note.answers.len());
        });
        let is_right = note.right == Some(number);
        let onchange = editing.note(move |note, _| {
            note.right = Some(number).filter(|_| !is_right && number <= note.answers.len());
        });
        html! {
            <div key={number} class="figure-answer">
                { written(t!("figure-answer", number = number), Limit::Answer, text, set) }
                <label>
                    <input
                        type="checkbox"
                        checked={is_right}
                        disabled={text.is_empty()}
                        {onchange}
                    />
                    { t!("figure-is-right") }
                </label>
            </div>
        }
    };
    // All keyed, or the field that is being typed in would be given to the row that this adds.
    let rows: Html = (1..=Limit::Answers.most().min(note.answers.len() + 1)).map(row).collect();
    html! {
        <div class="field">
            <p class="small-print">{ t!("figure-question-how") }</p>
            { rows }
        </div>
    }
}

/// The title and the range.
pub(super) fn whole(editing: &Editing, figure: &Figure) -> Html {
    let at = editing.at;
    let title = editing.figure(|figure, text| figure.commentary.title = text);
    let begin = editing.figure(move |figure, _| {
        figure.commentary.from = at;
        figure.commentary.to.take_if(|to| *to < at);
    });
    let end = editing.figure(move |figure, _| {
        figure.commentary.to = Some(at);
        if figure.commentary.from > at {
            figure.commentary.from = 0;
        }
    });
    let (first, last) = (figure.first(), figure.last());
    html! {
        <div class="field for-a-post">
            { written(t!("figure-title"), Limit::Title, &figure.commentary.title, title) }
            <p role="status">{ t!("figure-range", first = first, last = last, at = at) }</p>
            if !(first..=last).contains(&at) { <p class="caution">{ t!("figure-outside") }</p> }
            <div class="button-row">
                <button type="button" class="quiet" onclick={begin}>{ t!("figure-begin") }</button>
                <button type="button" class="quiet" onclick={end}>{ t!("figure-end") }</button>
            </div>
        </div>
    }
}

/// A way back to each note.
pub(super) fn contents(figure: &Figure, at: usize, go: &Callback<usize>) -> Html {
    let entry = |note: &Note| {
        let (step, text) = (note.step, if note.asks() { &note.question } else { &note.comment });
        let current = (step == at).then_some("step");
        html! {
            <li>
                <button type="button" aria-current={current} onclick={go.reform(move |_| step)}>
                    <b>{ t!("figure-step", step = step) }</b>
                    <span class="name" dir="auto">{ text }</span>
                </button>
            </li>
        }
    };
    html! { <ol class="figure-contents">{ for figure.commentary.notes.iter().map(entry) }</ol> }
}
