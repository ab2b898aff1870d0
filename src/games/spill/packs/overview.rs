//! A whole pack, a list at a time.

use std::rc::Rc;

use tidetable_rules::spill::Content;
use yew::prelude::*;

use super::desk::Deed;
use super::fields::{self, is_below};
use super::part::{List, Part};
use super::preview::preview;
use crate::ui::{icon, segmented};

#[derive(PartialEq, Properties)]
pub(super) struct OverviewProps {
    pub(super) content: Rc<Content>,
    /// `None` where the pack is only to be looked at.
    pub(super) act: Option<Callback<Deed>>,
}

#[component]
pub(super) fn Overview(OverviewProps { content, act }: &OverviewProps) -> Html {
    // `None` is the tab for all that is in no list.
    let state = use_state(|| Some(List::Cards));
    let (tab, pick) = (*state, Callback::from(move |picked| state.set(picked)));
    let title = |tab: Option<List>| tab.map_or_else(|| t!("pack-board"), List::title);
    let tabs = List::ALL.map(Some).into_iter().chain([None]).map(|tab| (tab, title(tab).into()));
    let flawed: Vec<_> = content.flaws().iter().filter_map(Part::of).collect();
    let tile = |part| {
        let class = classes!("card", flawed.contains(&part).then_some("flawed"));
        let Some(act) = act else { return html! { <div {class}>{ preview(content, part) }</div> } };
        html! {
            <button type="button" {class} onclick={act.reform(move |_| Deed::Open(Some(part)))}>
                { preview(content, part) }
                { icon("edit") }
            </button>
        }
    };
    let parts = match tab {
        Some(list) => (0..list.len(content)).map(|place| Part::Item(list, place)).collect(),
        None => vec![Part::Animals, Part::Bag, Part::Weather],
    };
    let adding = tab.zip(act.as_ref()).map(|(list, act)| {
        let (count, limits) = (list.len(content), list.limits());
        let add = is_below(count, &limits).then(|| act.reform(move |()| Deed::Add(list)));
        let (least, most) = limits.into_inner();
        let room = t!("pack-count", count = count, least = least, most = most);
        html! {
            <div class="pack-adding">
                <p class="small-print">{ room }</p>
                { fields::button("plus", t!("pack-add"), add) }
            </div>
        }
    });
    html! {
        <section class="slate pack-overview">
            { tile(Part::About) }
            { segmented(t!("pack-contents"), tabs, tab, &pick) }
            { adding.unwrap_or_default() }
            <div class="pack-tiles">{ for parts.into_iter().map(tile) }</div>
        </section>
    }
}
