//! The editor of one of this device's packs. Every change is kept as it is made.

use std::rc::Rc;

use tidetable_packs::Json;
use tidetable_rules::GameKind;
use tidetable_rules::spill::{Content, Flaw};
use yew::prelude::*;

use super::desk::{Deed, Desk};
use super::fields::{self, Form, is_above};
use super::overview::Overview;
use super::part::{List, Part};
use super::preview::preview;
use super::uses::Uses;
use super::{board, cards, crew, flaws, kept};
use crate::platform::{element, storage};
use crate::store::address;
use crate::table::Shell;
use crate::ui::{Sheet, icon, icon_button};

#[derive(PartialEq, Properties)]
pub(super) struct EditorProps {
    pub(super) shell: Shell,
    pub(super) number: u32,
    /// As it was found.
    pub(super) content: Content,
}

#[component]
pub(super) fn Editor(EditorProps { shell, number, content }: &EditorProps) -> Html {
    let desk = use_reducer(|| Desk::new(content.clone()));
    let dispatcher = desk.dispatcher();
    let act = Callback::from(move |deed| dispatcher.dispatch(deed));
    let is_kept = use_keeping(*number, desk.content.clone(), act.clone());
    use_effect_with((), |()| element::arrive_at(".pack h1"));
    use_effect_with(desk.open, |_| element::pass_focus("body", &[".pack .is-undo:enabled"]));
    let content = &desk.content;
    let undo = desk.can_undo().then(|| act.reform(|()| Deed::Undo));
    let status = match content.flaws().first() {
        Some(flaw) => refusal(content, flaw, &act),
        None if is_kept => t!("pack-kept").into(),
        None => Html::default(),
    };
    let packs = address::of_packs(GameKind::Spill);
    html! {
        <main class="page pack">
            <header>
                <a class="icon-button" href={packs} aria-label={t!("packs")} title={t!("packs")}>
                    { icon("back") }
                </a>
                <div class="headline"><h1 tabindex="-1">{ t!("pack-editing") }</h1></div>
                { icon_button("undo", t!("undo"), undo) }
            </header>
            <Overview content={content.clone()} act={Some(act.clone())} />
            <Uses shell={shell.clone()} content={content.clone()}>
                <p role="status">
                    { status }
                    if !is_kept { <span class="dire">{ t!("pack-not-kept") }</span> }
                </p>
            </Uses>
            { desk.open.map(|part| sheet(content, part, &act)).unwrap_or_default() }
        </main>
    }
}

/// It leads to the part that is at fault, if one is.
fn refusal(content: &Content, flaw: &Flaw, act: &Callback<Deed>) -> Html {
    let text = flaws::in_editor(content, flaw);
    let Some(part) = Part::of(flaw) else { return html! { <span class="dire">{ text }</span> } };
    let onclick = act.reform(move |_| Deed::Open(Some(part)));
    html! { <button type="button" class="dire" {onclick}>{ text }</button> }
}

/// Stores each change, and follows those of other tabs. False if they would go with the page.
#[hook]
fn use_keeping(number: u32, content: Rc<Content>, act: Callback<Deed>) -> bool {
    let is_kept = use_state_eq(|| true);
    let setter = is_kept.setter();
    use_effect_with(content, move |content| {
        if kept::read(number).as_ref() != Some(content) {
            kept::SHELF.write(number, &content.to_json());
        }
        setter.set(!kept::SHELF.is_unstored());
        let known = kept::read(number);
        let listeners = storage::on_change(move || {
            if let Some(newer) = kept::read(number).filter(|newer| Some(newer) != known.as_ref()) {
                act.emit(Deed::Follow(newer.into()));
            }
        });
        || drop(listeners)
    });
    *is_kept
}

fn sheet(content: &Content, part: Part, act: &Callback<Deed>) -> Html {
    let flaws =
        content.flaws().into_iter().filter(|flaw| Part::of(flaw).is_none_or(|it| it == part));
    let flaws =
        flaws.map(|flaw| html! { <p class="dire">{ flaws::in_editor(content, &flaw) }</p> });
    let (title, removal) = match part {
        Part::Item(list, place) => {
            let remove = is_above(list.len(content), &list.limits())
                .then(|| act.reform(move |()| Deed::Remove(list, place)));
            (list.title(), fields::button("bin", t!("pack-remove"), remove))
        }
        _ => (part.name(content), Html::default()),
    };
    html! {
        <Sheet {title} on_close={act.reform(|()| Deed::Open(None))}>
            <div class="pack-preview">
                <div class="card">{ preview(content, part) }</div>
                <div role="status">{ for flaws }</div>
            </div>
            <>{ form(&Form::new(content, act.reform(Deed::Edit)), part).unwrap_or_default() }</>
            <div class="button-row">
                { removal }
                <button type="button" class="go" onclick={|_| _ = element::close_top_modal()}>
                    { t!("name-done") }
                </button>
            </div>
        </Sheet>
    }
}

fn form(form: &Form<Content>, part: Part) -> Option<Html> {
    let (content, called) = (form.value, part.name(form.value));
    Some(match part {
        Part::About => {
            fields::name_and_note(form, t!("pack-unnamed"), |it| [&mut it.name, &mut it.note])
        }
        Part::Item(List::Cards, at) => {
            let card = form.within(content.cards.get(at)?, move |it| it.cards.get_mut(at));
            cards::resource(&card, called)
        }
        Part::Item(List::WinCards, at) => {
            let card = form.within(content.win_cards.get(at)?, move |it| it.win_cards.get_mut(at));
            cards::mission(&card, called, content)
        }
        Part::Item(List::Specialists, at) => {
            let role = content.specialists.get(at)?;
            crew::specialist(&form.within(role, move |it| it.specialists.get_mut(at)), called)
        }
        Part::Item(List::Difficulties, at) => {
            let level = content.difficulties.get(at)?;
            crew::difficulty(&form.within(level, move |it| it.difficulties.get_mut(at)), called)
        }
        Part::Animals => board::animals(form),
        Part::Bag => board::bag(&form.within(&content.bag, |it| Some(&mut it.bag))),
        Part::Weather => board::weather(&form.within(&content.weather, |it| Some(&mut it.weather))),
    })
}
