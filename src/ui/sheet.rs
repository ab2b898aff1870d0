//! A dialog: a slate over the screen, or a sheet from the bottom of a phone.

use std::cell::Cell;

use yew::prelude::*;

use super::{icon_button, use_listening};
use crate::platform::{element, history, input};

#[derive(PartialEq, Properties)]
pub(crate) struct SheetProps {
    pub(crate) title: String,
    pub(crate) on_close: Callback<()>,
    pub(crate) children: Html,
}

/// Open for as long as it is drawn. Escape, Back, the cross and a click beside it all close it.
#[component]
pub(crate) fn Sheet(SheetProps { title, on_close, children }: &SheetProps) -> Html {
    let node = use_node_ref();
    // If it is still drawn after it has closed, it was given other contents in the same moment.
    let closings = use_state(|| 0_u32);
    let (on_close, count) = (on_close.clone(), closings.setter());
    use_effect_with((node.clone(), *closings), move |&(ref node, closings)| {
        element::show_modal(node);
        history::catch_back();
        let listener = element::on_modal_close(node, move || {
            on_close.emit(());
            count.set(closings + 1);
        });
        || drop(listener)
    });
    let dialog = node.clone();
    let close = Callback::from(move |()| element::close_modal(&dialog));
    // A drag that only begins or ends beside it, as selecting text may, is also called a click.
    let ends_beside = use_memo((), |()| Cell::new([false; 2]));
    let note = |end: usize| {
        let ends_beside = ends_beside.clone();
        move |event: PointerEvent| {
            let mut ends = ends_beside.get();
            ends[end] = input::is_on(&event, "dialog");
            ends_beside.set(ends);
        }
    };
    let (onpointerdown, onpointerup) = (note(0), note(1));
    let onclick = {
        let close = close.clone();
        move |_| {
            if ends_beside.take() == [true; 2] {
                close.emit(());
            }
        }
    };
    html! {
        <dialog
            class="sheet"
            ref={node}
            aria-label={title.clone()}
            {onpointerdown}
            {onpointerup}
            {onclick}
        >
            <header><h2>{ title }</h2>{ icon_button("close", t!("close"), Some(close)) }</header>
            <div class="sheet-body">{ children.clone() }</div>
        </dialog>
    }
}

/// For the root of the app: has Back close whichever sheet is open. An embed leaves the history
/// alone.
#[hook]
pub(crate) fn use_back_for_sheets(is_embedded: bool) {
    history::allow_catching(!is_embedded);
    use_listening(|| history::follow(element::close_top_modal));
}
