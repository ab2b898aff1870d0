//! What can be done with a pack: playing it, trying it out with bots, and passing it on.

use std::rc::Rc;

use tidetable_rules::spill::{Content, Pack};
use yew::prelude::*;

use super::fields;
use super::share::Share;
use super::trial::TrialSheet;
use crate::games::spill::names;
use crate::games::spill::setup::SetupForm;
use crate::table::Shell;
use crate::ui::{Sheet, icon_button};

#[derive(Clone, Copy, PartialEq)]
enum Use {
    Play,
    Try,
    Share,
}

#[derive(PartialEq, Properties)]
pub(super) struct UsesProps {
    pub(super) shell: Shell,
    pub(super) content: Rc<Content>,
    /// What goes above the buttons.
    pub(super) children: Html,
}

#[component]
pub(super) fn Uses(UsesProps { shell, content, children }: &UsesProps) -> Html {
    let state = use_state(|| None);
    let (shown, open) = (*state, Callback::from(move |opened| state.set(opened)));
    let (pack, on_close) = (Pack::new(Content::clone(content)).ok(), open.reform(|()| None));
    let is_possible = pack.is_some();
    let dialog = match (shown, pack) {
        (Some(Use::Share), pack) => {
            let language = shell.language;
            html! { <Share {language} content={content.clone()} {pack} {on_close} /> }
        }
        (Some(Use::Play), Some(pack)) => html! {
            <Sheet title={names::pack(content)} {on_close}>
                <section class="setup"><SetupForm start={shell.start.clone()} {pack} /></section>
            </Sheet>
        },
        (Some(Use::Try), Some(pack)) => html! { <TrialSheet {pack} {on_close} /> },
        _ => Html::default(),
    };
    let trial = is_possible.then(|| open.reform(|()| Some(Use::Try)));
    html! {
        <>
            <footer class="slate">
                { children.clone() }
                <div class="button-row">
                    { icon_button("share", t!("share"), Some(open.reform(|()| Some(Use::Share)))) }
                    { fields::button("graph", t!("trial"), trial) }
                    <button
                        type="button"
                        class="go"
                        disabled={!is_possible}
                        onclick={open.reform(|_| Some(Use::Play))}
                    >
                        { t!("pack-play") }
                    </button>
                </div>
            </footer>
            { dialog }
        </>
    }
}
