//! The forms of a specialist and a difficulty.

use tidetable_rules::spill::{Ability, Field, Level, Role, limits};
use yew::prelude::*;

use super::fields::{self, Form, name};
use crate::games::spill::words;
use crate::table::editing::{counted, listed};
use crate::ui::switch;

pub(super) fn specialist(form: &Form<Role>, called: String) -> Html {
    html! {
        <>
            { fields::label(&form.within(&form.value.label, |role| Some(&mut role.label)), called) }
            { ability(&form.within(&form.value.ability, |role| Some(&mut role.ability))) }
        </>
    }
}

fn ability(form: &Form<Ability>) -> Html {
    html! {
        <div class="pack-numbers">
            { form.number(Field::Reach, limits::REACH, |it| &mut it.reach) }
            { form.number(Field::RemoveCost, limits::REMOVE_COST, |it| &mut it.remove_cost) }
            { form.number(Field::ContaminatedCost, limits::CONTAMINATED_COST, |it| {
                &mut it.contaminated_cost
            }) }
            { form.number(Field::RescueRange, limits::RANGE, |it| &mut it.rescue_range) }
            { form.number(Field::ReturnRange, limits::RANGE, |it| &mut it.return_range) }
            { form.number(Field::Stem, limits::STEM, |it| &mut it.stem) }
            { form.number(Field::RiskyExtras, limits::RISKY_EXTRAS, |it| &mut it.risky_extras) }
            { form.number(Field::Dispatch, limits::DISPATCH, |it| &mut it.dispatch) }
            { switch(
                t!("spill-ability-weatherproof"),
                t!("spill-limit-weatherproof"),
                form.value.weatherproof,
                form.edit(|it, is_on| it.weatherproof = is_on),
            ) }
        </div>
    }
}

pub(super) fn difficulty(form: &Form<Level>, called: String) -> Html {
    let Level { label, track, start, .. } = form.value;
    let set_length = form.edit(|level, length: u8| {
        let last = level.track.last().copied().unwrap_or(*limits::TRACK_DICE.start());
        level.track.resize(length.into(), last);
        level.start = level.start.min(length.saturating_sub(1));
    });
    let set_start = form.edit(|level, start: usize| level.start = start as u8);
    let step = |(place, &dice): (usize, &u8)| {
        let step = form.within(&dice, move |level| level.track.get_mut(place));
        let label = t!("pack-step", step = place);
        counted(label, limits::TRACK_DICE, dice, step.edit(|dice, new| *dice = new))
    };
    html! {
        <>
            { fields::label(&form.within(label, |level| Some(&mut level.label)), called) }
            <div class="pack-numbers">
                { form.number(Field::WinLevel, limits::LEVEL, |it| &mut it.win_level) }
                { counted(t!("pack-steps"), limits::TRACK_STEPS, track.len() as u8, set_length) }
                { listed(name(Field::Start), &words::track(track), (*start).into(), set_start) }
            </div>
            <div class="field" role="group" aria-labelledby="pack-track">
                <b id="pack-track">{ t!("pack-track-dice") }</b>
                <div class="pack-grid">{ for track.iter().enumerate().map(step) }</div>
            </div>
        </>
    }
}
