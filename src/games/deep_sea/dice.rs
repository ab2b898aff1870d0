//! The dice in the prompt, with their sum less the load spelled out.

use tidetable_rules::deep_sea::Roll;
use yew::prelude::*;

use super::scene::{DiveScene, Swim, Throw};

pub(super) fn tray(scene: &DiveScene) -> Html {
    let Some(Throw { roll, swim }) = scene.throw else { return Html::default() };
    let left_out =
        swim.filter(|swim| swim.sum < roll.total()).and_then(|swim| roll.die_left_out(swim.sum));
    let faces =
        html! { <span key={scene.rolls} class="faces tumbling">{ faces(roll, left_out) }</span> };
    // Always two children: Yew matches them from the end, and would throw the dice anew.
    html! { <div class="dice"><>{ faces }</>{ swim.map(arithmetic).unwrap_or_default() }</div> }
}

pub(super) fn faces(roll: Roll, left_out: Option<usize>) -> Html {
    let faces = roll.faces().iter().enumerate();
    faces.map(|(index, &face)| die(face, left_out == Some(index))).collect()
}

fn die(face: u8, is_left_out: bool) -> Html {
    html! {
        <svg
            class={classes!("die", is_left_out.then_some("left-out"))}
            viewBox="0 0 64 64"
            role="img"
            aria-label={face.to_string()}
        >
            <rect x="4" y="4" width="56" height="56" rx="14" />
            if face > 0 { <use href={format!("#pips-{face}")} /> }
        </svg>
    }
}

fn arithmetic(Swim { sum, load }: Swim) -> Html {
    html! {
        <span class="sum">
            <b>{ t!("dice-sum", sum = sum, load = load) }</b>
            <small>{ t!("dice-moves", tiles = sum.saturating_sub(load)) }</small>
        </span>
    }
}
