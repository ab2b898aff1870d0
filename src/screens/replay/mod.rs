//! Stepping and scrubbing through any record, on the game's own table.

mod link;
mod whose;

use std::rc::Rc;

pub(crate) use link::open as open_link;
use tidetable_rules::Record;
use yew::prelude::*;

use crate::platform::history;
use crate::store::saves::embeds;
use crate::table::{self, Onlooker, PlayOn, Shell, Stops, TableGame};
use crate::ui::{Shortcut, icon_button, use_shortcuts};

/// The replay of `record`, saved or not, opened after `from` of its steps.
pub(crate) fn open<G: TableGame>(shell: Shell, record: Record<G>, from: usize) -> Html {
    let key = format!("{}{from}", record.pack());
    html! { <Replay<G> {key} {shell} record={Rc::new(record)} {from} /> }
}

#[derive(PartialEq, Properties)]
struct ReplayProps<G: TableGame> {
    shell: Shell,
    record: Rc<Record<G>>,
    from: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Jumped,
    Stepped,
    Playing,
}

#[component]
fn Replay<G: TableGame>(ReplayProps { shell, record, from }: &ReplayProps<G>) -> Html {
    let stops = use_memo((), |()| Stops::of(record));
    let end = record.steps().len();
    let screen = format!("replay {} from {from}", record.header().id);
    let cursor = use_state(|| (history::place(&screen).unwrap_or(*from).min(end), Motion::Jumped));
    let is_taking_over = use_state(|| false);
    let (at, motion) = *cursor;
    let go = Callback::from(move |to| cursor.set(to));
    use_effect_with((at, shell.embedded), move |&(at, embedded)| {
        history::keep_place(&screen, Some(at));
        if embedded {
            embeds::keep_step(at);
        }
    });
    let goes = |to: Option<usize>, motion| to.map(|to| go.reform(move |()| (to, motion)));
    let is_playing = motion == Motion::Playing && at < end;
    let (symbol, label, play) = if is_playing {
        ("pause", t!("replay-pause"), goes(Some(at), Motion::Stepped))
    } else {
        ("play", t!("replay-play"), goes(Some(stops.after(at).unwrap_or(0)), Motion::Playing))
    };
    let previous = goes(stops.before(at), Motion::Jumped);
    let next = goes(stops.after(at), Motion::Stepped);
    use_shortcuts(vec![
        Shortcut::new("arrowleft", previous.clone()).repeating(),
        Shortcut::new("arrowright", next.clone()).repeating(),
        Shortcut::new("p", play.clone()),
        Shortcut::new("home", goes(Some(0), Motion::Jumped)),
        Shortcut::new("end", goes(Some(end), Motion::Jumped)),
    ]);
    let set_taking_over = Callback::from({
        let (is_taking_over, go) = (is_taking_over.clone(), go.clone());
        move |is_on| {
            go.emit((at, Motion::Stepped));
            is_taking_over.set(is_on);
        }
    });
    let transport = html! {
        <div class="transport" role="group" aria-label={t!("replay")}>
            { stops.slider(at, t!("replay-position"), go.reform(|to| (to, Motion::Jumped))) }
            { icon_button("previous", t!("replay-previous"), previous) }
            { icon_button(symbol, label, play) }
            { icon_button("next", t!("replay-next"), next) }
            <button
                type="button"
                class="choice quiet"
                disabled={at == end && stops.is_finished}
                onclick={set_taking_over.reform(|_| true)}
            >
                { t!("play-on") }
            </button>
        </div>
    };
    let onlooker = Onlooker {
        at,
        is_animated: motion != Motion::Jumped,
        on_rest: goes(stops.after(at).filter(|_| is_playing), Motion::Playing),
        transport: Some(transport),
        tools: if stops.is_finished { review_button(shell, record) } else { Html::default() },
    };
    html! {
        <>
            { table::watched(shell, record, onlooker) }
            if *is_taking_over {
                <PlayOn<G>
                    record={record.clone()}
                    {at}
                    start={shell.start.clone()}
                    on_close={set_taking_over.reform(|()| false)}
                />
            }
        </>
    }
}

fn review_button<G: TableGame>(shell: &Shell, record: &Rc<Record<G>>) -> Html {
    let Some(review) = &shell.review else { return Html::default() };
    let record = record.clone();
    icon_button("graph", t!("review"), Some(review.reform(move |()| record.pack())))
}
