//! What clicks and changed fields mean.

use std::cell::Cell;

use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlInputElement, HtmlSelectElement, MouseEvent};

const DOUBLE_CLICK_MILLIS: f64 = 450.0;

thread_local! {
    static LAST_CLICK: Cell<f64> = const { Cell::new(f64::MIN) };
}

/// False for the second half of a double click, which would otherwise answer the next question.
pub(crate) fn is_deliberate(click: &MouseEvent) -> bool {
    let is_echo = click.detail() > 1 && click.time_stamp() - LAST_CLICK.get() < DOUBLE_CLICK_MILLIS;
    if !is_echo {
        LAST_CLICK.set(click.time_stamp());
    }
    !is_echo
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into().ok()
}

/// Whether the event began in, or inside, an element that matches.
pub(crate) fn is_within(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|element| matches!(element.closest(selector), Ok(Some(_))))
}

/// Whether the event began on the very element that matches.
pub(crate) fn is_on(event: &Event, selector: &str) -> bool {
    target(event).is_some_and(|element| element.matches(selector).unwrap_or(false))
}

/// How far across the element that it is on the pointer is, from 0 to 1.
pub(crate) fn share_across(pointer: &MouseEvent) -> f32 {
    let width = target(pointer).map_or(1, |element| element.client_width().max(1));
    pointer.offset_x() as f32 / width as f32
}

/// What the field or list that sent the event now holds.
pub(crate) fn value(event: &Event) -> String {
    match target(event).map(JsCast::dyn_into::<HtmlSelectElement>) {
        Some(Ok(list)) => list.value(),
        Some(Err(field)) => field.unchecked_into::<HtmlInputElement>().value(),
        None => String::new(),
    }
}

/// What was picked in the list that sent the event, which goes back to showing `shown`.
pub(crate) fn take_pick(event: &Event, shown: &str) -> String {
    let picked = value(event);
    if let Some(Ok(list)) = target(event).map(JsCast::dyn_into::<HtmlSelectElement>) {
        list.set_value(shown);
    }
    picked
}
