//! The form for a position of Deep Sea Adventure.

mod chips;
mod dials;
mod draft;
mod fields;

use chips::Brush;
pub(crate) use draft::Draft;
use yew::prelude::*;

use super::setup::variant_switches;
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
    let (brush, roster) = (*state, Roster::new(&draft.players));
    let form = Form { draft, roster, change: change.reform(Draft::tidied) };
    let set_variants = form.edit(|draft, variants| draft.variants = variants);
    html! {
        <>
            { chips::palette(&form, brush, &Callback::from(move |picked| state.set(picked))) }
            <section class="slate">
                <h2>{ t!("editor-path") }</h2>
                { chips::path(&form, brush) }
            </section>
            <section class="slate">
                <h2>{ t!("editor-divers") }</h2>
                { fields::divers(&form, brush) }
            </section>
            <section class="slate">
                <h2>{ t!("editor-turn") }</h2>
                { fields::turn(&form) }
                <details>
                    <summary>{ t!("editor-variants") }</summary>
                    { variant_switches(draft.variants, &set_variants) }
                </details>
            </section>
        </>
    }
}
