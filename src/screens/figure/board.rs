//! A figure's board, drawn for the room that it has. A writer can tap its places.

use yew::prelude::*;

use crate::platform::element::Size;
use crate::table::{Illustrated, Place, Still};
use crate::ui::{px, use_size};

#[derive(PartialEq, Properties)]
struct FittedProps {
    draw: Callback<Size, Html>,
}

#[component]
fn Fitted(FittedProps { draw }: &FittedProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    html! { <div class="figure-board" ref={node}>{ size.map(|size| draw.emit(size)) }</div> }
}

#[derive(Clone)]
pub(super) struct Taps {
    /// Is given a place's key.
    pub(super) press: Callback<String>,
    /// Where an arrow has been begun.
    pub(super) begun: Option<String>,
}

pub(super) fn board<G: Illustrated>(still: &Still<G>, taps: Option<Taps>) -> Html {
    let still = still.clone();
    let draw = Callback::from(move |size: Size| {
        let targets = taps.as_ref().map(|taps| {
            let places = still.game().places(size).into_iter();
            let view = format!("0 0 {} {}", px(size.width), px(size.height));
            html! {
                <svg class="places" viewBox={view} role="group" aria-label={t!("read-board")}>
                    { for places.map(|place| target(place, taps, &still.note.marks)) }
                </svg>
            }
        });
        html! {
            <>
                { still.draw(size) }
                { targets }
                <ul class="unseen">
                    { for still.describe().into_iter().map(|line| html! { <li>{ line }</li> }) }
                </ul>
            </>
        }
    });
    html! { <Fitted {draw} /> }
}

fn target(Place { key, name, outline, .. }: Place, taps: &Taps, marks: &[String]) -> Html {
    let is_begun = taps.begun.as_ref() == Some(&key);
    let is_pressed = is_begun || marks.contains(&key);
    let press = taps.press.reform(move |()| key.clone());
    let onclick = press.reform(drop);
    let onkeydown = move |event: KeyboardEvent| {
        if matches!(&*event.key(), "Enter" | " ") {
            event.prevent_default();
            press.emit(());
        }
    };
    html! {
        <path
            class={is_begun.then_some("begun")}
            d={outline}
            role="button"
            tabindex="0"
            aria-label={name}
            aria-pressed={is_pressed.to_string()}
            {onclick}
            {onkeydown}
        />
    }
}
