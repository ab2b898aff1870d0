//! Where a figure is written: the board to tap, and the fields for the position on show.

use std::rc::Rc;

use tidetable_rules::Record;
use yew::prelude::*;

use super::board::{Taps, board};
use super::fields::{self, Editing};
use super::page::{self, Stepper};
use crate::platform::{history, storage};
use crate::store::figure::{DRAFTS, Figure, Kind, Limit, drafts};
use crate::table::{Illustrated, Shell, Stops, use_still};
use crate::ui::{icon, icon_button, segmented, use_listening, use_shortcuts};

const PLACE: &str = "draft";

#[derive(PartialEq, Properties)]
pub(super) struct StudioProps<G: Illustrated> {
    pub(super) shell: Shell,
    pub(super) record: Rc<Record<G>>,
    /// As it was when the screen opened.
    pub(super) figure: Figure,
    pub(super) draft: u32,
    pub(super) from: usize,
}

#[derive(Clone, PartialEq)]
enum Tool {
    Ring,
    /// With the position and the place that one has been begun at.
    Arrow(Option<(usize, String)>),
}

#[component]
pub(super) fn Studio<G: Illustrated>(props: &StudioProps<G>) -> Html {
    let &StudioProps { ref shell, ref record, ref figure, draft, from } = props;
    let redraw = use_force_update();
    let stored = drafts::read(draft);
    let figure = stored.as_ref().unwrap_or(figure);
    let is_annotated = figure.kind == Kind::Annotated;
    let (first, last) =
        if is_annotated { (0, record.steps().len()) } else { (figure.last(), figure.last()) };
    let all_stops = use_memo((), |()| Stops::of(record));
    let cursor = use_state(|| history::place(PLACE).unwrap_or(from).clamp(first, last));
    let tool = use_state(|| Tool::Ring);
    let is_sharing = use_state(|| false);
    let at = *cursor;
    let still = use_still(record, figure.note(at));
    use_effect_with(at, |&at| history::keep_place(PLACE, Some(at)));
    let changed = redraw.clone();
    use_listening(|| storage::on_change(move || changed.force_update()));

    let stops = page::stops(&all_stops, figure, first, last);
    let go = Callback::from(move |to| cursor.set(to));
    let stepper = Stepper { stops: &stops, at, go: &go };
    use_shortcuts(stepper.shortcuts());
    let editing = Editing { draft, at, redraw };
    let share = Callback::from({
        let is_sharing = is_sharing.setter();
        move |is_on| is_sharing.set(is_on)
    });
    let has_note = figure.commentary.notes.iter().any(|note| note.step == at);
    let has_room = has_note || figure.commentary.notes.len() < Limit::Notes.most();
    html! {
        <main
            class="figure-page studio"
            data-steps={at.to_string()}
            aria-busy={(!still.is_ready).to_string()}
        >
            <header>
                { icon_button(
                    "back",
                    t!("figure-back"),
                    Some(Callback::from(|()| history::back())),
                ) }
                <div class="headline">
                    <h1>{ figure.kind.name() }</h1>
                    <p>{ still.progress() }</p>
                </div>
                <button type="button" class="go" onclick={share.reform(|_| true)}>
                    { t!("share") }
                </button>
            </header>
            { board(&still, has_room.then(|| taps(&tool, &editing))) }
            <div class="figure-panel">
                if stored.is_none() || !storage::is_all_stored() {
                    <p class="caution" role="alert">{ t!("drafts-not-kept") }</p>
                }
                if is_annotated {
                    <div>{ stepper.draw() }{ page::told(&still.record, &still.roster) }</div>
                }
                if has_room {
                    { tools(&tool, &editing, still.note.marks.len()) }
                    { fields::note(&editing, figure.kind, &still.note) }
                    { page::odds(&still) }
                } else {
                    <p class="caution">{ Limit::Notes.explain() }</p>
                }
                if is_annotated {
                    { fields::whole(&editing, figure) }
                    { fields::contents(figure, at, &go) }
                }
                <a
                    class="quiet"
                    href={DRAFTS}
                >
                    { icon("book") }
                    { t!("drafts") }
                </a>
            </div>
            { is_sharing.then(|| {
                let close = share.reform(|()| false);
                page::publish(shell.language, figure, &still, Html::default(), close)
            }) }
        </main>
    }
}

impl Tool {
    fn begun(&self, at: usize) -> Option<String> {
        match self {
            Self::Arrow(Some((step, place))) if *step == at => Some(place.clone()),
            _ => None,
        }
    }
}

fn taps(tool: &UseStateHandle<Tool>, editing: &Editing) -> Taps {
    let (tool, at) = (tool.clone(), editing.at);
    let (toggle, begun) = (editing.note(|note, mark| note.toggle(mark)), tool.begun(at));
    let press = Callback::from(move |place: String| match (&*tool, tool.begun(at)) {
        (Tool::Ring, _) => toggle.emit(place),
        (_, None) => tool.set(Tool::Arrow(Some((at, place)))),
        (_, Some(from)) => {
            tool.set(Tool::Arrow(None));
            if from != place {
                toggle.emit(format!("{from}-{place}"));
            }
        }
    });
    Taps { press, begun }
}

fn tools(tool: &UseStateHandle<Tool>, editing: &Editing, marks: usize) -> Html {
    let setter = tool.setter();
    let pick = Callback::from(move |is_arrow| {
        setter.set(if is_arrow { Tool::Arrow(None) } else { Tool::Ring });
    });
    let names = [(false, t!("figure-ring").into()), (true, t!("figure-arrow").into())];
    let help = match (&**tool, tool.begun(editing.at)) {
        _ if marks >= Limit::Marks.most() => Limit::Marks.explain(),
        (Tool::Ring, _) => t!("figure-ring-how"),
        (_, None) => t!("figure-arrow-how"),
        (_, Some(_)) => t!("figure-arrow-end"),
    };
    let undo = (marks > 0).then(|| editing.note(|note, ()| _ = note.marks.pop()));
    html! {
        <div class="figure-tools">
            { segmented(t!("figure-tool"), names.into_iter(), **tool != Tool::Ring, &pick) }
            { icon_button("undo", t!("figure-unmark"), undo) }
            <p class="small-print" role="status">{ help }</p>
        </div>
    }
}
