//! The board's ways out: playing on, sharing, the editor, and its own link.

use std::rc::Rc;

use tidetable_rules::{Next, Record};
use yew::prelude::*;

use super::Analysed;
use crate::platform::page;
use crate::store::address::{Bench, Study};
use crate::table::{PlayOn, Sharing, Shell, Subject, Way, bench_button, settings_form};
use crate::ui::{CopyField, Sheet, icon_button};

#[derive(PartialEq, Properties)]
pub(super) struct ToolsProps<G: Analysed> {
    pub(super) shell: Shell,
    pub(super) study: Study,
    /// The whole of the line on show.
    pub(super) record: Rc<Record<G>>,
}

#[derive(Clone, Copy)]
enum Tool {
    PlayOn,
    Share,
    Menu,
}

#[component]
pub(super) fn Tools<G: Analysed>(ToolsProps { shell, study, record }: &ToolsProps<G>) -> Html {
    let state = use_state(|| None);
    let (in_hand, line, at) = (*state, study.line(), study.line().at);
    let pick = Callback::from(move |tool| state.set(tool));
    let (opens, on_close) =
        (|tool| Some(pick.reform(move |()| Some(tool))), pick.reform(|()| None));
    let sheet = in_hand.map(|tool| match tool {
        Tool::PlayOn => html! {
            <PlayOn<G> record={record.clone()} {at} start={shell.start.clone()} {on_close} />
        },
        Tool::Share => {
            let subject = Subject { game: line.game.clone(), at: Some(at) };
            shell.share_dialog(Sharing { subject, way: Way::Link, settle: None, on_close })
        }
        Tool::Menu => html! {
            <Sheet title={t!("menu")} {on_close}>
                <CopyField
                    label={t!("analysis-link")}
                    action={t!("copy-link")}
                    text={page::public_address() + &study.alone().address()}
                />
                { bench_button(shell, Bench::Editor, line.clone(), Callback::noop()) }
                <div class="field">
                    <h3>{ t!("analysis-how") }</h3>
                    <p>{ t!(G::METHOD) }</p>
                    <p>{ t!("analysis-margin-explained") }</p>
                    <p class="small-print">{ t!("analysis-keys") }</p>
                </div>
                { settings_form(shell) }
            </Sheet>
        },
    });
    let is_over = matches!(record.replay(at, &mut ()).next(), Next::Over(_));
    html! {
        <>
            { icon_button("play", t!("play-on"), opens(Tool::PlayOn).filter(|_| !is_over)) }
            { icon_button("share", t!("share"), opens(Tool::Share)) }
            { icon_button("menu", t!("menu"), opens(Tool::Menu)) }
            { sheet.unwrap_or_default() }
        </>
    }
}
