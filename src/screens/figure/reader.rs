//! A figure as its readers see it. It moves only when they ask.

use std::rc::Rc;

use tidetable_rules::{Next, Record};
use yew::prelude::*;

use super::board::board;
use super::page::{self, Stepper};
use super::question::{self, Reply};
use crate::platform::{self, element, history};
use crate::store::figure::{Figure, Kind, Note, drafts};
use crate::table::{Illustrated, PlayOn, Shell, Stops, own_tab_button, use_still};
use crate::ui::{home_link, icon_button, use_shortcuts};

const PLACE: &str = "figure";

#[derive(PartialEq, Properties)]
pub(super) struct ReaderProps<G: Illustrated> {
    pub(super) shell: Shell,
    pub(super) record: Rc<Record<G>>,
    pub(super) figure: Figure,
}

#[derive(Clone, Copy, PartialEq)]
enum Opened {
    PlayOn,
    Share,
}

#[component]
pub(super) fn Reader<G: Illustrated>(props: &ReaderProps<G>) -> Html {
    let ReaderProps { shell, record, figure } = props;
    let (first, last) = (figure.first(), figure.last());
    let stops = use_memo((), |()| page::stops(&Stops::of(record), figure, first, last));
    let cursor = use_state(|| history::place(PLACE).unwrap_or(first).clamp(first, last));
    let replies = use_state(Vec::<(usize, Reply)>::new);
    let opened = use_state(|| None);
    let at = *cursor;
    let reply_at = |step| replies.iter().find(|reply| reply.0 == step).map(|reply| reply.1);
    let is_open = |note: &Note| note.asks() && reply_at(note.step).is_none();
    let note = figure.note(at);
    let is_asking = is_open(&note);
    let still = use_still(record, if is_asking { Note::blank(at) } else { note.clone() });
    use_effect_with(at, |&at| history::keep_place(PLACE, Some(at)));
    // The button that was pressed may be gone.
    use_effect_with((at, is_asking), |_| element::pass_focus("body", &[".figure-text"]));

    // Nothing leads past a question that is still open.
    let end = figure.notes().find(|note| note.step >= at && is_open(note));
    let end = end.map_or(last, |note| note.step);
    let go = Callback::from(move |to: usize| cursor.set(to.min(end)));
    let stepper = Stepper { stops: &stops, at, go: &go };
    use_shortcuts(stepper.shortcuts());
    let next_note = figure.notes().map(|note| note.step).find(|&step| step > at);
    let given = reply_at(at);
    let reply = Callback::from(move |reply| {
        replies.set(replies.iter().copied().chain([(at, reply)]).collect());
    });
    let sheet = *opened;
    let open = Callback::from(move |sheet| opened.set(sheet));
    let close = open.reform(|()| None);
    let is_annotated = figure.kind == Kind::Annotated;
    let is_over = matches!(still.game().next(), Next::Over(_));
    html! {
        <main
            class={classes!("figure-page", is_annotated.then_some("annotated"))}
            data-steps={at.to_string()}
            aria-busy={(!still.is_ready).to_string()}
        >
            { bar::<G>(shell, figure, still.progress(), open.reform(|()| Some(Opened::Share))) }
            { board(&still, None) }
            <div class="figure-panel">
                <section
                    class="figure-text"
                    tabindex="0"
                    aria-label={figure.kind.name()}
                    aria-live="polite"
                >
                    if note.asks() { <h2 dir="auto">{ &note.question }</h2> }
                    { given.map(|reply| question::verdict(&note, reply)) }
                    if is_asking { { question::ask(&note, &reply) } }
                    <p class="figure-comment" dir="auto">{ &still.note.comment }</p>
                    { page::odds(&still) }
                    if is_annotated { { page::told(&still.record, &still.roster) } }
                    { page::facts(&still) }
                </section>
                if is_annotated { { stepper.draw() } }
                <div class="button-row">
                    if !is_over {
                        <button
                            type="button"
                            class="quiet play-on"
                            onclick={open.reform(|_| Some(Opened::PlayOn))}
                        >
                            { t!("play-on") }
                        </button>
                    }
                    if let Some(step) = next_note.filter(|_| !is_asking) {
                        <button type="button" class="go" onclick={go.reform(move |_| step)}>
                            { t!("figure-next-note") }
                        </button>
                    }
                </div>
            </div>
            { match sheet {
                None => Html::default(),
                Some(Opened::PlayOn) => html! {
                    <PlayOn<G>
                        record={record.clone()}
                        {at}
                        start={shell.start.clone()}
                        on_close={close}
                    />
                },
                Some(Opened::Share) => {
                    page::publish(shell.language, figure, &still, edit_a_copy(figure, at), close)
                }
            } }
        </main>
    }
}

fn bar<G: Illustrated>(
    shell: &Shell,
    figure: &Figure,
    progress: String,
    share: Callback<()>,
) -> Html {
    let title = Some(figure.commentary.title.trim()).filter(|title| !title.is_empty());
    let own_tab =
        || Some(platform::page::own_address()? + &platform::page::fragment() + "&embed=0");
    html! {
        <header>
            if !shell.embedded { { home_link() } }
            <div class="headline">
                <h1 dir="auto">{ title.map_or_else(|| t!(G::ABOUT.title), String::from) }</h1>
                <p>{ progress }</p>
            </div>
            if shell.embedded {
                { own_tab_button(own_tab()) }
            } else {
                { icon_button("share", t!("share"), Some(share)) }
            }
        </header>
    }
}

fn edit_a_copy(figure: &Figure, at: usize) -> Html {
    let figure = figure.clone();
    let onclick = move |_| platform::page::go_to(&drafts::address(drafts::keep(&figure), at));
    html! { <button type="button" class="quiet" {onclick}>{ t!("figure-edit-copy") }</button> }
}
