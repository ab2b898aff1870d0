//! The spill track, and the dice that are not at sea.

use tidetable_rules::spill::Quadrant;
use yew::prelude::*;

use super::Form;
use super::fields::count;
use crate::games::spill::{names, words};
use crate::table::editing::listed;

pub(super) fn dice(form: &Form) -> Html {
    let position = &form.draft.position;
    let (bag, in_hand) = (position.pack().bag, 0..=position.most_in_hand());
    let last_step = position.track_steps().len() as u8 - 1;
    let boom = |quadrant: Quadrant| {
        let label = t!("editor-boom", quadrant = &words::quadrant(quadrant));
        count(form, label, in_hand.clone(), move |it| &mut it.booms[quadrant.index()])
    };
    html! {
        <>
            <p class="small-print">{ t!("editor-dice-how") }</p>
            <div class="lists">
                { whose_track(form).unwrap_or_default() }
                { count(form, t!("spill-track"), 0..=last_step, |it| &mut it.track) }
                { count(form, t!("editor-removed"), 0..=bag.oil, |it| &mut it.removed) }
                { count(form, t!("editor-weather-spent"), 0..=bag.weather, |it| {
                    &mut it.weather_spent
                }) }
                { count(form, t!("editor-stem"), in_hand.clone(), |it| &mut it.stem) }
            </div>
            <div class="lists">{ for Quadrant::ALL.map(boom) }</div>
        </>
    }
}

/// `None` where all the difficulties share one track.
fn whose_track(form: &Form) -> Option<Html> {
    let (position, pack) = (&form.draft.position, form.draft.position.pack());
    pack.difficulties.iter().find(|level| level.track != position.track_steps())?;
    let set = form.edit(|draft, place: usize| {
        let position = &mut draft.position;
        position.track_of = place as u8;
        position.track = position.track.min(position.track_steps().len() as u8 - 1);
    });
    let current = position.track_of.into();
    Some(listed(t!("spill-difficulty"), &names::difficulties(&pack), current, set))
}
