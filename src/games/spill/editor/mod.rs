//! The form for a position of The Spill.

mod cards;
mod dice;
mod draft;
mod fields;
mod sea;

pub(crate) use draft::Draft;
use sea::Brush;
use tidetable_rules::spill::Position;
use yew::prelude::*;

use super::packs;
use crate::table::{Roster, editing};

type Form<'a> = editing::Form<'a, Draft>;

#[derive(PartialEq, Properties)]
struct FieldsProps {
    draft: Draft,
    change: Callback<Draft>,
}

#[component]
fn Fields(FieldsProps { draft, change }: &FieldsProps) -> Html {
    let state = use_state(Brush::default);
    let form = Form { draft, roster: Roster::new(&draft.players), change: change.clone() };
    let (brush, pick) = (*state, Callback::from(move |picked| state.set(picked)));
    let section = |title: String, body: Html| {
        html! { <section class="slate"><h2>{ title }</h2>{ body }</section> }
    };
    html! {
        <>
            { packs::choice_for_position(draft.position.pack(), form.edit(|draft, pack| {
                draft.position = Position::for_pack(&pack);
            })) }
            <div class="painting">
                { sea::palette(brush, &pick) }
                { section(t!("spill-board"), sea::quadrants(&form, brush)) }
            </div>
            { section(t!("editor-turn"), fields::turn(&form)) }
            { section(t!("editor-crew"), fields::crew(&form)) }
            { section(t!("editor-ashore"), fields::ashore(&form)) }
            { section(t!("editor-dice"), dice::dice(&form)) }
            { section(t!("spill-cards"), cards::cards(&form)) }
        </>
    }
}
