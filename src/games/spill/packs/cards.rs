//! The forms of a resource card and a win card: lines, each built from what the rules know.

use std::ops::RangeInclusive;

use tidetable_rules::spill::{
    Content, Field, Goal, Mission, Offer, Power, PowerKind, Resource, limits,
};
use yew::prelude::*;

use super::fields::{self, Form, is_above, is_below, name, nearest};
use super::part::FIRST_OFFER;
use crate::table::editing::{counted, listed};
use crate::ui::icon_button;

pub(super) fn resource(form: &Form<Resource>, called: String) -> Html {
    let offers = form.within(&form.value.offers, |card| Some(&mut card.offers));
    html! {
        <>
            { fields::label(&form.within(&form.value.label, |card| Some(&mut card.label)), called) }
            { lines(&offers, Field::Power, limits::LINES, &offer, FIRST_OFFER) }
        </>
    }
}

fn offer(form: &Form<Offer>) -> Html {
    let Power { kind, .. } = form.value.power;
    let kinds = PowerKind::ALL.map(|kind| t!("pack-power", kind = kind.key()));
    let set_kind = form.edit(|Offer { power, .. }, place: usize| {
        let kind = PowerKind::ALL[place];
        *power = Power { kind, amount: nearest(power.amount, limits::amount(kind)) };
    });
    let amounts = limits::amount(kind);
    html! {
        <>
            { listed(name(Field::Power), &kinds, kind as usize, set_kind) }
            <>if amounts.len() > 1 {
                { form.number(Field::Amount, amounts, |it| &mut it.power.amount) }
            }</>
            { form.number(Field::Cubes, limits::CUBES, |it| &mut it.cubes) }
        </>
    }
}

pub(super) fn mission(form: &Form<Mission>, called: String, content: &Content) -> Html {
    let goals = form.within(&form.value.goals, |card| Some(&mut card.goals));
    let is_new = |kind: &Goal| goals.value.iter().all(|goal| goal.key() != kind.key());
    let next = Goal::KINDS.into_iter().map(|kind| kind(1)).find(is_new).unwrap_or(Goal::Sets(1));
    html! {
        <>
            { fields::label(&form.within(&form.value.label, |card| Some(&mut card.label)), called) }
            { form.number(Field::Level, limits::LEVEL, |it| &mut it.level) }
            { lines(&goals, Field::Goal, limits::GOALS, &|form| goal(form, content), next) }
        </>
    }
}

fn goal(form: &Form<Goal>, content: &Content) -> Html {
    let goal = *form.value;
    let others = Goal::KINDS.map(|kind| kind(nearest(goal.target(), content.targets(kind(0)))));
    let kinds = others.map(|other| t!("pack-goal", kind = other.key()));
    let place = others.iter().position(|other| other.key() == goal.key()).unwrap_or_default();
    let set = form.edit(|goal, new| *goal = new);
    let (set_kind, set_target) =
        (set.reform(move |at: usize| others[at]), set.reform(Goal::KINDS[place]));
    html! {
        <>
            { listed(name(Field::Goal), &kinds, place, set_kind) }
            { counted(name(Field::Amount), content.targets(goal), goal.target(), set_target) }
        </>
    }
}

/// Each line's controls, with a way to take it off, and then a way to add `next`.
fn lines<T: Copy + 'static>(
    form: &Form<Vec<T>>,
    kind: Field,
    allowed: RangeInclusive<u8>,
    controls: &dyn Fn(&Form<T>) -> Html,
    next: T,
) -> Html {
    let count = form.value.len();
    let line = |(place, line): (usize, &T)| {
        let line = form.within(line, move |lines| lines.get_mut(place));
        let title = t!("pack-numbered", what = &name(kind), number = place + 1);
        let remove = is_above(count, &allowed).then(|| {
            form.edit(move |lines, ()| _ = (place < lines.len()).then(|| lines.remove(place)))
        });
        html! {
            <div class="pack-line" role="group" aria-label={title.clone()}>
                <div class="lists">{ controls(&line) }</div>
                { icon_button("close", t!("pack-remove-line", what = &title), remove) }
            </div>
        }
    };
    let add = is_below(count, &allowed).then(|| form.edit(move |lines, ()| lines.push(next)));
    html! {
        <>
            <>{ for form.value.iter().enumerate().map(line) }</>
            { fields::button("plus", t!("pack-add-line", kind = &kind.key()), add) }
        </>
    }
}
