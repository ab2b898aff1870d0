//! Stepping and scrubbing through any record, on the game's own table.

pub(crate) mod link;
mod play_on;
mod stops;

pub(crate) use play_on::PlayOn;
pub(crate) use stops::Stops;
use tidetable_rules::record::Packed;
use yew::prelude::*;

use crate::app::Shell;
use crate::games::with_game;
use crate::platform::{element, input};
use crate::store::saves;
use crate::table::{self, Onlooker};
use crate::ui::{self, icon_button};

/// The replay of `game`, saved or not, opened after `from` of its steps. Or why it cannot be shown.
pub(crate) fn open(shell: Shell, game: &Packed, from: usize) -> Html {
    match Stops::of(game) {
        Ok(stops) => {
            let key = format!("{game}{from}");
            html! { <Replay {key} {shell} game={game.clone()} {stops} {from} /> }
        }
        Err(problem) => ui::problem(t!("save-problem"), saves::explain(problem)),
    }
}

#[derive(PartialEq, Properties)]
struct ReplayProps {
    shell: Shell,
    game: Packed,
    stops: Stops,
    from: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Motion {
    Jumped,
    Stepped,
    Playing,
}

#[component]
fn Replay(ReplayProps { shell, game, stops, from }: &ReplayProps) -> Html {
    let end = game.steps.len();
    let cursor = use_state(|| (end.min(*from), Motion::Jumped));
    let is_taking_over = use_state(|| false);
    let (at, motion) = *cursor;
    let go = Callback::from(move |to| cursor.set(to));
    use_effect_with(shell.embedded.then_some(at), |at| {
        at.iter().copied().for_each(saves::keep_embed_step)
    });
    let goes = |to: Option<usize>, motion| to.map(|to| go.reform(move |()| (to, motion)));
    use_keys(end, go.reform(|to| (to, Motion::Jumped)));

    let is_playing = motion == Motion::Playing && at < end;
    let play = if is_playing {
        icon_button("pause", t!("replay-pause"), goes(Some(at), Motion::Stepped))
    } else {
        let next = stops.after(at).unwrap_or(0);
        icon_button("play", t!("replay-play"), goes(Some(next), Motion::Playing))
    };
    let set_taking_over = Callback::from({
        let (is_taking_over, go) = (is_taking_over.clone(), go.clone());
        move |is_on| {
            go.emit((at, Motion::Stepped));
            is_taking_over.set(is_on);
        }
    });
    let transport = html! {
        <div class="transport" role="group" aria-label={t!("replay")}>
            {stops.slider(at, t!("replay-position"), go.reform(|to| (to, Motion::Jumped)))}
            {icon_button("previous", t!("replay-previous"), goes(stops.before(at), Motion::Jumped))}
            {play}
            {icon_button("next", t!("replay-next"), goes(stops.after(at), Motion::Stepped))}
            <button type="button" class="choice quiet" disabled={at == end && stops.is_finished}
                onclick={set_taking_over.reform(|_| true)}>
                {t!("play-on")}
            </button>
        </div>
    };
    let onlooker = Onlooker {
        at,
        is_animated: motion != Motion::Jumped,
        on_rest: goes(stops.after(at).filter(|_| is_playing), Motion::Playing),
        transport: Some(transport),
        tools: review_button(shell, game, stops),
    };
    html! {<>
        {with_game!(game.kind, G => table::look::<G>(shell, game, onlooker))}
        if *is_taking_over {
            <PlayOn game={game.clone()} {at} start={shell.start.clone()}
                on_close={set_taking_over.reform(|()| false)} />
        }
    </>}
}

fn review_button(shell: &Shell, game: &Packed, stops: &Stops) -> Html {
    let game = game.clone();
    let review = shell.review.reform(move |()| Some(game.clone()));
    if stops.is_finished {
        icon_button("graph", t!("review"), Some(review))
    } else {
        Html::default()
    }
}

#[hook]
fn use_keys(end: usize, jump: Callback<usize>) {
    use_effect_with((), move |()| {
        let listener = input::on_key(move |key| match key {
            "arrowleft" => element::click(".transport .is-previous"),
            "arrowright" => element::click(".transport .is-next"),
            "p" => element::click(".transport :is(.is-play, .is-pause)"),
            "home" => jump.emit(0),
            "end" => jump.emit(end),
            _ => {}
        });
        || drop(listener)
    });
}
