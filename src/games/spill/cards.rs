//! Resource cards: face up beside the board, on offer, and as the rulebook prints them.

use tidetable_rules::spill::{Action, Card, DICE_A_CUBE, FaceUp, Offer, Pack, PowerKind, Spill};
use yew::prelude::*;

use super::{names, words};
use crate::table::once;
use crate::ui::{art, memo};

type Plays<'a> = &'a dyn Fn(Action) -> Callback<()>;

/// What a tap on the card in a slot does, and whether that is a step toward using it.
pub(super) type Pick<'a> = &'a dyn Fn(u8) -> (Callback<()>, bool);

pub(super) fn hand(game: &Spill, pick: Pick) -> Html {
    let card = |(face_up, slot): (&Option<FaceUp>, u8)| {
        let Some(face_up) = *face_up else { return html! { <div class="card gap" /> } };
        let ((press, is_step), is_ready) = (pick(slot), face_up.ready().is_some());
        html! {
            <button
                type="button"
                class={classes!("card", is_ready.then_some("ready"))}
                data-step={is_step.then_some("")}
                onclick={once(&press)}
            >
                { memo((game.pack().clone(), face_up, is_step), in_hand) }
            </button>
        }
    };
    html! { <div class="hand">{ for game.cards().iter().zip(0..).map(card) }</div> }
}

fn in_hand(&(ref pack, face_up, is_step): &(Pack, FaceUp, bool)) -> Html {
    let lines = open_lines(face_up).map(|(_, offer)| line(offer, face_up.cubes));
    html! {
        <>
            <b>
                <span dir="auto">{ names::card(pack, face_up.card) }</span>
                if face_up.ready().is_some() {
                    <em>{ t!(if is_step { "spill-use" } else { "spill-ready" }) }</em>
                }
            </b>
            <span class="lines">{ for lines }</span>
            { limits(open_lines(face_up).map(|(_, offer)| offer)) }
            { note(&pack.card(face_up.card).label.note) }
        </>
    }
}

pub(super) fn how_cubes_are_earned() -> String {
    t!("spill-cards-how", count = DICE_A_CUBE)
}

/// Both of a card's lines, until a cube binds it to one.
fn open_lines(face_up: FaceUp) -> impl Iterator<Item = (u8, Offer)> {
    let lines = (0..).zip(face_up.offers().to_vec());
    lines.filter(move |&(line, _)| face_up.line().is_none_or(|bound| bound == line))
}

fn line(offer: Offer, cubes: u8) -> Html {
    let slot = |place| if place < cubes { art("cube", "cube") } else { art("slot", "cube-slot") };
    let count = t!("spill-cubes", count = cubes, total = offer.cubes);
    html! {
        <span class="line">
            { art("icon", sign(offer.power.kind)) }
            <span class="text">{ words::power(offer.power) }</span>
            <span class="brief" aria-hidden="true">{ words::power_in_brief(offer.power) }</span>
            <span class="slots" role="img" aria-label={count}>
                { for (0..offer.cubes).map(slot) }
            </span>
        </span>
    }
}

pub(super) fn fine_print(text: Option<String>) -> Html {
    html! { if let Some(text) = text { <small class="limit">{ text }</small> } }
}

fn limits(offers: impl Iterator<Item = Offer>) -> Html {
    let mut limits: Vec<_> = offers.map(|offer| words::power_limit(offer.power.kind)).collect();
    limits.dedup();
    limits.into_iter().map(fine_print).collect()
}

/// What the owner of a pack has written on one of its things.
pub(super) fn note(text: &str) -> Html {
    html! { if !text.is_empty() { <small class="limit owners" dir="auto">{ text }</small> } }
}

pub(super) fn face(name: String, written: &str, offers: &[Offer], cubes: u8) -> Html {
    html! {
        <>
            <b dir="auto">{ name }</b>
            <span class="lines">{ for offers.iter().map(|&offer| line(offer, cubes)) }</span>
            { limits(offers.iter().copied()) }
            { note(written) }
        </>
    }
}

fn face_of(pack: &Pack, card: Card, offers: &[Offer], cubes: u8) -> Html {
    face(names::card(pack, card), &pack.card(card).label.note, offers, cubes)
}

pub(super) fn printed(pack: &Pack, card: Card) -> Html {
    html! { <div class="card">{ face_of(pack, card, &pack.card(card).offers, 0) }</div> }
}

fn sign(kind: PowerKind) -> &'static str {
    match kind {
        PowerKind::Points => "icon-plus",
        PowerKind::Travel => "icon-sail",
        PowerKind::Return | PowerKind::Stem => "icon-bag",
        PowerKind::Remove => "icon-remove",
        PowerKind::Rescue => "icon-rescue",
        PowerKind::Heal => "emblem-vet",
        PowerKind::Boom => "weather-current",
        PowerKind::Rewind => "icon-undo",
        PowerKind::Clear => "weather-calm",
    }
}

fn offer(face: Html, press: &Callback<()>) -> Html {
    html! {
        <button type="button" class="card offer" data-step="" onclick={once(press)}>
            { face }
        </button>
    }
}

fn offers(title: String, note: String, cards: Html) -> Html {
    html! {
        <section class="report offers slate">
            <h2>{ title }</h2>
            <div>{ cards }</div>
            <p>{ note }</p>
        </section>
    }
}

pub(super) fn dealt(pack: &Pack, cards: [Card; 2], plays: Plays) -> Html {
    let card =
        |card| offer(face_of(pack, card, &pack.card(card).offers, 0), &plays(Action::Keep(card)));
    offers(t!("spill-keep-one"), how_cubes_are_earned(), cards.into_iter().map(card).collect())
}

/// Each line that has room for the cube.
pub(super) fn with_room(game: &Spill, plays: Plays) -> Html {
    let mut cards = Vec::new();
    for (face_up, slot) in game.cards().iter().zip(0..) {
        let Some(face_up) = *face_up else { continue };
        for (place, open) in open_lines(face_up) {
            let action = Action::PlaceCube { slot, line: place };
            if game.check(action).is_ok() {
                let face = face_of(game.pack(), face_up.card, &[open], face_up.cubes);
                cards.push(offer(face, &plays(action)));
            }
        }
    }
    offers(t!("spill-cube-where"), t!("spill-cube-binds"), cards.into_iter().collect())
}
