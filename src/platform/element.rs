//! Measuring, focusing and opening elements that Yew has drawn.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, ResizeObserver};
use yew::NodeRef;

use super::page::document;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = tidetableBeforePaint)]
    fn add_chore(chore: JsValue);
}

/// For focusing or measuring while a game moves. By then every part has been drawn, and the page
/// is laid out once for them all.
pub(crate) fn before_paint(chore: impl FnOnce() + 'static) {
    add_chore(Closure::once_into_js(Box::new(chore) as Box<dyn FnOnce()>));
}

/// In CSS pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Size {
    pub(crate) width: f32,
    pub(crate) height: f32,
}

/// Reports an element's size, now and on each change, until it is dropped.
pub(crate) struct SizeWatch {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl SizeWatch {
    pub(crate) fn new(node: &NodeRef, resized: impl Fn(Size) + 'static) -> Option<Self> {
        let element: Element = node.cast()?;
        let watched = element.clone();
        let measure = move || {
            resized(Size {
                width: element.client_width() as f32,
                height: element.client_height() as f32,
            });
        };
        measure();
        let report = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).ok()?;
        observer.observe(&watched);
        Some(Self { observer, _report: report })
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

fn find(selector: &str) -> Option<Element> {
    document()?.query_selector(selector).ok()?
}

/// The middle of the first element that matches, in the viewport.
pub(crate) fn centre_of(selector: &str) -> Option<(f64, f64)> {
    let bounds = find(selector)?.get_bounding_client_rect();
    Some((bounds.x() + bounds.width() / 2.0, bounds.y() + bounds.height() / 2.0))
}

/// Gives the focus to the first of `selectors` that matches, if it was lost or is on an element
/// that matches `from`. A page that the reader is not using, such as an embed, is left alone.
pub(crate) fn pass_focus(from: &str, selectors: &[&str]) {
    let Some(document) = document().filter(|document| document.has_focus().unwrap_or(false)) else {
        return;
    };
    let is_free = |focused: Element| focused.matches(&format!("body, {from}")).unwrap_or(false);
    if document.active_element().is_none_or(is_free)
        && let Some(next) = selectors.iter().find_map(|selector| find(selector))
        // Focusing lays the page out at once, even where nothing changes.
        && document.active_element().as_ref() != Some(&next)
    {
        _ = next.unchecked_into::<HtmlElement>().focus();
    }
}

/// Moves the focus to `to`, if it is on an element that matches `from`.
pub(crate) fn follow_focus(from: &str, to: &str) {
    if find(&format!("{from}:focus")).is_some() {
        pass_focus(from, &[to]);
    }
}

/// Starts a screen that scrolls at its top, with the focus on its heading.
pub(crate) fn arrive_at(heading: &str) {
    if let Some(root) = find("html") {
        root.set_scroll_top(0);
    }
    pass_focus("body", &[heading]);
}

/// Scrolls as little as shows an element, or else its top. A page round an embed stays put.
pub(crate) fn bring_into_view(selector: &str) {
    if let Some((element, root)) = find(selector).zip(find("html")) {
        let bounds = element.get_bounding_client_rect();
        let below = (bounds.bottom() + 8.0 - f64::from(root.client_height())).max(0.0);
        root.scroll_by_with_x_and_y(0.0, below.min(bounds.top() - 8.0));
    }
}

pub(crate) fn show_modal(node: &NodeRef) {
    if let Some(dialog) = node.cast::<HtmlDialogElement>() {
        _ = dialog.show_modal();
    }
}

/// Closing a dialog, unlike removing it, gives the focus back to what opened it.
pub(crate) fn close_modal(node: &NodeRef) {
    if let Some(dialog) = node.cast::<HtmlDialogElement>() {
        dialog.close();
    }
}

/// Closes the dialog that is on top. False if there is none.
pub(crate) fn close_top_modal() -> bool {
    let dialog = find("dialog[open]:focus-within").or_else(|| find("dialog[open]"));
    dialog.map(|dialog| dialog.unchecked_into::<HtmlDialogElement>().close()).is_some()
}

pub(crate) fn on_modal_close(
    node: &NodeRef,
    closed: impl Fn() + 'static,
) -> Option<gloo_events::EventListener> {
    Some(gloo_events::EventListener::new(node.get()?.as_ref(), "close", move |_| closed()))
}
