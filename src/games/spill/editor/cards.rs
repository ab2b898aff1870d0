//! The face-up cards with their cubes, and where the others are.

use tidetable_rules::spill::{Card, Laid, Pile, TEAM};
use yew::prelude::*;

use super::Form;
use crate::games::spill::{names, words};
use crate::i18n::side_by_side;
use crate::table::editing::listed;

pub(super) fn cards(form: &Form) -> Html {
    let pack = form.draft.position.pack();
    let piles = ["deck", "under", "used"].map(|pile| t!("editor-pile", pile = pile));
    let other = |(card, pile): (Card, Pile)| {
        let set =
            form.edit(move |draft, at: usize| draft.position.piles[card as usize] = Pile::ALL[at]);
        let name = names::card(&pack, card);
        html! { <div key={card as usize}>{ listed(name, &piles, pile as usize, set) }</div> }
    };
    html! {
        <>
            { for (0..TEAM).map(|at| slot(form, at)) }
            <details>
                <summary>{ t!("editor-other-cards") }</summary>
                <div class="lists">{ for form.draft.position.face_down().map(other) }</div>
            </details>
        </>
    }
}

fn slot(form: &Form, slot: usize) -> Html {
    let laid = form.draft.position.cards[slot];
    let pack = form.draft.position.pack();
    let names = pack.all_cards().map(|card| names::card(&pack, card));
    let names: Vec<_> = [t!("editor-none")].into_iter().chain(names).collect();
    let set_card = form.edit(move |draft, place: usize| {
        let new =
            place.checked_sub(1).and_then(Card::at).map(|card| Laid { card, line: 0, cubes: 0 });
        // The card that makes way takes the other's place, so that the deck keeps its size.
        if let Some((old, new)) = laid.zip(new) {
            draft.position.piles.swap(old.card as usize, new.card as usize);
        }
        draft.position.cards[slot] = new;
    });
    let (label, current) =
        (t!("editor-slot", slot = slot + 1), laid.map_or(0, |it| it.card as usize + 1));
    html! {
        <div class="lists" role="group" aria-label={label.clone()}>
            { listed(label, &names, current, set_card) }
            { laid.map(|laid| cubes(form, slot, laid)).unwrap_or_default() }
        </div>
    }
}

fn cubes(form: &Form, slot: usize, laid: Laid) -> Html {
    let (mut ways, mut texts) = (vec![Laid { line: 0, cubes: 0, ..laid }], vec![t!("editor-none")]);
    for (offer, line) in form.draft.position.pack().card(laid.card).offers.iter().zip(0..) {
        for cubes in 1..=offer.cubes {
            ways.push(Laid { line, cubes, ..laid });
            let filled = t!("spill-fraction", count = cubes, total = offer.cubes);
            texts.push(side_by_side(vec![filled, words::power(offer.power)]));
        }
    }
    let current = ways.iter().position(|&way| way == laid).unwrap_or(0);
    let set = form.edit(move |draft, place: usize| draft.position.cards[slot] = Some(ways[place]));
    listed(t!("editor-cubes"), &texts, current, set)
}
