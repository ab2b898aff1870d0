//! The choice of pack, in the set-up form and in the position editor.

use tidetable_rules::spill::Pack;
use yew::prelude::*;

use super::kept;
use crate::games::spill::names;
use crate::platform::{late, storage};
use crate::table::editing::listed;
use crate::ui::numbered_select;

/// The number of the pack that was last chosen, which may since have been edited or deleted.
const CHOSEN: &str = "setup-pack:spill";

/// Nothing for a player who has no pack, and who need not load its code.
pub(in crate::games::spill) fn choice(current: Pack, pick: Callback<Pack>) -> Html {
    if current.is_built_in() && kept::SHELF.is_empty() {
        return Html::default();
    }
    late::extras(|| html! { <Choice {current} {pick} /> }).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
struct ChoiceProps {
    current: Pack,
    pick: Callback<Pack>,
}

#[component]
fn Choice(ChoiceProps { current, pick }: &ChoiceProps) -> Html {
    let own = use_memo((), |()| kept::playable());
    let chosen = use_state(|| storage::get(CHOSEN).and_then(|number| number.parse().ok()));
    let found = own.iter().enumerate().find(|(_, (number, _))| Some(*number) == *chosen);
    let pack = found.map(|(_, (_, pack))| pack.clone()).unwrap_or_default();
    let (pick, current) = (pick.clone(), current.clone());
    use_effect_with(pack, move |pack| {
        if *pack != current {
            pick.emit(pack.clone());
        }
    });
    let place = found.map_or(0, |(place, _)| place + 1);
    let names: Vec<_> = with_built_in(&own).iter().map(name).collect();
    let choose = Callback::from(move |place: usize| {
        let number = place.checked_sub(1).map(|place| own[place].0);
        storage::set(CHOSEN, &number.map(|number| number.to_string()).unwrap_or_default());
        chosen.set(number);
    });
    html! {
        <label class="option">
            <b>{ t!("pack") }</b>
            { numbered_select(t!("pack"), &names, place, choose) }
        </label>
    }
}

fn with_built_in(own: &[(u32, Pack)]) -> Vec<Pack> {
    [Pack::default()].into_iter().chain(own.iter().map(|(_, pack)| pack.clone())).collect()
}

fn name(pack: &Pack) -> String {
    if pack.is_built_in() { t!("pack-built-in") } else { names::pack(pack) }
}

/// A position holds its own pack, which need not be on this device.
pub(in crate::games::spill) fn choice_for_position(current: Pack, pick: Callback<Pack>) -> Html {
    let mut packs = with_built_in(&kept::playable());
    let is_current =
        |pack: &Pack| *pack == current || (pack.is_built_in() && current.is_built_in());
    let place = packs.iter().position(is_current).unwrap_or_else(|| {
        packs.push(current);
        packs.len() - 1
    });
    let names: Vec<_> = packs.iter().map(name).collect();
    let pick = pick.reform(move |place: usize| packs[place].clone());
    html! {
        if names.len() > 1 { <div class="slate">{ listed(t!("pack"), &names, place, pick) }</div> }
    }
}
