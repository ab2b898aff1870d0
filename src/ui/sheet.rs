//! A dialog: a slate over the screen, or a sheet from the bottom of a phone.

use yew::prelude::*;

use super::icon_button;
use crate::platform::{element, input};

#[derive(PartialEq, Properties)]
pub(crate) struct SheetProps {
    pub(crate) title: String,
    pub(crate) on_close: Callback<()>,
    pub(crate) children: Html,
}

/// Open for as long as it is drawn. Escape, the cross and a click beside it all close it.
#[component]
pub(crate) fn Sheet(SheetProps { title, on_close, children }: &SheetProps) -> Html {
    let node = use_node_ref();
    let on_close = on_close.clone();
    use_effect_with(node.clone(), move |node| {
        element::show_modal(node);
        let listener = element::on_modal_close(node, move || on_close.emit(()));
        || drop(listener)
    });
    let dialog = node.clone();
    let close = Callback::from(move |()| element::close_modal(&dialog));
    let close_from_beside = {
        let close = close.clone();
        move |click: MouseEvent| {
            if input::is_on(&click, "dialog") {
                close.emit(());
            }
        }
    };
    html! {
        <dialog class="sheet" ref={node} aria-label={title.clone()} onclick={close_from_beside}>
            <header><h2>{ title }</h2>{ icon_button("close", t!("close"), Some(close)) }</header>
            <div class="sheet-body">{ children.clone() }</div>
        </dialog>
    }
}
