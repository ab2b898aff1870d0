//! Setting up a position of Deep Sea Adventure from a real table.

mod chips;
mod draft;
mod fields;

use std::rc::Rc;

use chips::Brush;
use draft::Draft;
use tidetable_rules::Record;
use tidetable_rules::deep_sea::DeepSea;
use yew::prelude::*;

use super::setup::variant_switches;
use crate::play::latest_choice;
use crate::screens::share::PuzzleMaker;
use crate::table::{self, Onlooker, Roster, Shell, Subject};
use crate::ui::{Sheet, Shortcut, home_link, icon_button, use_shortcuts};

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub(crate) shell: Shell,
}

/// What each part of the form draws from, and changes the draft through.
struct Form<'a> {
    draft: &'a Draft,
    brush: Brush,
    roster: Roster,
    change: Callback<Draft>,
}

impl Form<'_> {
    fn edit<T: 'static>(&self, edit: impl Fn(&mut Draft, T) + 'static) -> Callback<T> {
        let draft = self.draft.clone();
        self.change.reform(move |value| {
            let mut draft = draft.clone();
            edit(&mut draft, value);
            draft
        })
    }
}

#[component]
pub(super) fn Editor(EditorProps { shell }: &EditorProps) -> Html {
    let state = use_state(Draft::last_used);
    let brush = use_state(Brush::default);
    let is_sharing = use_state(|| false);
    let draft = (*state).clone();
    let earlier = use_mut_ref(Vec::new);
    let show = Callback::from(move |draft: Draft| {
        draft.remember();
        state.set(draft);
    });
    let undo = earlier.borrow().last().cloned().map(|last: Draft| {
        let earlier = earlier.clone();
        show.reform(move |()| earlier.borrow_mut().pop().unwrap_or_else(|| last.clone()))
    });
    let before = draft.clone();
    let change = show.reform(move |mut draft: Draft| {
        draft.tidy();
        earlier.borrow_mut().extend((draft != before).then(|| before.clone()));
        draft
    });
    use_shortcuts(vec![Shortcut::new("u", undo.clone())]);
    let form = Form { draft: &draft, brush: *brush, roster: Roster::new(&draft.players), change };
    let (game, problem) = (draft.game(), draft.problem(&form.roster));
    let record = Record::<DeepSea>::unpack(&game).ok().map(Rc::new);
    let is_puzzle = record.as_ref().is_some_and(|record| latest_choice(record, 0).is_some());
    let status = match &problem {
        Some(problem) => problem.clone(),
        None if is_puzzle => t!("editor-ready"),
        None => t!("editor-no-choice", name = form.roster.name(draft.position.seat)),
    };
    let shows_maker = *is_sharing;
    let set_sharing = Callback::from(move |is_on| is_sharing.set(is_on));
    let (played, subject) =
        (game.clone(), Subject { game: game.clone(), at: Some(0), latest: String::new() });
    html! {
        <main class="editor">
            <header>{ home_link() }<h1>{ t!("editor-title") }</h1></header>
            <div class="editor-form">
                { chips::palette(&form, &Callback::from(move |picked| brush.set(picked))) }
                <section class="slate">
                    <h2>{ t!("editor-path") }</h2>
                    { chips::path(&form) }
                </section>
                <section class="slate">
                    <h2>{ t!("editor-divers") }</h2>
                    { fields::divers(&form) }
                </section>
                <section class="slate">
                    <h2>{ t!("editor-turn") }</h2>
                    { fields::turn(&form) }
                    <details>
                        <summary>{ t!("editor-variants") }</summary>
                        { variant_switches(
                                draft.variants,
                                &form.edit(|draft, variants| draft.variants = variants),
                            ) }
                    </details>
                    <button
                        type="button"
                        class="quiet"
                        onclick={form.change.reform(|_| Draft::default())}
                    >
                        { t!("editor-reset") }
                    </button>
                </section>
            </div>
            <div class="editor-view">
                if let Some(record) = &record {
                    <div key={game.to_string()}>
                        { table::watched(shell, record, Onlooker::default()) }
                    </div>
                }
            </div>
            <footer class={classes!("slate", problem.is_some().then_some("impossible"))}>
                <p role="status">{ status }</p>
                <div class="button-row">
                    { icon_button("undo", t!("undo"), undo) }
                    <button
                        type="button"
                        class="go"
                        disabled={!is_puzzle}
                        onclick={set_sharing.reform(|_| true)}
                    >
                        { t!("editor-share") }
                    </button>
                    <button
                        type="button"
                        class="quiet"
                        disabled={problem.is_some()}
                        onclick={shell.start.reform(move |_| played.clone())}
                    >
                        { t!("editor-play") }
                    </button>
                </div>
            </footer>
            if shows_maker {
                <Sheet title={t!("share-puzzle")} on_close={set_sharing.reform(|()| false)}>
                    <PuzzleMaker<DeepSea> shell={shell.clone()} {subject} />
                </Sheet>
            }
        </main>
    }
}
